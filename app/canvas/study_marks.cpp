#include "app/canvas/study_marks.h"

#include <QPainter>

#include "app/canvas/canvas_layer.h"
#include "app/canvas/stroke_batch.h"

namespace carom {

void drawUnreachedWalls(QPainter& painter, const CanvasState& state, const std::vector<Id>& walls) {
    constexpr double glowPixels = 5;
    // Wide strokes are slow, and so many would only be a blur.
    constexpr std::size_t mostGlowingPieces = 3000;
    const Box seen = state.camera.visible().widened(glowPixels / state.camera.zoom);
    std::map<double, StrokeBatch> byThickness;
    std::size_t pieces = 0;
    state.index.query(seen, [&](const IndexedPiece& piece) {
        if (pieces <= mostGlowingPieces && std::ranges::binary_search(walls, piece.wall)) {
            ++pieces;
            byThickness.try_emplace(piece.thickness, state.camera, seen.widened(piece.thickness))
                .first->second.add(piece.piece);
        }
    });
    if (pieces <= mostGlowingPieces) {
        for (const auto& [thickness, batch] : byThickness) {
            batch.stroke(painter, state.theme.dark ? QRgb{0x6b4a78} : QRgb{0xe3c4ee},
                         thickness * state.camera.zoom + 2 * glowPixels);
        }
    }
}

void drawPlaces(QPainter& painter, const CanvasState& state, const std::vector<Place>& places, std::size_t first) {
    const double half = 0.55 * painter.fontMetrics().height();
    for (std::size_t i = 0; i < places.size(); ++i) {
        const QRectF on(state.camera.toPixel(places[i].position) - QPointF(half, half), QSizeF(half, half) * 2);
        const double step = on.width() + 1;
        state.labels.add(Labels::Rank::Mark,
                         {on, on.translated(0, -step), on.translated(step, 0), on.translated(-step, 0)},
                         [&theme = state.theme, font = painter.font(), opacity = painter.opacity(), number = first + i](
                             QPainter& into, const QRectF& plate) {
                             into.setOpacity(opacity);
                             into.setFont(font);
                             into.setPen(QPen(theme.foreground, 1));
                             into.setBrush(faded(theme.background, 0.85F));
                             into.drawRoundedRect(plate, 3, 3);
                             into.drawText(plate, Qt::AlignCenter | Qt::TextDontClip, QString::number(number));
                             into.setOpacity(1);
                         });
    }
}

}  // namespace carom
