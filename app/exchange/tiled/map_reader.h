#pragma once

#include "app/exchange/import.h"
#include "app/exchange/tiled/map_model.h"

namespace carom::tiled {

/// Reads a map with its tilesets and templates, and lists in `report` what it leaves out. Throws FileError.
Map readMap(std::string bytes, const std::filesystem::path& path, const ReadLinkedFile& readLinked,
            const std::stop_token& stop, Imported& report);

/// Such as: object 12 "gate"
std::string labelOf(const MapObject& object);

}  // namespace carom::tiled
