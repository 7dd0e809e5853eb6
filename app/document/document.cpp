#include "app/document/document.h"

#include <utility>

#include <QCoreApplication>
#include <QFileInfo>
#include <QLocale>
#include <QUndoStack>

#include "app/base/object_words.h"
#include "app/base/typed_properties.h"
#include "app/document/examples.h"
#include "app/document/image_path.h"
#include "app/document/next_level.h"
#include "app/document/rule_edits.h"
#include "core/scene/groups.h"
#include "core/scene/limits.h"
#include "core/scene/prefabs.h"
#include "core/scene/rule_references.h"

namespace carom {
namespace {

/// Even a copy of a large scene costs milliseconds, so one that can lack nothing is taken as it is.
bool mayNeedCompleting(const Scene& scene) {
    return !scene.groups.empty() || !scene.rules.empty() || !scene.art.empty();
}

}  // namespace

/// An undo command: the before and after values of what an edit touched.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& text, Edit edit, Selection selectionAfter)
        : QUndoCommand(text),
          document_(document),
          edit_(std::move(edit)),
          selectionBefore_(document.selection()),
          selectionAfter_(std::move(selectionAfter)),
          openGroup_(document.openGroup()),
          home_(document.home()) {}

    void redo() override { take(edit_, selectionAfter_); }
    void undo() override { take(edit_.inverted(), selectionBefore_); }

private:
    void take(Edit edit, const Selection& selection) {
        if (edit.settings) {
            // The scene may have been saved elsewhere since.
            std::string& next = edit.settings->after.game.next;
            next = movedNextLevel(next, home_, document_.home());
        }
        document_.setOpenGroup(openGroup_);
        document_.settle(edit, selection);
    }

    Document& document_;
    Edit edit_;
    Selection selectionBefore_;
    Selection selectionAfter_;
    Id openGroup_;
    QString home_;
};

Document::Document(QObject* parent) : QObject(parent), undoStack_(new QUndoStack(this)) {
    connect(undoStack_, &QUndoStack::cleanChanged, this, &Document::fileStateChanged);
}

Document::~Document() {
    // A dying stack reports that it is clean, when this is no longer a Document.
    undoStack_->disconnect(this);
}

void Document::reset(Scene scene, const QString& path, const QString& name) {
    cancelPreview();
    select({});
    setOpenGroup(0);
    path_ = path;
    name_ = name;
    committed_ = withFullImagePath(std::move(scene), home());
    savedNextId_ = committed_.idsGivenBelow = committed_.nextId();
    scene_ = committed_;
    undoStack_->clear();
    Q_EMIT sceneReset();
    Q_EMIT fileStateChanged();
}

void Document::apply(const QString& undoText, const Scene& changed) {
    apply(undoText, changed, selection_);
}

void Document::apply(const QString& undoText, const Scene& changed, const Selection& selection) {
    const bool isWhole = !mayNeedCompleting(changed) || (previewing_ && changed == scene_);
    const std::optional<Completion> completion = isWhole ? std::nullopt : completed(changed);
    if (!isWhole && !completion) {
        cancelPreview();
        Q_EMIT editRefused(
            tr("Not possible: a linked copy would reach beyond ±1,000,000, or groups would nest too deep."));
        return;
    }
    const Scene& whole = completion ? completion->scene : changed;
    Edit edit = Edit::between(committed_, whole);
    if (edit.isEmpty()) {
        cancelPreview();
        select(selection);
        return;
    }
    edit.nextIdAfter = std::max(edit.nextIdAfter, edit.nextIdBefore);
    if (const QString refusal = limitRefusal(countsOf(whole)); !refusal.isEmpty()) {
        cancelPreview();
        Q_EMIT editRefused(refusal);
        return;
    }
    const QString notice = completion ? noticeOfLostRules(*completion) : QString();
    undoStack_->push(new Step(*this, undoText, std::move(edit), selection));
    if (!notice.isEmpty()) {
        Q_EMIT rulesLost(notice);
    }
}

void Document::preview(const Scene& changed) {
    if (!std::exchange(previewing_, true)) {
        Q_EMIT previewStarted();
    }
    if (!mayNeedCompleting(changed)) {
        show(changed, selection_);
    } else if (const std::optional<Completion> whole = completed(changed)) {
        show(whole->scene, selection_);
    }
}

void Document::commitPreview(const QString& undoText) {
    if (previewing_) {
        apply(undoText, scene_);
    }
}

void Document::cancelPreview() {
    if (previewing_) {
        settle({}, selection_);
    }
}

void Document::select(const Selection& selection) {
    Selection kept = existing(selection);
    if (kept != selection_) {
        selection_ = std::move(kept);
        closeGroupsOutsideSelection();
        Q_EMIT selectionChanged();
    }
}

void Document::setOpenGroup(Id group) {
    if (std::exchange(openGroup_, group) != group) {
        Q_EMIT openGroupChanged();
    }
}

Selection Document::withGroups(std::vector<Id> ids) const {
    if (!scene_.groups.empty()) {
        for (Id& id : ids) {
            id = outermostOf(scene_, id, openGroup_);
        }
    }
    return existing(Selection(std::move(ids)));
}

void Document::closeGroupsOutsideSelection() {
    Id open = scene_.groups.find(openGroup_) ? openGroup_ : 0;
    for (auto id = selection_.begin(); open != 0 && id != selection_.end(); ++id) {
        while (!isWithin(scene_, *id, open)) {
            open = groupOf(scene_, open);
        }
    }
    setOpenGroup(open);
}

