#pragma once

#include <optional>

#include "app/exchange/import.h"

namespace carom {

enum class FileFormat { Carom, Svg, Tmx, Tmj, Png };

/// By the file's ending, in any letter case. `.json` is a Tiled map, and `.svgz` a drawing.
std::optional<FileFormat> formatOf(const std::filesystem::path& path);
/// Whether the ending is that of a drawing or a map, and the file is not a scene that is named `.json`.
bool isImportable(const std::filesystem::path& path);

/// Reads a drawing or a map. Throws FileError or ImportStopped.
Imported importFile(const std::filesystem::path& path, const ImportOptions& options = {});

/// Writes a drawing or a map, whole or not at all. Throws FileError.
void exportFile(const Scene& scene, const std::filesystem::path& path, FileFormat format);

}  // namespace carom
