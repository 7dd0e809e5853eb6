#include "app/picture/thumbnail.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>

#include "app/canvas/scene_index.h"
#include "app/picture/picture.h"
#include "core/scene/scene.h"

namespace carom {
namespace {

/// Empty for the whole level.
Box longEndOf(const Scene& scene) {
    constexpr double slenderest = 6;
    constexpr double shownWidths = 4;
    const Box whole = shownBounds(scene);
    const double width = std::min(whole.size().x, whole.size().y);
    // A lone wall is no clearer from nearby.
    if (whole.longerSide() <= slenderest * width || width < whole.longerSide() / 50) {
        return {};
    }
    const Box end = whole.size().x > whole.size().y
                        ? Box{whole.low, {whole.low.x + 1.2 * shownWidths * width, whole.high.y}}
                        : Box{{whole.low.x, whole.high.y - shownWidths * width / 2}, whole.high};
    return end.widened(0.05 * width);
}

class ThumbnailIconEngine : public QIconEngine {
public:
    ThumbnailIconEngine(std::function<Scene()> scene, ThumbnailKind kind) : scene_(std::move(scene)), kind_(kind) {}

    QIconEngine* clone() const override { return new ThumbnailIconEngine(scene_, kind_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        if (const qint64 palette = QGuiApplication::palette().cacheKey(); palette != palette_) {
            palette_ = palette;
            pictures_.clear();
        }
        QPixmap& picture = pictures_[{size.width(), size.height()}];
        if (picture.isNull() && !size.isEmpty()) {
            const qreal ratio = qApp->devicePixelRatio();
            picture = QPixmap::fromImage(thumbnailOf(scene_(), size / ratio, ratio, kind_));
            picture.setDevicePixelRatio(1);
        }
        return picture;
    }

private:
    std::function<Scene()> scene_;
    ThumbnailKind kind_;
    qint64 palette_ = 0;
    std::map<std::pair<int, int>, QPixmap> pictures_;
};

}  // namespace

QImage thumbnailOf(const Scene& scene, QSize size, qreal devicePixelRatio, ThumbnailKind kind) {
    // Lines and marks of the canvas's size would crowd so small a picture.
    const double markShare = std::clamp(std::max(size.width(), size.height()) / 200.0, 0.4, 0.6);
    Scene shown = scene;
    // A ball at rest has no arrow.
    for (const Ball& ball : scene.balls) {
        shown.balls.edit(ball.id).velocity = {};
    }
    const bool isLevel = kind == ThumbnailKind::Level;
    QImage image = renderPicture(shown, {.area = isLevel ? Box() : longEndOf(scene),
                                         .size = size * devicePixelRatio,
                                         .markScale = markShare * devicePixelRatio,
                                         .theme = Theme::of(QGuiApplication::palette()),
                                         .look = isLevel ? std::optional(QString()) : std::nullopt,
                                         .transparent = !isLevel,
                                         .captions = false});
    image.setDevicePixelRatio(devicePixelRatio);
    return image;
}

QIcon thumbnailIcon(std::function<Scene()> scene, ThumbnailKind kind) {
    return QIcon(new ThumbnailIconEngine(std::move(scene), kind));
}

}  // namespace carom