std::optional<Document::Completion> Document::completed(Scene changed) const {
    if (changed.groups.find(openGroup_)) {
        forEachList([&](auto list) {
            for (std::size_t i = 0; i < (changed.*list).size(); ++i) {
                const Object& object = (changed.*list)[i];
                if (object.group == 0 && !committed_.findObject(object.id) &&
                    !isWithin(changed, openGroup_, object.id)) {
                    (changed.*list).edit(object.id).group = openGroup_;
                }
            }
        });
    }
    std::vector<Id> touched;
    // A group may so lose its last rule, and another rule name that group.
    const auto dropLeftovers = [&](std::vector<Id> lost) {
        do {
            touched.insert(touched.end(), lost.begin(), lost.end());
            removeEmptyGroups(changed, committed_);
            lost = dropLostReferences(changed);
        } while (!lost.empty());
    };
    dropLeftovers(mendRules(committed_, changed));
    const auto isTooDeep = [&](const Group& group) { return depthOf(changed, group.id) > limits::groupDepth; };
    if (!updateCopies(committed_, changed, relinkReferences) ||
        std::any_of(changed.groups.begin(), changed.groups.end(), isTooDeep)) {
        return std::nullopt;
    }
    // The other copies may have lost objects too.
    dropLeftovers({});
    return Completion{std::move(changed), Selection(std::move(touched)).ids()};
}

QString Document::noticeOfLostRules(const Completion& completion) const {
    const std::vector<Id>& rules = completion.touchedRules;
    const auto kept = std::ranges::count_if(rules, [&](Id id) { return completion.scene.rules.find(id) != nullptr; });
    if (rules.size() == 1 && committed_.rules.find(rules.front())) {
        return (kept == 0 ? tr("This also deleted a rule: %1") : tr("This also shortened a rule: %1"))
            .arg(ObjectWords::titleOf(committed_, rules.front()).simplified());
    }
    return rules.empty() ? QString()
                         : tr("Rules went with what they named. Deleted: %1. Shortened: %2.")
                               .arg(std::ssize(rules) - kept)
                               .arg(kept);
}

QString Document::home() const {
    return path_.isEmpty() && name_.startsWith(documentNameOfExample({})) ? ":/" + name_ : path_;
}

QString Document::displayName() const {
    if (!path_.isEmpty()) {
        return QFileInfo(path_).fileName();
    }
    return name_.isEmpty() ? tr("Untitled") : shownDocumentName(name_);
}

bool Document::isModified() const {
    return !undoStack_->isClean();
}

bool Document::isBlank() const {
    return path_.isEmpty() && !isModified() && undoStack_->count() == 0 && scene_.largestId() == 0;
}

void Document::markSaved(const QString& path) {
    const std::string next = movedNextLevel(committed_.game.next, home(), path);
    path_ = path;
    savedNextId_ = committed_.nextId();
    if (std::exchange(committed_.game.next, next) != next) {
        settle({}, selection_);
    }
    undoStack_->setClean();
    Q_EMIT fileStateChanged();
}

void Document::settle(const Edit& edit, const Selection& selection) {
    edit.applyTo(committed_);
    committed_.idsGivenBelow = std::max(committed_.idsGivenBelow, savedNextId_);
    const bool wasPreviewing = std::exchange(previewing_, false);
    show(committed_, selection);
    if (wasPreviewing) {
        Q_EMIT previewEnded();
    }
}

void Document::show(const Scene& scene, const Selection& selection) {
    const Edit edit = Edit::between(scene_, scene);
    scene_ = scene;
    // Both change before either signal, so that no listener sees a selected id that the scene lacks.
    const Selection previous = std::exchange(selection_, existing(selection));
    closeGroupsOutsideSelection();
    if (!edit.isEmpty()) {
        Q_EMIT sceneChanged(edit);
    }
    if (selection_ != previous) {
        Q_EMIT selectionChanged();
    }
}

Selection Document::existing(const Selection& selection) const {
    std::vector<Id> ids = withContents(scene_, selection.ids());
    std::erase_if(ids, [&](Id id) { return !scene_.findObject(id); });
    return Selection(std::move(ids));
}

QString limitRefusal(const Load& load) {
    const std::optional<Limit> limit = load.excess();
    if (!limit) {
        return {};
    }
    const auto number = [](std::size_t value) { return QLocale().toString(static_cast<qulonglong>(value)); };
    const QString most = number(limit->most);
    switch (limit->kind) {
        case Limit::Kind::Points:
            return QCoreApplication::translate("Limits", "The level would have more than %1 points.").arg(most);
        case Limit::Kind::Balls:
            return QCoreApplication::translate("Limits", "The level would have more than %1 balls.").arg(most);
        case Limit::Kind::Walls:
            return QCoreApplication::translate("Limits", "The level would have more than %1 walls.").arg(most);
        case Limit::Kind::Zones:
            return QCoreApplication::translate("Limits", "The level would have more than %1 zones.").arg(most);
        case Limit::Kind::Launchers:
            return QCoreApplication::translate("Limits", "The level would have more than %1 launchers.").arg(most);
        case Limit::Kind::Art:
            return QCoreApplication::translate("Limits", "The level would have more than %1 pieces of art.").arg(most);
        case Limit::Kind::Groups:
            return QCoreApplication::translate("Limits", "The level would have more than %1 groups.").arg(most);
        case Limit::Kind::Rules:
            return QCoreApplication::translate("Limits", "The level would have more than %1 rules.").arg(most);
        case Limit::Kind::Bytes:
            break;
    }
    return QCoreApplication::translate("Limits", "The level's file would be larger than %1 MB.")
        .arg(number(limit->most >> 20U));
}

}  // namespace carom

#include "moc_document.cpp"
