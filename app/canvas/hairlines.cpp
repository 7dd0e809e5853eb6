#include "app/canvas/hairlines.h"

#include <QPainter>

namespace carom {
namespace {

/// Longer lines would need clipping, and QPainter does well on them.
constexpr double longestHairlinePixels = 128;
/// An arc this near to its chord cannot be told from it in a crowd.
constexpr double flatHairlinePixels = 0.3;

}  // namespace

Hairlines::Hairlines(QPainter& painter, const Camera& camera) {
    auto& image = dynamic_cast<QImage&>(*painter.device());
    pixels_ = reinterpret_cast<QRgb*>(image.bits());
    width_ = image.width();
    height_ = image.height();
    stride_ = image.bytesPerLine() / static_cast<std::ptrdiff_t>(sizeof(QRgb));
    const QTransform toImage = painter.deviceTransform();
    const QPointF origin = toImage.map(camera.toPixel({}));
    scale_ = toImage.m11() * camera.zoom;
    offset_ = {origin.x() - 0.5, origin.y() - 0.5};
}

bool Hairlines::draw(const Piece& piece, QRgb color) {
    const Vec2 run = scale_ * (piece.to - piece.from);
    const double span = std::max(std::abs(run.x), std::abs(run.y));
    if (span > longestHairlinePixels || std::abs(piece.bulge) * span / 2 > flatHairlinePixels) {
        return false;
    }
    const Vec2 from = scale_ * piece.from + offset_;
    const int steps = static_cast<int>(span) + 1;
    const Vec2 step = run / steps;
    for (int i = 0; i < steps; ++i) {
        const Vec2 at = from + (i + 0.5) * step;
        if (at.x < -1 || at.y < -1 || at.x >= width_ || at.y >= height_) {
            continue;
        }
        // The two pixels across the line share the ink.
        const bool isFlat = span == std::abs(run.x);
        const double across = (isFlat ? at.y : at.x) + 1;
        const int far = static_cast<int>(across);
        const int along = static_cast<int>((isFlat ? at.x : at.y) + 1.5) - 1;
        cover(isFlat ? along : far, isFlat ? far : along, color, across - far);
        cover(isFlat ? along : far - 1, isFlat ? far - 1 : along, color, 1 - (across - far));
    }
    return true;
}

void Hairlines::cover(int x, int y, QRgb color, double share) {
    if (x >= 0 && y >= 0 && x < width_ && y < height_) {
        QRgb& pixel = pixels_[y * stride_ + x];
        const int alpha = static_cast<int>(255 * share);
        if (alpha > qAlpha(pixel)) {
            pixel = qPremultiply(qRgba(qRed(color), qGreen(color), qBlue(color), alpha));
        }
    }
}

}  // namespace carom
