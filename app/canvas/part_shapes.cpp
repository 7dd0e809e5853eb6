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

namespace {

QColor tintOf(const Theme& theme, const Zone& zone) {
    if (zone.kind != Zone::Kind::Field) {
        return theme.legible(zone.kind == Zone::Kind::Goal ? QColor(0x2fa85a) : QColor(0xdb4a4a));
    }
    return theme.legible(zone.resistance && !zone.gravity ? QColor(0xc9a23c) : QColor(0x2ba3c7));
}

void drawZoneArea(QPainter& painter, const CanvasState& state, const Zone& zone) {
    const QColor tint = tintOf(state.theme, zone);
    painter.fillPath(areaPath(state.camera, zone.outline), faded(tint, 0.18F));
    StrokeBatch border(state.camera, state.camera.visible().widened(8 / state.camera.zoom));
    for (std::size_t i = 0; i < zone.outline.pieceCount(); ++i) {
        border.add(zone.outline.piece(i));
    }
    if (state.document.selection().contains(zone.id)) {
        border.stroke(painter, state.theme.halo, 6);
    }
    border.stroke(painter, tint, 1);
}

/// Leaves out what has no room, or would lie outside a crooked zone.
void drawZoneCaption(QPainter& painter, const CanvasState& state, const Zone& zone, const QString& caption) {
    const Box bounds = zone.outline.bounds();
    if (!zone.outline.encloses(bounds.center())) {
        return;
    }
    const QColor tint = tintOf(state.theme, zone);
    QRectF room = state.camera.toPixels(bounds);
    const double half = std::min(18.0, 0.35 * std::min(room.width(), room.height()));
    if (zone.kind == Zone::Kind::Field && zone.gravity && *zone.gravity != Vec2{}) {
        const Vec2 reach = half / state.camera.zoom * normalized(*zone.gravity);
        drawArrow(painter, state.camera, bounds.center() - reach, bounds.center() + reach, tint, 2);
        room.setTop(room.center().y() + half);
        room.setHeight(std::min(room.height(), 1.5 * painter.fontMetrics().height()));
    }
    const QSize size = painter.fontMetrics().size(Qt::TextSingleLine, caption);
    if (size.width() <= room.width() && size.height() <= room.height()) {
        std::vector centers{room.center()};
        const double across = std::min(size.width() + 8.0, (room.width() - size.width()) / 2);
        const double down = std::min(size.height() + 2.0, (room.height() - size.height()) / 2);
        for (const QPointF step : {QPointF(0, down), QPointF(0, -down), QPointF(across, 0), QPointF(-across, 0)}) {
            if (zone.outline.encloses(state.camera.toScene(room.center() + step))) {
                centers.push_back(room.center() + step);
            }
        }
        state.labels.addText(painter, Labels::Rank::Zone, centers, caption, tint);
    }
}

/// A selected launcher's fan is to the scale of velocity arrows. The others' are small, so as not to hide the level.
void drawLauncher(QPainter& painter, const CanvasState& state, const Launcher& launcher) {
    constexpr double smallFanPixels = 36;
    const Camera& camera = state.camera;
    const bool selected = state.document.selection().contains(launcher.id);
    const double reach = selected ? arrowSeconds * launcher.speed.high : smallFanPixels / camera.zoom;
    if (!Box::around(launcher.position, reach + smallFanPixels / camera.zoom).overlaps(camera.visible())) {
        return;
    }
    const QColor color = state.theme.velocity;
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
    const Vec2 aim = portable::direction(middleOf(launcher.angle));
    drawArrow(painter, camera, launcher.position, launcher.position + reach * aim, color);
    painter.setPen(QPen(color, 2));
    painter.setBrush(state.theme.background);
    painter.drawEllipse(center, launcherPixels - 1, launcherPixels - 1);
    painter.setPen(Qt::NoPen);
    painter.setBrush(state.theme.ball);
    painter.drawEllipse(center, leastBallPixels, leastBallPixels);
}

QString captionOf(const Zone& zone) {
    QString name = QString::fromStdString(zone.name);
    if (name.isEmpty()) {
        name = zone.kind == Zone::Kind::Goal    ? QObject::tr("Goal")
               : zone.kind == Zone::Kind::Drain ? QObject::tr("Drain")
                                                : QObject::tr("Field");
    }
    return zone.score == 0 ? name : name + ' ' + scoreText(zone.score);
}

}  // namespace

void drawZonesAndLaunchers(QPainter& painter, const CanvasState& state) {
    const Scene& scene = state.document.scene();
    for (const Zone& zone : scene.zones) {
        if (isShown(scene, zone) && zone.outline.bounds().overlaps(state.camera.visible())) {
            drawZoneArea(painter, state, zone);
            drawZoneCaption(painter, state, zone, captionOf(zone));
        }
    }
    for (const Launcher& launcher : scene.launchers) {
        if (isShown(scene, launcher)) {
            drawLauncher(painter, state, launcher);
        }
    }
}

}  // namespace carom
