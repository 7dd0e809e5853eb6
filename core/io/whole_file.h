#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/io/file_error.h"

namespace carom {

/// The bytes of a file or a pipe, up to limits::fileBytes. Throws FileError.
std::string readWholeFile(const std::filesystem::path& path);

/// Replaces a file whole or not at all, even if the power fails. It keeps the file's permissions, writes through
/// symbolic links and refuses a read-only file. Throws FileError.
void writeWholeFile(const std::filesystem::path& path, std::string_view bytes);

}  // namespace carom
