#include "app/panels/import_preview.h"

#include <QEvent>
#include <QPainter>

#include "app/canvas/stroke_batch.h"
#include "app/canvas/theme.h"
#include "core/scene/excerpt.h"
#include "core/scene/transform.h"

namespace carom {
namespace {

QImage importPicture(const Scene& scene, QSize size, double ratio, const Theme& theme, const std::stop_token& stop) {
    QImage image(size * ratio, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(ratio);
    image.fill(Qt::transparent);
    const Box bounds = boundsOf(scene, idsOf(scene));
    if (bounds.isEmpty() || image.isNull()) {
        return image;
    }
    const Vec2 room{static_cast<double>(size.width()), static_cast<double>(size.height())};
    Camera camera{.zoom = std::min({0.92 * room.x / bounds.size().x, 0.92 * room.y / bounds.size().y, 1e9}),
                  .offset = {},
                  .size = size};
    camera.offset = room / 2 - camera.zoom * bounds.center();
    std::map<std::pair<bool, QRgb>, StrokeBatch> batches;
    for (const Wall& wall : scene.walls) {
        for (std::size_t i = 0; i < wall.outline.pieceCount(); ++i) {
            batches
                .try_emplace({scene.isSimulated(wall), surfaceColor(scene, surfaceOfPiece(wall, i)).rgb()}, camera,
                             camera.visible())
                .first->second.add(wall.outline.piece(i));
        }
    }
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [pen, batch] : batches) {
        if (!stop.stop_requested()) {
            batch.stroke(painter, faded(theme.legible(pen.second), pen.first ? 1 : 0.25F), 1.5);
        }
    }
    return image;
}

}  // namespace

ImportPreview::ImportPreview(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Preview"));
    setMinimumSize(240, 200);
}

void ImportPreview::display(const Scene& scene, const QString& message) {
    scene_ = scene;
    message_ = message;
    startDrawing();
}

void ImportPreview::startDrawing() {
    worker_.start([scene = scene_, pixels = size(), ratio = devicePixelRatioF(), theme = Theme::of(palette())](
                      const std::stop_token& stop) { return importPicture(scene, pixels, ratio, theme, stop); },
                  [this](QImage picture) {
                      picture_ = std::move(picture);
                      update();
                  });
}

void ImportPreview::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    QPainter painter(this);
    painter.fillRect(rect(), theme.background);
    // Until the next picture is ready, the last one follows a resize.
    QRectF place({}, picture_.deviceIndependentSize().scaled(size(), Qt::KeepAspectRatio));
    place.moveCenter(QRectF(rect()).center());
    painter.drawImage(place, picture_);
    painter.setPen(theme.foreground);
    painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, message_);
    painter.setPen(palette().color(QPalette::Mid));
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

void ImportPreview::resizeEvent(QResizeEvent* /*event*/) {
    startDrawing();
}

void ImportPreview::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        startDrawing();
    }
    QWidget::changeEvent(event);
}

}  // namespace carom
