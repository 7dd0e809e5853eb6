#include <QAction>
#include <QUndoStack>

#include "app/canvas/canvas_view.h"
#include "app/tools/edit_commands.h"
#include "app/tools/node_commands.h"
#include "app/tools/scene_edits.h"
#include "app/tools/tool.h"
#include "app/tools/toolbox.h"

// The toolbox's share in picked nodes, dropped drawings, typed points and the mirror.
namespace carom {

void Toolbox::removeSelected() {
    if (context_->pickedWall()) {
        NodeCommands::remove(*context_);
    } else {
        EditCommands::remove(context_->document);
    }
}

void Toolbox::nudge(Vec2 offset) {
    if (context_->pickedWall()) {
        NodeCommands::nudge(*context_, offset);
    } else {
        EditCommands::nudge(context_->document, offset);
    }
}

bool Toolbox::canResume() const {
    return !isBusy() && !dropped_.empty() && dropped_.back().step == context_->document.undoStack()->index();
}

void Toolbox::resume() {
    if (!canResume()) {
        return;
    }
    const DroppedDrawing drawing = std::move(dropped_.back());
    dropped_.pop_back();
    drawing.tool->trigger();
    drawing.resume();
    move(pointer_);
    if (view_) {
        view_->viewport()->update();
    }
}

std::optional<Lead> Toolbox::lead() const {
    return tool_->lead();
}

void Toolbox::pinPointer(std::optional<Vec2> point) {
    context_->snapper.pin(point ? std::optional(clampedToLimits(*point)) : std::nullopt);
    if (isBusy()) {
        move(pointer_);
    }
    if (view_) {
        view_->viewport()->update();
    }
}

void Toolbox::clickPinnedPointer() {
    if (const auto point = context_->snapper.pinned(); point && lead()) {
        tool_->press({*point, {}, Qt::LeftButton});
    }
    pinPointer({});
}

void Toolbox::setMirror(Mirror::Axis axis) {
    finishGesture();
    const Document& document = context_->document;
    Box selected;
    for (const Id id : document.selection()) {
        if (const Wall* wall = document.scene().walls.find(id)) {
            selected = selected.with(wall->outline.bounds());
        }
    }
    const Box seen = context_->canvas.camera.visible();
    context_->mirror = {};
    const bool followsSelection = !selected.isEmpty() && seen.contains(selected.center());
    context_->mirror = {axis, followsSelection ? selected.center() : context_->snapper.snap({seen.center()})};
    context_->snapper.clearMarker();
    if (view_) {
        view_->viewport()->update();
    }
}

bool Toolbox::isOverMirrorGrip() const {
    return movesMirror_ || (!isBusy() && context_->mirror.isGripAt(context_->canvas, pointer_.position));
}

}  // namespace carom
