#include <functional>
#include <utility>

#include <QCoreApplication>
#include <QPainter>
#include <QPainterPath>
#include <QUndoStack>

#include "app/base/object_words.h"
#include "app/base/typed_properties.h"
#include "app/document/rule_edits.h"
#include "app/shell/shell.h"
#include "app/tools/edit_commands.h"
#include "core/scene/groups.h"
#include "core/scene/prefabs.h"
#include "core/scene/transform.h"
#include "core/text/text.h"

namespace carom {
namespace {

/// The commands for groups and prefabs.
class GroupActions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(GroupActions)

public:
    explicit GroupActions(Shell& shell);

private:
    /// Changes the scene for the selected ids, and gives what is selected afterwards.
    using Change = std::function<std::vector<Id>(Scene&, const std::vector<Id>&)>;

    QAction* add(const Section& menu, const QString& id, const QString& text, const QList<QKeySequence>& keys,
                 const Change& change);
    void apply(const QString& undoText, const Change& change);
    /// Those that are selected as a whole, and not as a part of another.
    std::vector<Id> selectedGroups(bool copiesOnly) const;
    void spreadRulesOfGroups(Scene& scene) const;
    void openSelectedGroup();
    void swapFor(const std::string& prefab);
    void listPrefabs();
    void enable();

