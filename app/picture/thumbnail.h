#pragma once

#include <functional>

#include <QIcon>
#include <QImage>

namespace carom {

struct Scene;

/// LongEnd shows only the left or lower end of what would be a mere sliver as a whole.
enum class ThumbnailCrop { None, LongEnd };

/// A small picture of the whole level on a clear ground, in the colours of the application's palette and without the
/// aids to editing. `size` is in the units of widgets. It is for the main thread.
QImage thumbnailOf(const Scene& scene, QSize size, qreal devicePixelRatio = 1,
                   ThumbnailCrop crop = ThumbnailCrop::None);
/// The same at any size. It asks for the scene only when it is first shown, and again for another size or theme.
QIcon thumbnailIcon(std::function<Scene()> scene, ThumbnailCrop crop = ThumbnailCrop::None);

}  // namespace carom
