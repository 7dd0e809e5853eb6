#include "app/canvas/cached_picture.h"

#include <cstring>

#include <QPainter>

namespace carom {

void CachedPicture::invalidate(const Box& region, double marginPixels) {
    if (region.isEmpty()) {
        return;
    }
    const QRectF pixels = camera_.toPixels(region.widened(marginPixels / camera_.zoom)) & QRectF({}, camera_.size);
    const double ratio = image_.devicePixelRatio();
    dirty_ += QRectF(pixels.topLeft() * ratio, pixels.size() * ratio).toAlignedRect();
}

void CachedPicture::draw(QPainter& painter, const Camera& camera, const Paint& paint) {
    const double ratio = painter.device()->devicePixelRatioF();
    follow(camera, ratio);
    for (const QRect& rect : dirty_& image_.rect()) {
        // Painting into a window of the image spares Qt the slow paths that a clip would bring.
        QImage part(image_.scanLine(rect.top()) + static_cast<std::size_t>(rect.left()) * sizeof(QRgb), rect.width(),
                    rect.height(), image_.bytesPerLine(), image_.format());
        part.fill(Qt::transparent);
        QPainter into(&part);
        into.setRenderHint(QPainter::Antialiasing);
        into.translate(-rect.topLeft());
        into.scale(ratio, ratio);
        paint(into, QRectF(QPointF(rect.topLeft()) / ratio, QSizeF(rect.size()) / ratio));
    }
    dirty_ = {};
    painter.drawImage(QPointF(), image_);
}

void CachedPicture::follow(const Camera& camera, double pixelRatio) {
    // A shift this near to whole pixels differs from them by rounding alone.
    constexpr double wholePixelSlack = 1e-3;
    const QSize size = camera.size * pixelRatio;
    if (image_.size() != size || image_.devicePixelRatio() != pixelRatio) {
        image_ = QImage(size, QImage::Format_ARGB32_Premultiplied);
        image_.setDevicePixelRatio(pixelRatio);
        invalidate();
    } else if (camera.zoom != camera_.zoom || camera.offset != camera_.offset) {
        const Vec2 shift = pixelRatio * (camera.offset - camera_.offset);
        const Vec2 whole{std::round(shift.x), std::round(shift.y)};
        if (camera.zoom == camera_.zoom && distance(shift, whole) < wholePixelSlack &&
            std::abs(whole.x) < size.width() && std::abs(whole.y) < size.height()) {
            scroll({static_cast<int>(whole.x), static_cast<int>(whole.y)});
        } else {
            invalidate();
        }
    }
    camera_ = camera;
}

void CachedPicture::scroll(QPoint by) {
    const QRect kept = image_.rect() & image_.rect().translated(by);
    const auto pixelAt = [&](int x, int y) { return image_.scanLine(y) + static_cast<std::size_t>(x) * sizeof(QRgb); };
    for (int row = 0; row < kept.height(); ++row) {
        const int y = by.y() > 0 ? kept.bottom() - row : kept.top() + row;
        std::memmove(pixelAt(kept.left(), y), pixelAt(kept.left() - by.x(), y - by.y()),
                     static_cast<std::size_t>(kept.width()) * sizeof(QRgb));
    }
    dirty_ = dirty_.translated(by) + (QRegion(image_.rect()) - kept);
}

}  // namespace carom
