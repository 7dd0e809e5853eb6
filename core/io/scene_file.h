#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "core/io/file_error.h"
#include "core/scene/scene.h"

namespace carom {

struct LoadedScene {
    Scene scene;
    /// Each names the file and the place.
    std::vector<std::string> warnings;
};

/// Reads the bytes of a .carom file, which messages call `fileName`. Throws FileError.
LoadedScene parseScene(std::string_view bytes, const std::string& fileName);
/// Throws FileError.
LoadedScene loadScene(const std::filesystem::path& path);

/// Whether a file holds comments, which sceneText() has no place for. False for one that cannot be read.
bool holdsComments(const std::filesystem::path& path);

std::string sceneText(const Scene& scene);
/// The text to save as `fileName`. Throws FileError for a scene with a fault.
std::string checkedSceneText(const Scene& scene, const std::string& fileName);

}  // namespace carom
