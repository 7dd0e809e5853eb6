#include "app/canvas/zone_layer.h"

#include <array>

#include <QPainter>

#include "app/canvas/art_layer.h"
#include "app/canvas/marks.h"
#include "app/canvas/part_shapes.h"
#include "core/scene/sensor_roles.h"

namespace carom {
namespace {

struct ShownZone {
    const Zone& zone;
    /// Where the run has it.
    const Outline& outline;
    SensorRole role = SensorRole::Unseen;
    bool disabled = false;
    int tier = groundTier;
    std::size_t pair = 0;
    bool hasFlag = false;

    bool isSensor() const { return zone.kind == Zone::Kind::Sensor; }
    bool isMagnet() const { return zone.kind == Zone::Kind::Field && zone.pull != 0; }
};

QColor tintOf(const Theme& theme, const ShownZone& shown) {
    const Zone& zone = shown.zone;
    if (shown.disabled) {
        return blended(theme.background, theme.foreground, 0.5F);
    }
    if (shown.isSensor()) {
        // None is the colour of a goal, a drain or water.
        constexpr auto ofPairs = std::to_array<QRgb>({0x9b63d9, 0xe8821e, 0x14a89a, 0xe654b0, 0x8a9a1a});
        return theme.legible(
            QColor(shown.role == SensorRole::Hazard ? 0x3d84f5 : ofPairs.at(shown.pair % ofPairs.size())));
    }
    if (zone.kind != Zone::Kind::Field) {
        return theme.legible(zone.kind == Zone::Kind::Goal ? QColor(0x2fa85a) : QColor(0xdb4a4a));
    }
    return theme.legible(zone.resistance && !zone.gravity && !shown.isMagnet() ? QColor(0xc9a23c) : QColor(0x2ba3c7));
}

/// Of frosted glass, which dims what passes below.
void fillRaisedFloor(QPainter& painter, const Theme& theme, const QPainterPath& area) {
    painter.fillPath(area, faded(theme.background, 0.5F));
}

/// A closed wall above the ground holds a floor, which thus follows every edit of a ramp's rails.
void drawFloorsWithinRails(QPainter& painter, const CanvasState& state, int tier) {
    const Scene& scene = state.document.scene();
    for (const Wall& wall : scene.walls) {
        const bool isRails = wall.outline.closed && !wall.motion && !wall.hits && state.tierOf(wall.decks) == tier;
        if (isRails && isShown(scene, wall) && !state.isDisabled(wall) &&
            wall.outline.bounds().overlaps(state.camera.visible())) {
            const QPainterPath area = areaPath(state.camera, wall.outline);
            fillRaisedFloor(painter, state.theme, area);
            painter.fillPath(area, faded(state.theme.foreground, 0.1F));
        }
    }
}

void fillZone(QPainter& painter, const CanvasState& state, const ShownZone& shown, const QColor& tint) {
    const QPainterPath area = areaPath(state.camera, shown.outline);
    if (shown.tier > groundTier && (!shown.isSensor() || shown.role == SensorRole::Floor)) {
        fillRaisedFloor(painter, state.theme, area);
    }
    if (!shown.isSensor() || shown.role >= SensorRole::Catcher) {
        painter.fillPath(area, faded(tint, shown.role == SensorRole::Hazard ? 0.32F : 0.18F));
    }
    if (shown.isSensor()) {
        painter.fillPath(area, QBrush(faded(tint, 0.4F), Qt::BDiagPattern));
    }
}

void drawZoneArea(QPainter& painter, const CanvasState& state, const ShownZone& shown) {
    constexpr double haloPixels = 6;
    const QColor tint = tintOf(state.theme, shown);
    if (!shown.disabled) {
        fillZone(painter, state, shown, tint);
    }
    const StrokeBatch border = batchOf(state.camera, shown.outline, haloPixels + 2);
    if (state.document.selection().contains(shown.zone.id)) {
        border.stroke(painter, state.theme.halo, haloPixels);
    }
    if (shown.disabled) {
        painter.strokePath(border.path(), disabledPen(tint));
    } else {
        border.stroke(painter, tint, 1);
    }
}

/// A ring of arrows that point the way that it pulls.
void drawPull(QPainter& painter, const CanvasState& state, const ShownZone& shown) {
    constexpr int arrows = 8;
    constexpr double longestArrowPixels = 30;
    const Vec2 center = shown.outline.centroid();
    const Vec2 size = shown.outline.bounds().size();
    const double radius = std::min(size.x, size.y) / 2;
    const double half = std::min(0.2 * radius, longestArrowPixels / 2 / state.camera.zoom);
    for (int i = 0; i < arrows; ++i) {
        const Vec2 spoke = portable::direction(360.0 * (i + 0.5) / arrows);
        const Vec2 middle = center + 0.68 * radius * spoke;
        const Vec2 outwards = std::copysign(half, shown.zone.pull) * spoke;
        if (shown.outline.encloses(middle)) {
            drawArrow(painter, state.camera, middle + outwards, middle - outwards, tintOf(state.theme, shown));
        }
    }
}

/// A pennant on a pole, which reaches `half` pixels above and below `middle`.
void drawWinningFlag(QPainter& painter, const Theme& theme, QPointF middle, double half) {
    const QPointF top = middle + half * QPointF(-0.35, -1);
    QPainterPath pennant(top);
    pennant.lineTo(top + half * QPointF(1.2, 0.55));
    pennant.lineTo(top + half * QPointF(0, 1.1));
    painter.fillPath(pennant, theme.legible(QColor(0xdb4a4a)));
    painter.fillRect(QRectF(top - QPointF(half / 7, 0), QSizeF(half / 7, 2 * half)), theme.foreground);
}

QString captionOf(const ShownZone& shown) {
    const Zone& zone = shown.zone;
    QString name = QString::fromStdString(zone.name);
    if (shown.tier == faintTier) {
        return {};
    }
    if (name.isEmpty()) {
        name = zone.kind == Zone::Kind::Goal    ? QObject::tr("Goal")
               : zone.kind == Zone::Kind::Drain ? QObject::tr("Drain")
               : shown.isSensor()               ? QObject::tr("Sensor")
               : shown.isMagnet()               ? QObject::tr("Magnet")
                                                : QObject::tr("Field");
    }
    return zone.score == 0 ? name : name + ' ' + scoreText(zone.score);
}

/// Leaves out what has no room, or would lie outside a crooked zone.
void drawZoneCaption(QPainter& painter, const CanvasState& state, const ShownZone& shown) {
    const Zone& zone = shown.zone;
    const Box bounds = shown.outline.bounds();
    if (!shown.outline.encloses(bounds.center())) {
        return;
    }
    const QColor tint = tintOf(state.theme, shown);
    QRectF room = state.camera.toPixels(bounds);
    const double half = std::min(18.0, 0.35 * std::min(room.width(), room.height()));
    const bool slopes = zone.kind == Zone::Kind::Field && zone.gravity && *zone.gravity != Vec2{};
    if ((slopes || shown.hasFlag) && !shown.disabled) {
        if (slopes) {
            const Vec2 reach = half / state.camera.zoom * normalized(*zone.gravity);
            drawArrow(painter, state.camera, bounds.center() - reach, bounds.center() + reach, tint, 2);
        } else {
            drawWinningFlag(painter, state.theme, room.center(), half);
        }
        room.setTop(room.center().y() + half);
        room.setHeight(std::min(room.height(), 1.5 * painter.fontMetrics().height()));
    }
    const QString caption = captionOf(shown);
    const QSize size = painter.fontMetrics().size(Qt::TextSingleLine, caption);
    if (!caption.isEmpty() && size.width() <= room.width() && size.height() <= room.height()) {
        std::vector centers{room.center()};
        const double across = std::min(size.width() + 8.0, (room.width() - size.width()) / 2);
        const double down = std::min(size.height() + 2.0, (room.height() - size.height()) / 2);
        for (const QPointF step : {QPointF(0, down), QPointF(0, -down), QPointF(across, 0), QPointF(-across, 0)}) {
            if (shown.outline.encloses(state.camera.toScene(room.center() + step))) {
                centers.push_back(room.center() + step);
            }
        }
        state.labels.addText(painter, Labels::Rank::Zone, centers, caption, tint);
    }
}

void drawZone(QPainter& painter, const CanvasState& state, const ShownZone& shown) {
    drawZoneArea(painter, state, shown);
    if (shown.isMagnet() && !shown.disabled) {
        drawPull(painter, state, shown);
    }
    drawZoneCaption(painter, state, shown);
    if (shown.zone.decks != Decks::only(state.groundDeck())) {
        const QRectF room = state.camera.toPixels(shown.outline.bounds());
        painter.save();
        useCaptionFont(painter);
        addDeckCaption(painter, state, shown.zone.decks, room.center(), room.height() / 2, shown.zone.group);
        painter.restore();
    }
}

}  // namespace

void drawZonesAndLaunchers(QPainter& painter, const CanvasState& state, int tier) {
    const Scene& scene = state.document.scene();
    const SensorRoles roles(scene);
    if (tier > groundTier) {
        drawFloorsWithinRails(painter, state, tier);
    }
    drawPlainArt(painter, state, tier);
    // Hatching stays with the level in a pan.
    painter.setBrushOrigin(QPointF(std::fmod(state.camera.offset.x, 8), std::fmod(state.camera.offset.y, 8)));
    for (const Zone& zone : scene.zones) {
        if (!isShown(scene, zone) || state.tierOf(zone.decks) != tier) {
            continue;
        }
        const Outline moved = zone.motion ? placed(zone.outline, shownPlacement(state, zone)) : Outline();
        const ShownZone shown{zone,
                              zone.motion ? moved : zone.outline,
                              zone.kind == Zone::Kind::Sensor ? roles.of(zone) : SensorRole::Unseen,
                              state.isDisabled(zone),
                              tier,
                              roles.pairOf(zone),
                              zone.kind == Zone::Kind::Goal && roles.wins(zone)};
        if (shown.outline.bounds().overlaps(state.camera.visible())) {
            drawZone(painter, state, shown);
        }
        if (zone.motion) {
            drawMotion(painter, state, zone.id, *zone.motion, zone.outline);
        }
    }
    painter.setBrushOrigin(0, 0);
    drawLaunchers(painter, state, tier);
}

}  // namespace carom
