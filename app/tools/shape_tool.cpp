#include "app/tools/shape_tool.h"

#include <utility>

#include "app/canvas/marks.h"

namespace carom {

void ShapeTool::press(const Pointer& pointer) {
    if (points_.empty()) {
        points_ = {context().snapper.snap(pointer)};
        pressedAt_ = pointer.position;
    } else {
        place(pointer);
    }
}

// Its first click may have ended a shape, and the second should not start another.
void ShapeTool::doubleClick(const Pointer& /*pointer*/) {}

void ShapeTool::move(const Pointer& pointer) {
    if (points_.empty()) {
        context().snapper.snap(pointer);
        return;
    }
    shape_ = shapeAt(pointer);
    if (shape_) {
        drawn_ = preview(shape_->outline);
    } else {
        context().document.preview(context().document.committedScene());
    }
}

void ShapeTool::release(const Pointer& pointer) {
    const auto pressedAt = std::exchange(pressedAt_, std::nullopt);
    if (pressedAt && !context().isSameSpot(*pressedAt, pointer.position)) {
        place(pointer);
    }
}

void ShapeTool::place(const Pointer& pointer) {
    move(pointer);
    if (!shape_) {
        return;
    }
    if (points_.size() + 1 < pointsNeeded()) {
        points_.push_back(shape_->next);
    } else {
        points_.clear();
        context().commit(undoText(), drawn_);
    }
}

std::optional<ShapeTool::Shape> ShapeTool::circleAt(const Pointer& pointer) const {
    const double radius = context().snapper.snapRadius(pointer, points().front());
    if (radius == 0) {
        return {};
    }
    return Shape{Outline::ring(points().front(), radius), pointer.position,
                 QCoreApplication::translate("CircleTool", "radius %1").arg(shortNumber(radius))};
}

void ShapeTool::stepBack() {
    points_.pop_back();
    if (points_.empty()) {
        context().document.cancelPreview();
        reset();
    }
}

void ShapeTool::reset() {
    points_.clear();
    pressedAt_.reset();
    shape_.reset();
}

std::function<void()> ShapeTool::resumption() {
    if (points_.size() < 2) {
        return {};
    }
    return [this, points = points_] { points_ = points; };
}

std::optional<Lead> ShapeTool::lead() const {
    return isBusy() ? std::optional(Lead{leadKind(), points_.back(), shape_ ? shape_->next : points_.back()})
                    : std::nullopt;
}

void ShapeTool::paint(QPainter& painter) const {
    const CanvasState& canvas = context().canvas;
    for (const Vec2 point : points_) {
        drawHandle(painter, canvas.theme, canvas.camera.toPixel(point), HandleShape::Square);
    }
    if (shape_) {
        context().drawLabel(painter, shape_->next, shape_->label);
    }
}

}  // namespace carom
