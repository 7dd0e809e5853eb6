#include <optional>

#include <QApplication>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QCoreApplication>
#include <QMenu>
#include <QUndoStack>

#include "app/base/typed_properties.h"
#include "app/document/image_path.h"
#include "app/document/rule_edits.h"
#include "app/features/edit/select_similar.h"
#include "app/shell/shell.h"
#include "app/tools/edit_commands.h"
#include "app/tools/picking.h"
#include "core/geometry/box.h"
#include "core/io/scene_file.h"
#include "core/scene/excerpt.h"
#include "core/scene/prefabs.h"
#include "core/scene/transform.h"

namespace carom {

namespace {

/// The Edit and Tools menus: undo, redo and the toolbox's actions.
void addUndoAndTools(Shell& shell) {
    const Section editMenu = shell.menu(Menu::Edit, 100);
    const Section mainBar = shell.bar(Bar::Main, 200);
    const Section toolsMenu = shell.menu(Menu::Tools, 100);
    QUndoStack* stack = shell.document.undoStack();
    Toolbox* toolbox = &shell.toolbox;
    // A step through the history would throw away a half-drawn shape, which no redo brings back.
    const auto stepBack = [=] {
        if (toolbox->isBusy()) {
            toolbox->stepBack();
        } else if (toolbox->canResume()) {
            toolbox->resume();
        } else {
            stack->undo();
        }
    };
    const auto stepForward = [=] {
        if (!toolbox->isBusy()) {
            stack->redo();
        }
    };
    QAction* undo = addCommand(editMenu, "edit-undo", QObject::tr("&Undo"),
                               keysFor(QKeySequence::Undo, Qt::CTRL | Qt::Key_Z), &shell, stepBack);
    QList<QKeySequence> redoKeys = keysFor(QKeySequence::Redo, Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
    if (!redoKeys.contains(QKeySequence(Qt::CTRL | Qt::Key_Y))) {
        redoKeys << QKeySequence(Qt::CTRL | Qt::Key_Y);
    }
    QAction* redo = addCommand(editMenu, "edit-redo", QObject::tr("&Redo"), redoKeys, &shell, stepForward);
    mainBar.addSeparator();
    addButton(mainBar, undo);
    addButton(mainBar, redo);
    const auto nameSteps = [=] {
        QString undone = toolbox->isBusy() ? QString() : stack->undoText();
        undone = toolbox->canResume() ? QObject::tr("Cancel Drawing") : undone;
        undo->setEnabled(stack->canUndo() || toolbox->isBusy() || toolbox->canResume());
        redo->setEnabled(stack->canRedo());
        undo->setText(QObject::tr("&Undo %1").arg(undone.replace('&', "&&")).trimmed());
        redo->setText(QObject::tr("&Redo %1").arg(stack->redoText().replace('&', "&&")).trimmed());
    };
    QObject::connect(stack, &QUndoStack::indexChanged, &shell, nameSteps);
    QObject::connect(toolbox, &Toolbox::busyChanged, &shell, nameSteps);
    QObject::connect(&shell.document, &Document::sceneReset, &shell, nameSteps);
    nameSteps();

    editMenu.addSeparator();
    for (QAction* action : shell.toolbox.editActions()) {
        shell.menu(Menu::Edit, 300).addAction(action);
    }
    for (QAction* tool : shell.toolbox.toolActions()) {
        toolsMenu.addAction(tool);
        addButton(shell.bar(Bar::Tools, 100), tool);
    }
    toolsMenu.addSeparator();
    toolsMenu.addAction(shell.toolbox.snapAction());
}

}  // namespace

/// Cut, copy and paste. The clipboard holds the text of a scene, so it works between windows and with a text editor.
class ClipboardActions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(carom::ClipboardActions)

public:
    explicit ClipboardActions(Shell& shell);

private:
    enum class Place { AtMouse, AsCopied };

    void copy(const std::vector<Id>& moreRules);
    void cut();
    void paste(Place place);
    /// In whole grid cells, so that what was on the grid stays on it.
    Vec2 offsetToMouse(const Box& bounds) const;

