#pragma once

#include "app/exchange/tiled/map_model.h"

namespace carom::tiled {

/// Each writes a map from mapOfScene.
std::string xmlOfMap(const Map& map);
std::string jsonOfMap(const Map& map);

}  // namespace carom::tiled
