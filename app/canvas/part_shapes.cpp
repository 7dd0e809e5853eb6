#include "app/canvas/part_shapes.h"

#include <QPainter>

#include "app/base/typed_decks.h"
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

Affine shownPlacement(const CanvasState& state, const Zone& zone) {
    if (!zone.motion || !state.isRunning()) {
        return {};
    }
    const std::vector<WallPose>& poses = state.frame->game.movingZones;
    const auto pose = std::ranges::find(poses, zone.id, &WallPose::wall);
    return pose != poses.end() ? pose->placement : Affine{};
}

Piece placed(const Piece& piece, const Affine& placement) {
    return {placement.map(piece.from), placement.map(piece.to), piece.bulge};
}

Outline placed(Outline outline, const Affine& placement) {
    for (Node& node : outline.nodes) {
        node.point = placement.map(node.point);
    }
    if (outline.circle) {
        outline.circle->center = placement.map(outline.circle->center);
    }
    return outline;
}

StrokeBatch batchOf(const Camera& camera, const Outline& outline, double width, const Affine& placement) {
    StrokeBatch pieces(camera, camera.visible().widened(width / camera.zoom));
    for (std::size_t i = 0; i < outline.pieceCount(); ++i) {
        pieces.add(placed(outline.piece(i), placement));
    }
    return pieces;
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

QString deckCaption(const CanvasState& state, Decks decks) {
    if (decks == Decks::only(state.groundDeck()) || state.tierOf(decks) == faintTier) {
        return {};
    }
    return (std::has_single_bit(decks.bits) ? QObject::tr("deck %1") : QObject::tr("decks %1")).arg(shownDecks(decks));
}

void addDeckCaption(const QPainter& painter, const CanvasState& state, Decks decks, QPointF center, double radius,
                    Id group) {
    if (const QString text = deckCaption(state, decks); !text.isEmpty()) {
        const QPointF step(0, radius + 0.7 * painter.fontMetrics().height());
        state.labels.addText(painter, Labels::Rank::Caption, {center - step, center + step}, text,
                             faded(state.theme.foreground, 0.7F), group);
    }
}

void strokeWall(QPainter& painter, const Camera& camera, const Wall& wall, const QColor& color, double leastPixels,
                const Affine& placement) {
    const double width = std::max(wall.thickness * camera.zoom, leastPixels);
    batchOf(camera, wall.outline, width, placement).stroke(painter, color, width);
}

namespace {

void drawTurnArrow(QPainter& painter, const Camera& camera, const Motion& motion, Vec2 arm, const QColor& color) {
    const double from = portable::degreesOf(arm);
    const double turn = shownTurn(motion);
    painter.strokePath(fanPath(camera, motion.pivot, {from, from + turn}, {length(arm), length(arm)}), QPen(color, 1));
    const Vec2 spoke = length(arm) * portable::direction(from + turn);
    const double head = std::min(8 / camera.zoom, length(arm) * std::abs(turn) / 90);
    const Vec2 back = std::copysign(head, turn) * leftNormal(normalized(spoke));
    drawArrow(painter, camera, motion.pivot + spoke + back, motion.pivot + spoke, color, 1);
}

/// Where it starts, while it is away, and how far it goes.
void drawSweptRange(QPainter& painter, const CanvasState& state, const Motion& motion, const Outline& outline,
                    double thickness) {
    const auto drawAt = [&](const Affine& placement) {
        const double width = std::max(thickness * state.camera.zoom, 2.0);
        batchOf(state.camera, outline, width, placement).stroke(painter, faded(state.theme.selection, 0.25F), width);
    };
    if (state.isRunning()) {
        drawAt({});
    }
    if (!turnsOnPivot(motion)) {
        drawAt(Affine::translation(motion.offset));
        return;
    }
    const Vec2 arm = tipOf(outline, motion.pivot) - motion.pivot;
    const double from = portable::degreesOf(arm);
    const bool spins = motion.kind == Motion::Kind::Spin;
    painter.fillPath(fanPath(state.camera, motion.pivot, {from, from + (spins ? 360 : motion.angle)}, {0, length(arm)}),
                     faded(state.theme.selection, 0.1F));
    if (!spins) {
        drawAt(Affine::rotation(motion.angle, motion.pivot));
    }
}

}  // namespace

double shownTurn(const Motion& motion) {
    constexpr double longestSpinArrow = 350;
    return motion.kind == Motion::Kind::Spin
               ? std::clamp(spinArrowSeconds * motion.speed, -longestSpinArrow, longestSpinArrow)
               : motion.angle;
}

void drawMotion(QPainter& painter, const CanvasState& state, Id id, const Motion& motion, const Outline& outline,
                double thickness) {
    const bool selected = state.document.selection().contains(id);
    const bool turns = turnsOnPivot(motion);
    const QColor color = selected ? state.theme.selection : faded(state.theme.foreground, 0.3F);
    if (selected) {
        drawSweptRange(painter, state, motion, outline, thickness);
    }
    // In a run it shows its motion by itself.
    if (selected || !state.isRunning()) {
        if (turns) {
            drawTurnArrow(painter, state.camera, motion, tipOf(outline, motion.pivot) - motion.pivot, color);
        } else {
            const Vec2 start = outline.bounds().center();
            drawArrow(painter, state.camera, start, start + motion.offset, color, 1);
        }
    }
    if (turns) {
        painter.setPen(QPen(state.theme.foreground, 1));
        painter.setBrush(state.theme.background);
        painter.drawEllipse(state.camera.toPixel(motion.pivot), 2.5, 2.5);
    }
}

namespace {

/// A selected launcher's fan is to the scale of velocity arrows. The others' are small, so as not to hide the level.
/// In a replay a cannon points where the player has aimed it.
double shownAimOf(const CanvasState& state, const Launcher& launcher) {
    if (launcher.aim && state.isRunning()) {
        const std::vector<LauncherReadiness>& ready = state.frame->game.readyLaunchers;
        if (const auto found = std::ranges::find(ready, launcher.id, &LauncherReadiness::launcher);
            found != ready.end()) {
            return found->angle;
        }
    }
    return middleOf(launcher.angle);
}

}  // namespace

void drawLauncher(QPainter& painter, const CanvasState& state, const Launcher& launcher) {
    constexpr double smallFanPixels = 36;
    const Camera& camera = state.camera;
    const bool selected = state.document.selection().contains(launcher.id);
    const double reach = selected ? arrowSeconds * launcher.speed.high : smallFanPixels / camera.zoom;
    if (!Box::around(launcher.position, reach + smallFanPixels / camera.zoom).overlaps(camera.visible())) {
        return;
    }
    const bool disabled = state.isDisabled(launcher);
    const QColor color =
        disabled ? blended(state.theme.background, state.theme.foreground, 0.45F) : state.theme.velocity;
    const QPointF center = camera.toPixel(launcher.position);
    painter.setPen(QPen(faded(color, 0.5F), 1));
    painter.setBrush(faded(color, 0.12F));
    painter.drawPath(fanPath(camera, launcher.position, launcher.angle, {0, reach}));
    if (selected) {
        painter.drawPath(
            fanPath(camera, launcher.position, launcher.angle, {arrowSeconds * launcher.speed.low, reach}));
        painter.setPen(Qt::NoPen);
        painter.setBrush(state.theme.halo);
        painter.drawEllipse(center, launcherPixels + 4, launcherPixels + 4);
    }
    drawArrow(painter, camera, launcher.position,
              launcher.position + reach * portable::direction(shownAimOf(state, launcher)), color);
    painter.setPen(disabled ? disabledPen(color) : QPen(color, 2));
    painter.setBrush(state.theme.background);
    painter.drawEllipse(center, launcherPixels - 1, launcherPixels - 1);
    painter.setPen(Qt::NoPen);
    painter.setBrush(disabled ? color : state.theme.ball);
    painter.drawEllipse(center, leastBallPixels, leastBallPixels);
    addDeckCaption(painter, state, decksOf(launcher), center, launcherPixels, launcher.group);
}

void drawLaunchers(QPainter& painter, const CanvasState& state, int tier) {
    const Scene& scene = state.document.scene();
    painter.save();
    useCaptionFont(painter);
    for (const Launcher& launcher : scene.launchers) {
        if (isShown(scene, launcher) && state.tierOf(decksOf(launcher)) == tier) {
            drawLauncher(painter, state, launcher);
        }
    }
    painter.restore();
}

}  // namespace carom
