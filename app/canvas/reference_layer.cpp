#include "app/canvas/reference_layer.h"

#include <QPainter>

#include "app/canvas/canvas_state.h"

namespace carom {

void ReferenceLayer::setImage(const QImage& image) {
    constexpr int smallestSide = 16;
    levels_.clear();
    if (!image.isNull()) {
        levels_.push_back(image.convertToFormat(QImage::Format_ARGB32_Premultiplied));
    }
    while (!levels_.empty() && std::min(levels_.back().width(), levels_.back().height()) > smallestSide) {
        levels_.push_back(
            levels_.back().scaled(levels_.back().size() / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }
    picture_ = {};
    update();
}

void ReferenceLayer::draw(QPainter& painter, const CanvasState& state) {
    const auto& background = state.document.scene().background;
    if (!background || levels_.empty()) {
        return;
    }
    if (*background != shown_) {
        shown_ = *background;
        picture_.invalidate();
    }
    picture_.draw(painter, state.camera,
                  [&](QPainter& into, const QRectF& pixels) { drawPart(into, state.camera, pixels); });
}

void ReferenceLayer::drawPart(QPainter& painter, const Camera& camera, const QRectF& pixels) const {
    // Larger dots are shown as squares, whose edges can be traced.
    constexpr double largestSmoothDot = 4;
    const QRectF whole(camera.toPixel(shown_.position), QSizeF(levels_.front().size()) * shown_.scale * camera.zoom);
    const QRectF target = whole & pixels;
    if (target.isEmpty()) {
        return;
    }
    const double screenWidth = whole.width() * painter.transform().m11();
    std::size_t level = 0;
    while (level + 1 < levels_.size() && levels_[level + 1].width() >= screenWidth) {
        ++level;
    }
    const QImage& image = levels_[level];
    const QTransform toImage = QTransform::fromScale(image.width() / whole.width(), image.height() / whole.height());
    // Whole dots and one to spare, so that parts which are painted apart meet without a seam.
    const QRect source =
        toImage.mapRect(target.translated(-whole.topLeft())).toAlignedRect().adjusted(-1, -1, 1, 1) & image.rect();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, screenWidth < largestSmoothDot * image.width());
    painter.setOpacity(shown_.opacity);
    painter.drawImage(toImage.inverted().mapRect(QRectF(source)).translated(whole.topLeft()), image, source);
}

}  // namespace carom
