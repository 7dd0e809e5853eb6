#pragma once

#include <optional>

#include "app/exchange/import.h"

namespace carom {

enum class FileFormat { Carom, Svg, Tmx, Tmj, Png, Html };

/// By the file's ending, in any letter case. `.json` is a Tiled map, and `.svgz` a drawing.
std::optional<FileFormat> formatOf(const std::filesystem::path& path);
/// Whether the ending is that of a drawing or a map, and the file is not a scene that is named `.json`.
bool isImportable(const std::filesystem::path& path);

/// Reads a drawing or a map. Throws FileError or ImportStopped.
Imported importFile(const std::filesystem::path& path, const ImportOptions& options = {});

/// Writes a drawing or a map, whole or not at all. Throws FileError.
void exportFile(const Scene& scene, const std::filesystem::path& path, FileFormat format);

/// Reads the bytes of an SVG drawing, which messages call `fileName`. Throws FileError.
Imported parseSvg(std::string bytes, const std::string& fileName, const ImportOptions& options = {});

/// A drawing of the scene that parseSvg reads back.
std::string svgText(const Scene& scene);

/// Reads the bytes of a Tiled map, in XML or JSON. Its tilesets and templates are found from `path`. Throws FileError.
Imported parseTiled(std::string bytes, const std::filesystem::path& path, const ReadLinkedFile& readLinked,
                    const ImportOptions& options = {});

/// Each is a map of the scene that parseTiled reads back.
std::string tmxText(const Scene& scene);
std::string tmjText(const Scene& scene);

}  // namespace carom
