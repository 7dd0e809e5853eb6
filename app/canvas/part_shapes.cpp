#include "app/canvas/part_shapes.h"

#include <QPainter>

#include "app/canvas/canvas_layer.h"
#include "app/canvas/marks.h"
#include "app/canvas/stroke_batch.h"
#include "core/scene/parts.h"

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

void strokeWall(QPainter& painter, const Camera& camera, const Wall& wall, const QColor& color, double leastPixels,
                const Affine& placement) {
    const double width = std::max(wall.thickness * camera.zoom, leastPixels);
    StrokeBatch pieces(camera, camera.visible().widened(width / camera.zoom));
    for (std::size_t i = 0; i < wall.outline.pieceCount(); ++i) {
        pieces.add(placed(wall.outline.piece(i), placement));
    }
    pieces.stroke(painter, color, width);
}

namespace {

void drawFaintWall(QPainter& painter, const CanvasState& state, const Wall& wall, const Affine& placement) {
    strokeWall(painter, state.camera, wall, faded(state.theme.selection, 0.25F), 2, placement);
}

void drawTurn(QPainter& painter, const CanvasState& state, const Wall& wall, const Motion& motion,
              const QColor& color) {
    const Vec2 arm = tipOf(wall.outline, motion.pivot) - motion.pivot;
    const double from = portable::degreesOf(arm);
    const double turn = shownTurn(motion);
    const bool spins = motion.kind == Motion::Kind::Spin;
    if (state.document.selection().contains(wall.id)) {
        painter.fillPath(fanPath(state.camera, motion.pivot, {from, from + (spins ? 360 : turn)}, {0, length(arm)}),
                         faded(color, 0.1F));
        if (!spins) {
            drawFaintWall(painter, state, wall, Affine::rotation(turn, motion.pivot));
        }
    }
    painter.strokePath(fanPath(state.camera, motion.pivot, {from, from + turn}, {length(arm), length(arm)}),
                       QPen(color, 1));
    const Vec2 spoke = length(arm) * portable::direction(from + turn);
    const double head = std::min(8 / state.camera.zoom, length(arm) * std::abs(turn) / 90);
    const Vec2 back = std::copysign(head, turn) * leftNormal(normalized(spoke));
    drawArrow(painter, state.camera, motion.pivot + spoke + back, motion.pivot + spoke, color, 1);
}

void drawTrack(QPainter& painter, const CanvasState& state, const Wall& wall, Vec2 offset, const QColor& color) {
    if (state.document.selection().contains(wall.id)) {
        drawFaintWall(painter, state, wall, Affine::translation(offset));
    }
    const Vec2 start = wall.outline.bounds().center();
    drawArrow(painter, state.camera, start, start + offset, color, 1);
}

}  // namespace

double shownTurn(const Motion& motion) {
    constexpr double longestSpinArrow = 350;
    return motion.kind == Motion::Kind::Spin
               ? std::clamp(spinArrowSeconds * motion.speed, -longestSpinArrow, longestSpinArrow)
               : motion.angle;
}

void drawMotion(QPainter& painter, const CanvasState& state, const Wall& wall) {
    if (!wall.motion) {
        return;
    }
    const Motion& motion = *wall.motion;
    const bool selected = state.document.selection().contains(wall.id);
    const bool turns = turnsOnPivot(motion);
    const QColor color = selected ? state.theme.selection : faded(state.theme.foreground, 0.3F);
    if (selected && state.isRunning()) {
        drawFaintWall(painter, state, wall, {});
    }
    // In a run the wall shows its motion by itself.
    if (selected || !state.isRunning()) {
        if (turns) {
            drawTurn(painter, state, wall, motion, color);
        } else {
            drawTrack(painter, state, wall, motion.offset, color);
        }
    }
    if (turns) {
        painter.setPen(QPen(state.theme.foreground, 1));
        painter.setBrush(state.theme.background);
        painter.drawEllipse(state.camera.toPixel(motion.pivot), 2.5, 2.5);
    }
}

}  // namespace carom
