#pragma once

#include <QImage>

namespace carom {

struct Scene;

/// A small picture of the whole level on a clear ground, in the colours of the application's palette and without the
/// aids to editing. `size` is in the units of widgets. It is for the main thread.
QImage thumbnailOf(const Scene& scene, QSize size, qreal devicePixelRatio = 1);

}  // namespace carom