    Shell& shell_;
    std::optional<Vec2> mouse_;
    /// What was last copied from the open scene, whose ids are therefore its own.
    QString copied_;
    /// The same with its rules whole. The text, being a valid scene, cannot name what was not copied.
    Scene copiedWhole_;
};

ClipboardActions::ClipboardActions(Shell& shell) : QObject(&shell), shell_(shell) {
    const Section menu = shell.menu(Menu::Edit, 200);
    const QList<QAction*> actions{
        addCommand(menu, "edit-cut", tr("Cu&t"), keysFor(QKeySequence::Cut, Qt::CTRL | Qt::Key_X), this,
                   &ClipboardActions::cut),
        addCommand(menu, "edit-copy", tr("&Copy"), keysFor(QKeySequence::Copy, Qt::CTRL | Qt::Key_C), this,
                   [this] { copy({}); }),
        addCommand(menu, "edit-paste", tr("&Paste"), keysFor(QKeySequence::Paste, Qt::CTRL | Qt::Key_V), this,
                   [this] { paste(Place::AtMouse); }),
        addCommand(menu, "edit-paste-in-place", tr("Paste &in Place"), {Qt::CTRL | Qt::SHIFT | Qt::Key_V}, this,
                   [this] { paste(Place::AsCopied); })};

    const auto enable = [this, actions] {
        actions[0]->setEnabled(!shell_.document.selection().empty());
        actions[1]->setEnabled(!shell_.document.selection().empty());
    };
    connect(&shell.document, &Document::selectionChanged, this, enable);
    enable();
    connect(&shell.document, &Document::sceneReset, this, [this] { copied_.clear(); });
    // From the menu bar, the last place of the mouse would be the edge where it left the canvas.
    connect(&shell.menu(Menu::Edit), &QMenu::aboutToShow, this, [this] { mouse_.reset(); });
    connect(&shell.canvas, &CanvasView::cursorMoved, this, [this](Vec2 position) { mouse_ = position; });
}

void ClipboardActions::copy(const std::vector<Id>& moreRules) {
    shell_.toolbox.finishGesture();
    const Scene& scene = shell_.document.committedScene();
    std::vector<Id> ids = withWholeCopies(scene, shell_.document.selection().ids(), shell_.document.openGroup());
    ids.insert(ids.end(), moreRules.begin(), moreRules.end());
    copiedWhole_ = openExcerptOf(scene, ids);
    const bool namesNothing = copiedWhole_.rules.empty() && copiedWhole_.art.empty();
    const Scene excerpt = namesNothing ? copiedWhole_ : excerptOf(scene, ids);
    copied_ = QString::fromStdString(sceneText(excerpt));
    QApplication::clipboard()->setText(copied_);
    if (excerpt.rules != copiedWhole_.rules) {
        shell_.notify(tr("Some of the rules name things that were not copied. Only this level keeps those parts."));
    }
}

void ClipboardActions::cut() {
    shell_.toolbox.finishGesture();
    const Scene& before = shell_.document.committedScene();
    Scene scene = before;
    removeObjects(scene, editableSelection(shell_.document));
    // The rules that go with the objects come back with them.
    Scene mended = scene;
    std::vector<Id> lost = mendRules(before, mended);
    std::erase_if(lost, [&](Id rule) { return mended.rules.find(rule) != nullptr; });
    copy(lost);
    shell_.document.apply(tr("Cut"), scene);
}

void ClipboardActions::paste(Place place) {
    shell_.toolbox.finishGesture();
    const QString text = QApplication::clipboard()->text();
    const Provenance provenance = text == copied_ ? Provenance::ThisScene : Provenance::OtherScene;
    Scene source;
    try {
        if (!text.isEmpty()) {
            source = provenance == Provenance::ThisScene
                         ? copiedWhole_
                         : withFullImagePath(parseScene(text.toStdString(), tr("clipboard").toStdString()).scene,
                                             shell_.document.home());
        }
    } catch (const FileError& error) {
        shell_.notify(
            tr("The clipboard holds no Carom objects (%1).").arg(QString::fromUtf8(error.what()).simplified()));
        return;
    }
    const Box bounds = boundsOf(source, idsOf(source));
    if (bounds.isEmpty() && source.rules.empty()) {
        shell_.notify(tr("The clipboard holds no Carom objects."));
        return;
    }
    bringToDeck(source, shell_.canvas.state().shownDeck);
    const Vec2 offset = place == Place::AtMouse && !bounds.isEmpty() ? offsetToMouse(bounds) : Vec2{};
    if (auto pasted = withLinkedPaste(shell_.document.committedScene(), source, offset, provenance)) {
        shell_.document.apply(tr("Paste"), pasted->scene, Selection(pasted->copies));
    } else {
        shell_.notify(EditCommands::beyondLimits(shell_.document.committedScene(), source));
    }
}

Vec2 ClipboardActions::offsetToMouse(const Box& bounds) const {
    const Camera& camera = shell_.canvas.state().camera;
    const bool pointed = mouse_ && camera.visible().contains(*mouse_);
    const Vec2 cells = ((pointed ? *mouse_ : camera.visible().center()) - bounds.center()) / camera.gridStep();
    return camera.gridStep() * Vec2{std::round(cells.x), std::round(cells.y)};
}

/// The menu of a right click on the canvas. It lists commands of the other features, by id.
class CanvasMenu : public QObject {
public:
    explicit CanvasMenu(Shell& shell);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void selectAt(QPoint pixel);
    void show(const QContextMenuEvent& event);

