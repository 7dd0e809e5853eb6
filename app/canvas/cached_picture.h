#pragma once

#include <functional>

#include <QImage>
#include <QRegion>

#include "app/canvas/camera.h"

namespace carom {

/// A transparent picture of the viewport that is painted again only where it is out of date or a pan uncovers it.
class CachedPicture {
public:
    /// Paints, in viewport pixels, all that touches a rectangle.
    using Paint = std::function<void(QPainter&, const QRectF&)>;

    void invalidate() { dirty_ = image_.rect(); }
    /// `region` is in scene units, and what is drawn there may reach `marginPixels` further.
    void invalidate(const Box& region, double marginPixels);
    void draw(QPainter& painter, const Camera& camera, const Paint& paint);

private:
    void follow(const Camera& camera, double pixelRatio);
    void scroll(QPoint by);

    QImage image_;
    Camera camera_;
    /// In the image's own pixels.
    QRegion dirty_;
};

}  // namespace carom
