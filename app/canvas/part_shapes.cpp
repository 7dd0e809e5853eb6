#include "app/canvas/part_shapes.h"

#include "app/canvas/canvas_state.h"

namespace carom {
namespace {

/// Enough that the chords of an arc stay within a fraction of a pixel of it.
int chordsFor(double radiusPixels, double degrees) {
    return static_cast<int>(std::clamp(std::sqrt(radiusPixels) * std::abs(degrees) / 50, 2.0, 400.0));
}

}  // namespace

std::optional<Affine> shownPlacement(const CanvasState& state, Id wall) {
    if (!state.isRunning()) {
        return Affine{};
    }
    const GameState& game = state.frame->game;
    if (std::ranges::find(game.brokenWalls, wall, &WallBreak::wall) != game.brokenWalls.end()) {
        return {};
    }
    const auto pose = std::ranges::lower_bound(game.movingWalls, wall, {}, &WallPose::wall);
    return pose != game.movingWalls.end() && pose->wall == wall ? pose->placement : Affine{};
}

Piece placed(const Piece& piece, const Affine& placement) {
    return {placement.map(piece.from), placement.map(piece.to), piece.bulge};
}

QPainterPath areaPath(const Camera& camera, const Outline& outline) {
    QPolygonF border;
    for (std::size_t i = 0; i < outline.pieceCount(); ++i) {
        const Piece piece = outline.piece(i);
        const int chords = piece.isArc() ? chordsFor(piece.radius() * camera.zoom, piece.sweepDegrees()) : 1;
        for (int step = 0; step < chords; ++step) {
            border << camera.toPixel(piece.pointAt(static_cast<double>(step) / chords));
        }
    }
    QPainterPath path;
    path.addPolygon(border);
    path.closeSubpath();
    return path;
}

QPainterPath fanPath(const Camera& camera, Vec2 center, const Range& degrees, const Range& radii) {
    const double sweep = std::clamp(degrees.high - degrees.low, -360.0, 360.0);
    const int chords = chordsFor(radii.high * camera.zoom, sweep);
    QPolygonF border(2 * (qsizetype{chords} + 1));
    for (int step = 0; step <= chords; ++step) {
        const Vec2 spoke = portable::direction(degrees.low + sweep * step / chords);
        border[step] = camera.toPixel(center + radii.high * spoke);
        border[border.size() - 1 - step] = camera.toPixel(center + radii.low * spoke);
    }
    QPainterPath path;
    path.addPolygon(border);
    path.closeSubpath();
    return path;
}

Vec2 tipOf(const Outline& outline, Vec2 pivot) {
    if (const auto& circle = outline.circle) {
        return circle->center +
               circle->radius * (circle->center == pivot ? Vec2{0, -1} : normalized(circle->center - pivot));
    }
    return std::ranges::max(outline.nodes, {}, [&](const Node& node) { return distance(node.point, pivot); }).point;
}

QString scoreText(double score) {
    return (score > 0 ? "+" : "") + QString::number(score, 'g', 12);
}

}  // namespace carom
