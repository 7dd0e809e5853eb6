#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "core/scene/scene.h"

namespace carom {

/// A file that cannot be read or written. The message names the file and the cause, and is fit to show to a user.
class FileError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct LoadedScene {
    Scene scene;
    std::vector<std::string> warnings;
};

/// Reads the bytes of a .carom file, which messages call `fileName`. Throws FileError.
LoadedScene parseScene(std::string_view bytes, const std::string& fileName);
/// Throws FileError.
LoadedScene loadScene(const std::filesystem::path& path);

std::string sceneText(const Scene& scene);
/// Replaces the file whole or not at all. Throws FileError.
void saveScene(const Scene& scene, const std::filesystem::path& path);

}  // namespace carom
