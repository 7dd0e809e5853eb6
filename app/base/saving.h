#pragma once

#include <filesystem>
#include <string_view>

#include "core/io/file_error.h"
#include "core/scene/scene.h"

namespace carom {

/// Replaces a file whole or not at all, even if the power fails. It keeps the file's permissions, writes through
/// symbolic links and refuses a read-only file. Throws FileError.
void writeWholeFile(const std::filesystem::path& path, std::string_view bytes);

/// The same for a scene, which is refused if it has a fault.
void saveScene(const Scene& scene, const std::filesystem::path& path);

}  // namespace carom