    Shell& shell_;
    QMenu* swap_ = nullptr;
    QList<QAction*> forAnything_;
    QList<QAction*> forGroups_;
    QList<QAction*> forCopies_;
    std::vector<std::string> listed_;
};

std::vector<Id> prefabOfSelection(Scene& scene, const std::vector<Id>& ids, const std::string& usualName) {
    const std::vector<Id> roots = rootsOf(scene, ids);
    const Group* lone = roots.size() == 1 ? scene.groups.find(roots.front()) : nullptr;
    const Id group = lone && !lone->isCopy() ? lone->id : addGroup(scene, ids);
    takeRulesAlong(scene, group);
    // The name goes to the prefab, and then tells every copy apart from other things.
    const std::string own = std::exchange(scene.groups.edit(group).name, {});
    const std::string name = own.empty() && roots.size() == 1 ? scene.findObject(roots.front())->name : own;
    makePrefab(scene, group, unusedPrefabName(scene, name.empty() ? usualName : name));
    return {group};
}

GroupActions::GroupActions(Shell& shell) : QObject(&shell), shell_(shell) {
    QMenu& menu = *shell.menuBar(260).addMenu(tr("&Group"));
    forAnything_ << add(menu, "group", tr("&Group"), {Qt::CTRL | Qt::Key_G}, [](Scene& scene, const auto& ids) {
        const Id group = addGroup(scene, ids);
        takeRulesAlong(scene, group);
        return std::vector{group};
    });
    forGroups_ << add(menu, "ungroup", tr("&Ungroup"), {Qt::CTRL | Qt::SHIFT | Qt::Key_G},
                      [this](Scene& scene, const auto& ids) {
                          spreadRulesOfGroups(scene);
                          ungroup(scene, ids);
                          return ids;
                      });
    forGroups_ << addCommand(menu, "open-group", tr("&Open Group"), {Qt::CTRL | Qt::Key_Return}, this,
                             &GroupActions::openSelectedGroup);
    menu.addSeparator();
    forAnything_ << add(menu, "make-prefab", tr("Make &Prefab"), {Qt::CTRL | Qt::ALT | Qt::Key_G},
                        [this](Scene& scene, const auto& ids) {
                            shell_.notify(tr("Duplicate or paste it, or drag it in from Parts, for a linked copy."));
                            return prefabOfSelection(scene, ids, tr("Prefab").toStdString());
                        });
    forCopies_ << add(menu, "unlink-copy", tr("Un&link Copy"), {}, [this](Scene& scene, const auto& ids) {
        for (const Id copy : selectedGroups(true)) {
            Group& group = scene.groups.edit(copy);
            group.name = group.name.empty() ? group.prefab : group.name;
            unlinkCopy(scene, copy);
        }
        return ids;
    });
    swap_ = menu.addMenu(tr("&Swap for Prefab"));
    swap_->menuAction()->setObjectName("swap-prefab");

    connect(&shell.document, &Document::selectionChanged, this, &GroupActions::enable);
    connect(&shell.document, &Document::sceneReset, this, &GroupActions::listPrefabs);
    connect(shell.document.undoStack(), &QUndoStack::indexChanged, this, &GroupActions::listPrefabs);
}

QAction* GroupActions::add(const Section& menu, const QString& id, const QString& text, const QList<QKeySequence>& keys,
                           const Change& change) {
    QAction* action = addCommand(menu, id, text, keys);
    connect(action, &QAction::triggered, this, [this, action, change] { apply(commandName(*action), change); });
    return action;
}

void GroupActions::apply(const QString& undoText, const Change& change) {
    shell_.toolbox.finishGesture();
    Scene scene = shell_.document.committedScene();
    const std::vector<Id> ids = shell_.document.selection().ids();
    if (ids.empty()) {
        return;
    }
    const std::vector<Id> selected = hasIdsFor(scene, 1) ? change(scene, ids) : std::vector<Id>();
    if (selected.empty()) {
        shell_.notify(EditCommands::beyondLimits());
    } else {
        shell_.document.apply(undoText, scene, Selection(selected));
    }
}

std::vector<Id> GroupActions::selectedGroups(bool copiesOnly) const {
    const Scene& scene = shell_.document.committedScene();
    std::vector<Id> groups =
        scene.groups.empty() ? std::vector<Id>() : rootsOf(scene, shell_.document.selection().ids());
    std::erase_if(groups, [&](Id id) {
        const Group* group = scene.groups.find(id);
        return !group || (copiesOnly && !group->isCopy());
    });
    return groups;
}

void GroupActions::spreadRulesOfGroups(Scene& scene) const {
    if (scene.rules.empty()) {
        return;
    }
    const GroupTree tree(scene);
    for (const Id group : selectedGroups(false)) {
        if (spreadRules(scene, group, tree.membersOf(group))) {
            shell_.notify(tr("The rules that named the group now name its members."));
        }
    }
}

void GroupActions::openSelectedGroup() {
    if (const std::vector<Id> groups = selectedGroups(false); !groups.empty()) {
        shell_.document.select({});
        shell_.document.setOpenGroup(groups.front());
    }
}

void GroupActions::swapFor(const std::string& prefab) {
    apply(tr("Swap Prefab"), [&](Scene& scene, const auto&) {
        std::vector<Id> copies = selectedGroups(true);
        for (const Id copy : copies) {
            const std::map<std::string, Id> models = prefabsOf(scene);
            if (scene.groups.find(copy)->prefab != prefab &&
                !(models.contains(prefab) && swapPrefab(scene, copy, models.at(prefab), relinkReferences))) {
                return std::vector<Id>();
            }
        }
        return copies;
    });
}

void GroupActions::listPrefabs() {
    std::vector<std::string> names;
    for (const auto& entry : prefabsOf(shell_.document.committedScene())) {
        names.push_back(entry.first);
    }
    if (std::exchange(listed_, names) != names) {
        // One of them may be the command that is running.
        for (QAction* old : swap_->actions()) {
            swap_->removeAction(old);
            old->deleteLater();
        }
        for (const std::string& name : names) {
            swap_->addAction(QString::fromStdString(name).replace('&', "&&"), this, [this, name] { swapFor(name); });
        }
    }
    enable();
}

void GroupActions::enable() {
    const bool hasCopies = !selectedGroups(true).empty();
    for (const auto& [actions, on] : {std::pair{forAnything_, !shell_.document.selection().empty()},
                                      {forGroups_, hasCopies || !selectedGroups(false).empty()},
                                      {forCopies_, hasCopies},
                                      {{swap_->menuAction()}, hasCopies && listed_.size() > 1}}) {
        for (QAction* action : actions) {
            action->setEnabled(on);
        }
    }
}

/// Says where an edit reaches further than it seems, or not as far. Empty where it does neither.
QString groupNotice(const Document& document) {
    const Scene& scene = document.committedScene();
    const auto titleOf = [&](Id id) {
        return QString::fromStdString(excerpt(ObjectWords::titleOf(scene, id).toStdString()));
    };
    if (const Id open = document.openGroup(); scene.groups.find(open)) {
        return (copyAround(scene, open) != 0 ? GroupActions::tr("In %1. Edits change every copy. Esc leaves.")
                                             : GroupActions::tr("In %1. Esc leaves."))
            .arg(titleOf(open));
    }
    if (std::ranges::none_of(scene.groups.shared(), &Group::isCopy)) {
        return {};
    }
    const Selection editable = editableSelection(document);
    for (const Id root : rootsOf(scene, document.selection().ids())) {
        if (const Id copy = copyAround(scene, groupOf(scene, root)); copy != 0) {
            return GroupActions::tr("A part of %1. Edits change every copy.").arg(titleOf(copy));
        }
        if (copyAround(scene, root) == root && !editable.contains(root)) {
            return GroupActions::tr("%1 stays as it is: a part of it is on a hidden or locked layer.")
                .arg(titleOf(root));
        }
    }
    return {};
}

void veilAllButOpenGroup(QPainter& painter, const CanvasState& state) {
    constexpr double marginPixels = 26;
    const Scene& scene = state.document.scene();
    const QRectF view = QRectF({}, state.camera.size).adjusted(-2, -2, 2, 2);
    const Box bounds = boundsOf(scene, withContents(scene, {state.document.openGroup()}));
    const QRectF frame = state.camera.toPixels(bounds.widened(marginPixels / state.camera.zoom)) & view;
    QPainterPath outside;
    outside.addRect(view);
    outside.addRoundedRect(frame, 6, 6);
    painter.fillPath(outside, faded(state.theme.background, 0.6F));
    painter.setPen(QPen(state.theme.selection, 1, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(frame, 6, 6);
}

}  // namespace

void addGroupsFeature(Shell& shell) {
    new GroupActions(shell);
    const auto notice = std::make_shared<QString>();
    shell.canvas.addLayer(CanvasLayer::Depth::Annotations, [notice](QPainter& painter, const CanvasState& state) {
        if (state.document.scene().groups.find(state.document.openGroup())) {
            veilAllButOpenGroup(painter, state);
        }
        if (!notice->isEmpty()) {
            state.labels.addNotice(painter, state.theme, *notice);
        }
    });
    const auto follow = [&shell, notice] {
        *notice = groupNotice(shell.document);
        shell.canvas.viewport()->update();
    };
    QObject::connect(&shell.document, &Document::openGroupChanged, &shell, follow);
    QObject::connect(&shell.document, &Document::selectionChanged, &shell, follow);
    QObject::connect(shell.document.undoStack(), &QUndoStack::indexChanged, &shell, follow);
}

}  // namespace carom
