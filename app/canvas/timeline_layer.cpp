#include "app/canvas/timeline_layer.h"

#include <QPainter>

#include "app/canvas/canvas_state.h"
#include "app/canvas/marks.h"
#include "app/canvas/stroke_batch.h"
#include "app/playback/playback.h"

namespace carom {

void TimelineLayer::draw(QPainter& painter, const CanvasState& state) {
    drawPastWalls(painter, state);
    drawBreakpoints(painter, state);
}

void TimelineLayer::drawPastWalls(QPainter& painter, const CanvasState& state) const {
    constexpr double leastPixels = 3;
    const Scene& past = playback_.timeline().sceneAt(playback_.time());
    const Scene& latest = playback_.timeline().sceneAt(infinity);
    if (&past == &latest || playback_.editTimes().empty()) {
        return;
    }
    QColor ghost = state.theme.foreground;
    ghost.setAlphaF(0.35F);
    QColor veil = state.theme.background;
    veil.setAlphaF(0.7F);
    const auto stroke = [&](const Wall& wall, const QColor& color) {
        const double width = std::max(wall.thickness * state.camera.zoom, leastPixels);
        StrokeBatch batch(state.camera, state.camera.visible().widened(width / state.camera.zoom));
        for (std::size_t piece = 0; piece < wall.outline.pieceCount(); ++piece) {
            batch.add(wall.outline.piece(piece));
        }
        batch.stroke(painter, color, width);
    };
    for (const auto& change : Edit::between(past, latest).walls) {
        // What is yet to come fades, as balls pass through it.
        if (change.after && isShown(latest, *change.after)) {
            stroke(*change.after, veil);
        }
        if (change.before && isShown(past, *change.before)) {
            stroke(*change.before, ghost);
        }
    }
    drawLabel(painter, state.camera, state.theme, {},
              QObject::tr("Before an edit: grey walls stand where they stood at this time"));
}

void TimelineLayer::drawBreakpoints(QPainter& painter, const CanvasState& state) const {
    constexpr double radius = 7;
    const Scene& scene = state.document.scene();
    for (const Id id : playback_.breakpoints()) {
        const Wall* wall = scene.walls.find(id);
        if (!wall || wall->outline.pieceCount() == 0 || !isShown(scene, *wall)) {
            continue;
        }
        // Off the middle, where a handle may be.
        const QPointF at = state.camera.toPixel(wall->outline.piece(0).pointAt(0.3));
        painter.setPen(QPen(state.theme.background, 1.5));
        painter.setBrush(QColor(0xD9, 0x2D, 0x20));
        painter.drawEllipse(at, radius, radius);
        for (const double side : {-3, 1}) {
            painter.fillRect(QRectF(at + QPointF(side, -3), QSizeF(2, 6)), Qt::white);
        }
    }
}

}  // namespace carom
