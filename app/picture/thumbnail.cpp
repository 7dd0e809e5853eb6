#include "app/picture/thumbnail.h"

#include <QGuiApplication>

#include "app/picture/picture.h"
#include "core/scene/scene.h"

namespace carom {

QImage thumbnailOf(const Scene& scene, QSize size, qreal devicePixelRatio) {
    // Lines and marks of the canvas's size would crowd so small a picture.
    constexpr double markShare = 0.6;
    Scene shown = scene;
    // A ball at rest has no arrow.
    for (const Ball& ball : scene.balls) {
        shown.balls.edit(ball.id).velocity = {};
    }
    QImage image = renderPicture(shown, {.size = size * devicePixelRatio,
                                         .markScale = markShare * devicePixelRatio,
                                         .theme = Theme::of(QGuiApplication::palette()),
                                         .transparent = true});
    image.setDevicePixelRatio(devicePixelRatio);
    return image;
}

}  // namespace carom
