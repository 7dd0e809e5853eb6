#include "app/editor/clipboard_actions.h"

#include <QApplication>
#include <QClipboard>
#include <QMainWindow>
#include <QStatusBar>

#include "app/canvas/canvas_state.h"
#include "app/canvas/canvas_view.h"
#include "app/editor/actions.h"
#include "app/exchange/typed_properties.h"
#include "app/tools/edit_commands.h"
#include "app/tools/scene_edits.h"
#include "app/tools/toolbox.h"
#include "core/io/scene_file.h"
#include "core/scene/excerpt.h"
#include "core/scene/transform.h"

namespace carom {

ClipboardActions::ClipboardActions(const EditorParts& parts, QObject* parent) : QObject(parent), parts_(parts) {
    QMenu& menu = parts.editMenu;
    const QList<QAction*> actions{
        addCommand(menu, "edit-cut", tr("Cu&t"), keysFor(QKeySequence::Cut, Qt::CTRL | Qt::Key_X), this,
                   &ClipboardActions::cut),
        addCommand(menu, "edit-copy", tr("&Copy"), keysFor(QKeySequence::Copy, Qt::CTRL | Qt::Key_C), this,
                   &ClipboardActions::copy),
        addCommand(menu, "edit-paste", tr("&Paste"), keysFor(QKeySequence::Paste, Qt::CTRL | Qt::Key_V), this,
                   [this] { paste(Place::AtMouse); }),
        addCommand(menu, "edit-paste-in-place", tr("Paste &in Place"), {Qt::CTRL | Qt::SHIFT | Qt::Key_V}, this,
                   [this] { paste(Place::AsCopied); })};
    menu.insertActions(parts.toolbox.editActions().constFirst(), actions);

    const auto enable = [this, actions] {
        actions[0]->setEnabled(!parts_.document.selection().empty());
        actions[1]->setEnabled(!parts_.document.selection().empty());
    };
    connect(&parts.document, &Document::selectionChanged, this, enable);
    enable();
    connect(&parts.document, &Document::sceneReset, this, [this] { copied_.clear(); });
    // From the menu bar, the last place of the mouse would be the edge where it left the canvas.
    connect(&menu, &QMenu::aboutToShow, this, [this] { mouse_.reset(); });
    connect(&parts.canvas, &CanvasView::cursorMoved, this, [this](Vec2 position) { mouse_ = position; });
}

void ClipboardActions::copy() {
    parts_.toolbox.finishGesture();
    const Scene excerpt = excerptOf(parts_.document.committedScene(), parts_.document.selection().ids());
    copied_ = QString::fromStdString(sceneText(excerpt));
    QApplication::clipboard()->setText(copied_);
}

void ClipboardActions::cut() {
    copy();
    Scene scene = parts_.document.committedScene();
    removeObjects(scene, editableSelection(parts_.document));
    parts_.document.apply(tr("Cut"), scene);
}

void ClipboardActions::paste(Place place) {
    parts_.toolbox.finishGesture();
    const QString text = QApplication::clipboard()->text();
    Scene source;
    try {
        source = text.isEmpty() ? Scene() : parseScene(text.toStdString(), tr("clipboard").toStdString()).scene;
    } catch (const FileError& error) {
        notify(tr("The clipboard holds no Carom objects (%1).").arg(QString::fromUtf8(error.what()).simplified()));
        return;
    }
    const Box bounds = boundsOf(source, idsOf(source));
    if (bounds.isEmpty()) {
        notify(tr("The clipboard holds no Carom objects."));
        return;
    }
    const Vec2 offset = place == Place::AtMouse ? offsetToMouse(bounds) : Vec2{};
    const Provenance provenance = text == copied_ ? Provenance::ThisScene : Provenance::OtherScene;
    if (auto pasted = withLinkedPaste(parts_.document.committedScene(), source, offset, provenance)) {
        parts_.document.apply(tr("Paste"), pasted->scene, Selection(pasted->copies));
    } else {
        notify(EditCommands::beyondLimits(parts_.document.committedScene(), source));
    }
}

Vec2 ClipboardActions::offsetToMouse(const Box& bounds) const {
    const Camera& camera = parts_.canvas.state().camera;
    const bool pointed = mouse_ && camera.visible().contains(*mouse_);
    const Vec2 cells = ((pointed ? *mouse_ : camera.visible().center()) - bounds.center()) / camera.gridStep();
    return camera.gridStep() * Vec2{std::round(cells.x), std::round(cells.y)};
}

void ClipboardActions::notify(const QString& text) const {
    parts_.window.statusBar()->showMessage(text, noticeMilliseconds);
}

}  // namespace carom
