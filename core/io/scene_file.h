#pragma once

#include <filesystem>
#include <optional>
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
/// Why the reader would refuse this scene, as in "walls[3].friction: 1.5 is outside 0 to 1"; nothing for a valid one.
/// It costs as much as writing and reading the scene.
std::optional<std::string> findSceneFault(const Scene& scene);
/// The text to save as `fileName`. Throws FileError for a scene with a fault.
std::string checkedSceneText(const Scene& scene, const std::string& fileName);

}  // namespace carom
