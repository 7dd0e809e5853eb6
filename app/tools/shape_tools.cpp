#include "app/tools/shape_tools.h"

#include <utility>

#include "app/tools/edit_commands.h"
#include "core/geometry/noise.h"
#include "core/geometry/portable_math.h"

namespace carom {

void PointTool::release(const Pointer& pointer) {
    const auto pressedAt = std::exchange(pressedAt_, std::nullopt);
    if (pressedAt && !context().isSameSpot(*pressedAt, pointer.position)) {
        place(pointer);
    }
}

void PointTool::stepBack() {
    points_.pop_back();
    if (points_.empty()) {
        Tool::stepBack();
    }
}

void PointTool::reset() {
    points_.clear();
    pressedAt_.reset();
}

void PointTool::paint(QPainter& painter) const {
    for (const Vec2 point : points_) {
        context().drawHandle(painter, point, HandleShape::Square);
    }
}

void ShapeTool::press(const Pointer& pointer) {
    if (points_.empty()) {
        points_ = {context().snapper.snap(pointer)};
        pressedAt_ = pointer.position;
    } else {
        place(pointer);
    }
}

void ShapeTool::move(const Pointer& pointer) {
    if (points_.empty()) {
        next_ = context().snapper.snap(pointer);
        return;
    }
    shape_ = shapeAt(pointer);
    if (shape_) {
        drawn_ = preview(shape_->outline);
    } else {
        context().document.preview(context().document.committedScene());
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
        followUp();
    }
}

std::optional<ShapeTool::Shape> ShapeTool::circleAt(const Pointer& pointer) const {
    const double radius = context().snapper.snapRadius(pointer, points_.front());
    if (radius == 0) {
        return {};
    }
    return Shape{Outline::ring(points_.front(), radius), pointer.position,
                 QCoreApplication::translate("CircleTool", "radius %1").arg(shortNumber(radius))};
}

void ShapeTool::reset() {
    PointTool::reset();
    shape_.reset();
}

std::function<void()> ShapeTool::resumption() {
    if (points_.size() < 2) {
        return {};
    }
    return [this, points = points_] { points_ = points; };
}

std::optional<Lead> ShapeTool::lead() const {
    if (!isBusy()) {
        return Lead{Lead::Kind::Point, next_, next_};
    }
    if (points_.size() == 2) {
        return Lead{Lead::Kind::Bend, points_.front(), points_.back(), shape_ ? shape_->outline.piece(0).bulge : 0};
    }
    return Lead{leadKind(), points_.back(), shape_ ? shape_->next : points_.back()};
}

void ShapeTool::paint(QPainter& painter) const {
    PointTool::paint(painter);
    if (shape_) {
        context().drawLabel(painter, shape_->next, shape_->label);
    }
}

double bulgeOfSweep(double degrees) {
    // The tangent of a quarter of the sweep, in a form that is exact for a half circle.
    const Vec2 half = portable::direction(degrees / 2);
    return sizeWithoutNoise(half.y / (1 + half.x));
}

QString ArcTool::hint() const {
    if (points_.size() == 2) {
        return tr("Move to bend the arc and click, or type its angle. Backspace goes back. Esc cancels.");
    }
    return isBusy() ? tr("Place the other end. Shift locks the angle. Ctrl inverts snapping. Esc cancels.")
                    : tr("Drag from end to end, or click each. Then bend the arc.");
}

std::optional<ShapeTool::Shape> ArcTool::shapeAt(const Pointer& pointer) const {
    const Vec2 start = points_.front();
    const Vec2 next = context().snapper.snap(pointer, points_.size() == 1 ? std::optional(start) : std::nullopt);
    if (points_.size() == 1) {
        return next == start ? std::nullopt
                             : std::optional(Shape{{.nodes = {{start}, {next}}}, next, lengthAndAngle(next - start)});
    }
    Piece arc = Piece::through(start, next, points_.back());
    arc.bulge = context().snapper.pinned()
                    ? context().snapper.pinnedBulge()
                    : std::clamp(withoutNoise(arc.bulge), -greatestDrawnBulge, greatestDrawnBulge);
    return Shape{{.nodes = {{start, arc.bulge}, {arc.to}}}, next, labelOf(arc)};
}

QString ArcTool::labelOf(const Piece& arc) {
    return arc.isArc() ? tr("radius %1   %2°").arg(shortNumber(arc.radius()), shortNumber(std::abs(arc.sweepDegrees())))
                       : tr("straight");
}

QString CircleTool::hint() const {
    return isBusy() ? tr("Set the radius, or type it. Ctrl inverts snapping. Esc cancels.")
                    : tr("Drag from the centre to the rim, or click each.");
}

QString RectangleTool::hint() const {
    return isBusy() ? tr("Place the opposite corner, or type the size. Shift makes a square. Ctrl inverts snapping. "
                         "Esc cancels.")
                    : tr("Drag from corner to corner, or click each.");
}

Vec2 RectangleTool::oppositeCorner(const Pointer& pointer) const {
    const Vec2 corner = context().snapper.snap(pointer);
    if (!pointer.holds(Qt::ShiftModifier)) {
        return corner;
    }
    context().snapper.clearMarker();
    const Vec2 span = corner - points_.front();
    const double side = std::max(std::abs(span.x), std::abs(span.y));
    return clampedToLimits(points_.front() + Vec2{std::copysign(side, span.x), std::copysign(side, span.y)});
}

std::optional<ShapeTool::Shape> RectangleTool::shapeAt(const Pointer& pointer) const {
    const Vec2 next = oppositeCorner(pointer);
    const Box box = Box::spanning(points_.front(), next);
    if (box.size().x == 0 || box.size().y == 0) {
        return {};
    }
    return Shape{outlineIn(box), next,
                 QStringLiteral("%1 × %2").arg(shortNumber(box.size().x), shortNumber(box.size().y))};
}

}  // namespace carom
