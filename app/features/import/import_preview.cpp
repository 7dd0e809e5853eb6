#include "app/features/import/import_preview.h"

#include <QEvent>
#include <QPainter>

#include "app/canvas/scene_index.h"
#include "app/picture/picture.h"
#include "core/scene/excerpt.h"

namespace carom {

namespace {

QImage importPicture(const Scene& scene, PictureOptions options, const std::stop_token& stop) {
    constexpr double faintOpacity = 0.25;
    std::vector<Id> plain;
    std::vector<Id> faint;
    forEachObject(scene, idsOf(scene), [&](auto, const Object& object) {
        (scene.isSimulated(object) && isShown(scene, object) ? plain : faint).push_back(object.id);
    });
    Scene unlayered = scene;
    unlayered.layers.clear();
    options.area = PictureLayout::of(unlayered, options).area;
    QImage picture = renderPicture(excerptOf(unlayered, plain), options);
    if (!faint.empty() && !picture.isNull() && !stop.stop_requested()) {
        QPainter painter(&picture);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
        painter.setOpacity(faintOpacity);
        painter.drawImage(0, 0, renderPicture(excerptOf(unlayered, faint), options));
    }
    return picture;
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
    const PictureOptions options{.size = size() * devicePixelRatioF(),
                                 .markScale = devicePixelRatioF(),
                                 .theme = Theme::of(palette()),
                                 .transparent = true};
    worker_.start(
        [scene = scene_, options](const std::stop_token& stop) { return importPicture(scene, options, stop); },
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

#include "moc_import_preview.cpp"
