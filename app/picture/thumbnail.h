#pragma once

#include <functional>

#include <QIcon>
#include <QImage>

namespace carom {

struct Scene;

/// A level is shown in its finished look. A part is plain, on a clear ground and in the colours of the application's
/// palette, and only its left or lower end shows where the whole would be a mere sliver.
enum class ThumbnailKind { Level, Part };

/// A small picture without the aids to editing. `size` is in the units of widgets. It is for the main thread.
QImage thumbnailOf(const Scene& scene, QSize size, qreal devicePixelRatio = 1,
                   ThumbnailKind kind = ThumbnailKind::Level);
/// The same at any size. It asks for the scene only when it is first shown, and again for another size or theme.
QIcon thumbnailIcon(std::function<Scene()> scene, ThumbnailKind kind = ThumbnailKind::Level);

}  // namespace carom
