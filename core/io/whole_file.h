#pragma once

#include <filesystem>
#include <string>

#include "core/io/file_error.h"

namespace carom {

std::string fileTooLargeText();
/// Translates the system's commonest words for a failed read or write.
std::string systemCauseText(const std::string& cause);

/// The bytes of a file or a pipe, up to limits::fileBytes. Throws FileError.
std::string readWholeFile(const std::filesystem::path& path);

}  // namespace carom
