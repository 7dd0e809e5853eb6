#pragma once

#include <QString>

#include "core/scene/scene.h"

/// A file names its reference image relative to itself. An open scene names it in full, so that the picture and the
/// undo history stay right wherever the scene is saved.
namespace carom {

/// Empty where the scene has no picture. `scenePath` is empty for a scene without a file.
QString fullImagePath(const Scene& scene, const QString& scenePath);
Scene withFullImagePath(Scene scene, const QString& scenePath);
/// What to write to `newPath`, for a scene that was at `scenePath`.
Scene withRelativeImagePath(Scene scene, const QString& scenePath, const QString& newPath);

}  // namespace carom
