#pragma once

#include <string>

#include <QString>

/// A game's `next` is relative to its scene's file, also in an open scene, where the designer reads and types it.
namespace carom {

/// Empty where there is no `next`, or it is relative and the scene has no file.
QString nextLevelPath(const std::string& next, const QString& scenePath);
/// What names the same file for a scene that moves from `scenePath` to `newPath`.
std::string movedNextLevel(const std::string& next, const QString& scenePath, const QString& newPath);

}  // namespace carom
