#include "app/tools/rectangle_tool.h"

#include "app/tools/scene_edits.h"

namespace carom {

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
    const Vec2 span = corner - points().front();
    const double side = std::max(std::abs(span.x), std::abs(span.y));
    return clampedToLimits(points().front() + Vec2{std::copysign(side, span.x), std::copysign(side, span.y)});
}

std::optional<ShapeTool::Shape> RectangleTool::shapeAt(const Pointer& pointer) const {
    const Vec2 next = oppositeCorner(pointer);
    const Box box = Box::spanning(points().front(), next);
    if (box.size().x == 0 || box.size().y == 0) {
        return {};
    }
    return Shape{outlineIn(box), next,
                 QStringLiteral("%1 × %2").arg(shortNumber(box.size().x), shortNumber(box.size().y))};
}

}  // namespace carom
