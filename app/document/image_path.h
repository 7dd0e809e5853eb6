#pragma once

#include <stop_token>

#include <QString>

#include "core/scene/scene.h"

/// A file names its reference image, its pictures and its sounds relative to itself. An open scene names them in full,
/// so that they and the undo history stay right wherever the scene is saved.
namespace carom {

struct LevelCheck;

/// Of the reference image, and empty without one. `scenePath` is empty for a scene without a file.
QString fullImagePath(const Scene& scene, const QString& scenePath);
Scene withFullImagePath(Scene scene, const QString& scenePath);
/// What to write to `newPath`, for a scene that was at `scenePath`. What is built into Carom keeps its name.
Scene withRelativeImagePath(Scene scene, const QString& scenePath, const QString& newPath);

/// checkLevel, with a problem for each picture and sound that is no file, and with what is meant set aside.
LevelCheck checkSceneAt(const Scene& scene, const QString& scenePath, const std::stop_token& stop = {});

}  // namespace carom
