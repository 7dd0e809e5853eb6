#pragma once

#include "app/exchange/carried_keys.h"
#include "app/exchange/import.h"
#include "app/exchange/tiled/map_model.h"
#include "core/text/message.h"

namespace carom::tiled {

/// Calls visit(globalId, place in cells) for each tile of a layer.
template <class Visit>
void forEachPlacedTile(const MapLayer& layer, Visit visit) {
    for (const Chunk& chunk : layer.chunks) {
        for (std::size_t i = 0; i < chunk.globalIds.size(); ++i) {
            if ((chunk.globalIds[i] & Cell::idBits) != 0) {
                const std::size_t row = i / chunk.width;
                visit(chunk.globalIds[i],
                      chunk.corner + Vec2{static_cast<double>(i % chunk.width), static_cast<double>(row)});
            }
        }
    }
}

/// About the tiles of one layer that have no collision shapes, and do not say whether they collide.
struct PlainTiles {
    bool present = false;
    /// Null where they are solid unless the user says otherwise.
    Message whyNotSolid = nullptr;
    /// The layer is named as scenery and another holds the collisions, so not even its drawn shapes are solid.
    bool isBesideCollisions = false;
};

/// What a layer's properties or else its name say, if anything.
std::optional<bool> layerCollides(const MapLayer& layer);

/// One for each layer.
std::vector<PlainTiles> surveyPlainTiles(const Map& map, const std::stop_token& stop);

enum class WallSource { Other, Tile, DrawnObject };

/// Flags the tiles' walls that repeat another wall: one of the same shape and make, or a drawn box that they fill.
/// `sources` has one entry for each object.
std::vector<bool> findDoubledTiles(const std::vector<AnyObject>& objects, const std::vector<WallSource>& sources,
                                   const std::stop_token& stop);

}  // namespace carom::tiled
