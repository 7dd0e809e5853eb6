#include "app/canvas/zone_layer.h"

#include <QPainter>

#include "app/canvas/marks.h"
#include "app/canvas/part_shapes.h"
#include "app/canvas/stroke_batch.h"

namespace carom {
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
        painter.setPen(tint);
        painter.drawText(room, Qt::AlignCenter | Qt::TextSingleLine, caption);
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
