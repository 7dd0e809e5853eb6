#include "app/editor/canvas_menu.h"

#include <QContextMenuEvent>
#include <QMainWindow>
#include <QMenu>

#include "app/canvas/canvas_view.h"
#include "app/tools/picking.h"
#include "app/tools/toolbox.h"

namespace carom {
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
            "arrange-transform",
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
            "parts"};
}

}  // namespace

CanvasMenu::CanvasMenu(const EditorParts& parts, QObject* parent) : QObject(parent), parts_(parts) {
    // The mouse comes to the viewport, and the Menu key to the view.
    parts.canvas.viewport()->installEventFilter(this);
    parts.canvas.installEventFilter(this);
}

bool CanvasMenu::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress) {
        endedGesture_ = parts_.toolbox.isBusy();
    }
    const auto* request = event->type() == QEvent::ContextMenu ? dynamic_cast<QContextMenuEvent*>(event) : nullptr;
    if (!request) {
        return false;
    }
    const bool byMouse = request->reason() == QContextMenuEvent::Mouse;
    if (!parts_.toolbox.isBusy() && !(byMouse && endedGesture_)) {
        if (byMouse) {
            selectAt(request->pos());
        }
        show(*request);
    }
    return true;
}

void CanvasMenu::selectAt(QPoint pixel) {
    const std::vector<Id> under = objectsAt(parts_.canvas.state(), parts_.canvas.toScene(pixel));
    const auto isSelected = [this](Id id) { return parts_.document.selection().contains(id); };
    if (!under.empty() && std::ranges::none_of(under, isSelected)) {
        parts_.document.select(Selection::of(under.front()));
    }
}

void CanvasMenu::show(const QContextMenuEvent& event) {
    auto* menu = new QMenu(&parts_.window);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const QList<QAction*> offered = parts_.window.findChildren<QAction*>() + parts_.toolbox.editActions();
    for (const QString& name : commandsFor(parts_.document.selection())) {
        const auto action = std::ranges::find(offered, name, &QObject::objectName);
        if (name.isEmpty()) {
            menu->addSeparator();
        } else if (action != offered.end() && (*action)->isEnabled()) {
            menu->addAction(*action);
        }
    }
    menu->popup(event.globalPos());
}

}  // namespace carom
