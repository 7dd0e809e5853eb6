#include "app/tools/drag_tool.h"

#include <utility>

namespace carom {

void DragTool::press(const Pointer& pointer) {
    // A dialog that opened in mid-drag has swallowed the release.
    if (drag_) {
        context().document.cancelPreview();
    }
    pressedAt_ = pointer.position;
    moved_ = false;
    drag_ = grab(pointer);
}

void DragTool::move(const Pointer& pointer) {
    const auto drag = drag_;
    if (!drag) {
        hover(pointer);
        return;
    }
    moved_ = moved_ || !context().isSameSpot(pressedAt_, pointer.position);
    if (moved_) {
        drag->update(pointer);
    }
}

void DragTool::release(const Pointer& pointer) {
    if (const auto drag = std::exchange(drag_, nullptr)) {
        if (moved_) {
            drag->finish();
        } else {
            click(pointer, *drag);
        }
    }
    context().snapper.clearMarker();
    hover(pointer);
}

void DragTool::reset() {
    drag_.reset();
}

void DragTool::paint(QPainter& painter) const {
    if (drag_ && moved_) {
        drag_->paint(painter);
    }
}

}  // namespace carom
