#include "app/tools/arc_tool.h"

namespace carom {

QString ArcTool::hint() const {
    if (points().size() == 2) {
        return tr("Move to bend the arc, then click. Backspace goes back. Esc cancels.");
    }
    return isBusy() ? tr("Place the other end. Shift locks the angle. Ctrl inverts snapping. Esc cancels.")
                    : tr("Drag from end to end, or click each. Then bend the arc.");
}

std::optional<ShapeTool::Shape> ArcTool::shapeAt(const Pointer& pointer) const {
    const Vec2 start = points().front();
    const Vec2 next = context().snapper.snap(pointer, points().size() == 1 ? std::optional(start) : std::nullopt);
    if (points().size() == 1) {
        return next == start ? std::nullopt
                             : std::optional(Shape{{.nodes = {{start}, {next}}}, next, lengthAndAngle(next - start)});
    }
    Piece arc = Piece::through(start, next, points().back());
    arc.bulge = std::clamp(arc.bulge, -greatestDrawnBulge, greatestDrawnBulge);
    return Shape{{.nodes = {{start, arc.bulge}, {arc.to}}}, next, labelOf(arc)};
}

QString ArcTool::labelOf(const Piece& arc) {
    return arc.isArc() ? tr("radius %1   %2°").arg(shortNumber(arc.radius()), shortNumber(std::abs(arc.sweepDegrees())))
                       : tr("straight");
}

}  // namespace carom
