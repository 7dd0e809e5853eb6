#pragma once

#include "app/exchange/import.h"

namespace carom {

/// Reads the bytes of a Tiled map, in XML or JSON. Its tilesets and templates are found from `path`. Throws FileError.
Imported parseTiled(std::string bytes, const std::filesystem::path& path, const ReadLinkedFile& readLinked,
                    const ImportOptions& options = {});

/// Each is a map of the scene that parseTiled reads back.
std::string tmxText(const Scene& scene);
std::string tmjText(const Scene& scene);

}  // namespace carom
