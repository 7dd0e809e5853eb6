#pragma once

#include "app/exchange/import.h"
#include "app/exchange/tiled/map_model.h"

namespace carom::tiled {

/// Fills in the scene and the layers. Throws FileError, which names `fileName`.
void importMap(const Map& map, const std::string& fileName, const ImportOptions& options, Imported& imported);

}  // namespace carom::tiled