    Shell& shell_;
    /// The right click was meant to finish a gesture.
    bool endedGesture_ = false;
};

namespace {

/// An empty name is a separator.
QStringList commandsFor(const Selection& selection) {
    if (selection.empty()) {
        return {"edit-paste", "edit-paste-in-place", "select-all",      "",
                "view-fit",   "reference-choose",    "reference-adjust"};
    }
    return {"edit-cut",
            "edit-copy",
            "edit-paste",
            "duplicate",
            "delete",
            "",
            "group",
            "ungroup",
            "open-group",
            "make-prefab",
            "unlink-copy",
            "swap-prefab",
            "select-similar",
            "new-rule",
            "edit-rules",
            "",
            "arrange-transform",
            "arrange-transform-each",
            "flip-horizontal",
            "flip-vertical",
            "rotate-right",
            "rotate-left",
            "arrange-align",
            "",
            "repeat-row",
            "repeat-grid",
            "repeat-ring",
            "",
            "parts",
            "art"};
}

}  // namespace

CanvasMenu::CanvasMenu(Shell& shell) : QObject(&shell), shell_(shell) {
    // The mouse comes to the viewport, and the Menu key to the view.
    shell.canvas.viewport()->installEventFilter(this);
    shell.canvas.installEventFilter(this);
}

bool CanvasMenu::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress) {
        endedGesture_ = shell_.toolbox.isBusy();
    }
    const auto* request = event->type() == QEvent::ContextMenu ? dynamic_cast<QContextMenuEvent*>(event) : nullptr;
    if (!request) {
        return false;
    }
    const bool byMouse = request->reason() == QContextMenuEvent::Mouse;
    if (!shell_.toolbox.isBusy() && !(byMouse && endedGesture_)) {
        if (byMouse) {
            selectAt(request->pos());
        }
        show(*request);
    }
    return true;
}

void CanvasMenu::selectAt(QPoint pixel) {
    const std::vector<Id> under = objectsAt(shell_.canvas.state(), shell_.canvas.toScene(pixel));
    const auto isSelected = [this](Id id) { return shell_.document.selection().contains(id); };
    if (!under.empty() && std::ranges::none_of(under, isSelected)) {
        shell_.document.select(shell_.document.withGroups({under.front()}));
    }
}

void CanvasMenu::show(const QContextMenuEvent& event) {
    auto* menu = new QMenu(&shell_.window);
    menu->setAttribute(Qt::WA_DeleteOnClose);

    for (const QString& name : commandsFor(shell_.document.selection())) {
        if (name.isEmpty()) {
            menu->addSeparator();
        } else if (QAction* action = shell_.command(name); action && action->isEnabled()) {
            menu->addAction(action);
        }
    }
    menu->popup(event.globalPos());
}

void addEditFeature(Shell& shell) {
    addUndoAndTools(shell);
    new ClipboardActions(shell);
    addSelectSimilar(shell);
    new CanvasMenu(shell);
}

}  // namespace carom
