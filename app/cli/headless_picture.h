#pragma once

#include <filesystem>

namespace carom {
struct PictureOptions;
struct Scene;
}  // namespace carom

namespace carom::cli {

/// savePicture, for a program that has no application object. Throws FileError.
void savePictureWithoutDisplay(const Scene& scene, const PictureOptions& options, const std::filesystem::path& path);

}  // namespace carom::cli
