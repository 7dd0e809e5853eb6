#include "app/editor/picture_preview.h"

#include <QPainter>

namespace carom {
namespace {

QBrush chequeredGround(const QPalette& palette) {
    constexpr int cell = 8;
    QImage tile(2 * cell, 2 * cell, QImage::Format_RGB32);
    tile.fill(palette.color(QPalette::Base));
    QPainter painter(&tile);
    painter.fillRect(0, 0, cell, cell, palette.window());
    painter.fillRect(cell, cell, cell, cell, palette.window());
    painter.end();
    return tile;
}

}  // namespace

PicturePreview::PicturePreview(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Preview"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PicturePreview::setImage(const QImage& image) {
    image_ = image;
    update();
}

void PicturePreview::paintEvent(QPaintEvent* /*event*/) {
    if (image_.isNull()) {
        return;
    }
    QRect place({}, image_.size().scaled(size().shrunkBy({1, 1, 1, 1}), Qt::KeepAspectRatio));
    place.moveCenter(rect().center());
    QPainter painter(this);
    painter.fillRect(place.adjusted(-1, -1, 1, 1), palette().mid());
    painter.fillRect(place, chequeredGround(palette()));
    // The painter's own scaling would skip pixels, and thin lines with them.
    painter.drawImage(
        place, image_.scaled(place.size() * devicePixelRatioF(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

}  // namespace carom
