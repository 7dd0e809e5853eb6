#pragma once

#include "app/exchange/carried_keys.h"

namespace carom::tiled {

enum class WallSource { Other, Tile, DrawnObject };

/// Flags the tiles' walls that repeat another wall: one of the same shape and make, or a drawn box that they fill.
/// `sources` has one entry for each object.
std::vector<bool> findDoubledTiles(const std::vector<AnyObject>& objects, const std::vector<WallSource>& sources,
                                   const std::stop_token& stop);

}  // namespace carom::tiled
