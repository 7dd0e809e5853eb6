#include "app/canvas/art_layer.h"

#include <QPainter>

#include "app/canvas/part_shapes.h"

namespace carom {
namespace {

/// Its text, or else its picture's name, as large as fits.
void drawArtCaption(QPainter& painter, const CanvasState& state, const Look& look, const Outline& outline,
                    const QColor& ink) {
    constexpr int nominalPixels = 16;
    constexpr double leastLegiblePixels = 4;
    const bool isText = !look.text.empty();
    const QString caption =
        isText ? QString::fromStdString(look.text) : QString::fromStdString(look.picture).section('/', -1);
    const Vec2 middle = outline.bounds().center();
    const Box upright = placed(outline, Affine::rotation(-look.angle, middle)).bounds();
    const Vec2 room = state.camera.zoom * upright.size();
    QFont font = painter.font();
    font.setPixelSize(nominalPixels);
    const QSizeF size = QFontMetricsF(font).size(0, caption);
    const double scale = std::min({room.x / size.width(), room.y / size.height(), isText ? 50 : 0.75});
    if (scale * nominalPixels < leastLegiblePixels) {
        return;
    }
    constexpr std::array sides{Qt::AlignHCenter, Qt::AlignLeft, Qt::AlignRight};
    const Qt::Alignment side = Qt::AlignVCenter | sides.at(static_cast<std::size_t>(look.align));
    const QPointF center = state.camera.toPixel(Affine::rotation(look.angle, middle).map(upright.center()));
    const QTransform placement =
        QTransform::fromTranslate(center.x(), center.y()).rotate(look.angle).scale(scale, scale);
    const QRectF frame(QPointF(-room.x, -room.y) / (2 * scale), QPointF(room.x, room.y) / (2 * scale));
    const QRectF inked = QFontMetricsF(font).boundingRect(frame, static_cast<int>(side), caption);
    state.labels.add(Labels::Rank::Mark, {placement.mapRect(inked)},
                     [=, opacity = painter.opacity()](QPainter& into, const QRectF&) {
                         into.save();
                         into.setWorldTransform(placement, true);
                         into.setOpacity(opacity);
                         into.setFont(font);
                         into.setPen(ink);
                         into.drawText(frame, Qt::TextDontClip | static_cast<int>(side), caption);
                         into.restore();
                     });
}

}  // namespace

Affine shownPlacement(const CanvasState& state, const Art& art) {
    if (const Zone* zone = state.document.scene().zones.find(art.follows.id)) {
        return shownPlacement(state, *zone);
    }
    return art.follows.id == 0 ? Affine{} : shownPlacement(state, art.follows.id).value_or(Affine{});
}

Box shownArtBounds(const Scene& scene) {
    Box bounds;
    for (const Art& art : scene.art) {
        bounds = isShown(scene, art) ? bounds.with(art.outline.bounds()) : bounds;
    }
    return bounds;
}

void drawPlainArt(QPainter& painter, const CanvasState& state, int tier) {
    constexpr double haloPixels = 6;
    const Scene& scene = state.document.scene();
    const QColor ink = blended(state.theme.background, state.theme.legible(QColor(0x9a6fb0)), 0.55F);
    for (const Art& art : scene.art) {
        if (!isShown(scene, art) || state.tierOf(art.decks) != tier) {
            continue;
        }
        const Outline outline = placed(art.outline, shownPlacement(state, art));
        if (!outline.bounds().overlaps(state.camera.visible())) {
            continue;
        }
        const StrokeBatch border = batchOf(state.camera, outline, haloPixels + 2);
        if (state.document.selection().contains(art.id)) {
            border.stroke(painter, state.theme.halo, haloPixels);
        }
        painter.strokePath(border.path(), QPen(ink, 1, Qt::DotLine));
        if (!art.look->text.empty() || !art.look->picture.empty()) {
            drawArtCaption(painter, state, *art.look, outline, ink);
        }
    }
}

}  // namespace carom
