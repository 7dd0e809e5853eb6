#include "app/exchange/tiled/solid_tiles.h"

#include <algorithm>

#include "app/exchange/tiled/shapes.h"

namespace carom::tiled {
namespace {

struct LayerCensus {
    bool plain = false;
    bool shaped = false;
    bool makesWalls = false;
    /// Around the places of its tiles.
    Box used{};
    double cells = 0;

    bool fills(Vec2 size) const { return cells > 0 && cells >= size.x * size.y; }

    void count(const Cell& cell) {
        const Tile* tile = tileOf(cell);
        if (cell.tileset) {
            (tile && !tile->collisionShapes.empty() ? shaped : plain) = true;
            makesWalls = true;
        }
    }
};

LayerCensus censusOf(const MapLayer& layer, const Map& map) {
    LayerCensus census;
    std::uint32_t last = 0;
    forEachPlacedTile(layer, [&](std::uint32_t globalId, Vec2 place) {
        if (globalId != last) {
            census.count(map.index.cell(last = globalId));
        }
        census.used = census.used.with(place);
        ++census.cells;
    });
    for (const MapObject& object : layer.objects) {
        census.count(object.shape == Shape::Tile ? object.cell : Cell());
        census.makesWalls = census.makesWalls || !whyNoOutline(object);
    }
    return census;
}

/// In cells. An infinite map reaches as far as the tiles of all its layers.
Vec2 extentOf(const Map& map, const std::vector<LayerCensus>& censuses) {
    Box used;
    for (const LayerCensus& census : censuses) {
        used = used.with(census.used);
    }
    const Vec2 reach = used.isEmpty() ? Vec2{} : used.size() + Vec2{1, 1};
    return map.infinite ? reach : Vec2{std::max(map.size.x, reach.x), std::max(map.size.y, reach.y)};
}

}  // namespace

std::vector<PlainTiles> surveyPlainTiles(const Map& map) {
    std::vector<LayerCensus> censuses;
    censuses.reserve(map.layers.size());
    for (const MapLayer& layer : map.layers) {
        censuses.push_back(censusOf(layer, map));
    }
    const Vec2 extent = extentOf(map, censuses);
    const bool hasShapes = std::ranges::any_of(censuses, &LayerCensus::shaped);
    // A map of nothing but scenery would come in empty.
    bool hasForeground = false;
    for (std::size_t i = 0; i < censuses.size(); ++i) {
        hasForeground =
            hasForeground || (censuses[i].makesWalls && !censuses[i].fills(extent) && !map.layers[i].hasParallax);
    }
    std::vector<PlainTiles> survey(censuses.size());
    for (std::size_t i = 0; i < censuses.size(); ++i) {
        survey[i].present = censuses[i].plain;
        if (hasShapes) {
            survey[i].whyNotSolid = "tiles without collision shapes are not solid, since other tiles have such shapes";
        } else if (hasForeground && censuses[i].fills(extent)) {
            survey[i].whyNotSolid = "its tiles fill the whole map, so they are taken as a background and are not solid";
        } else if (hasForeground && map.layers[i].hasParallax) {
            survey[i].whyNotSolid = "it scrolls at its own speed, so its tiles are taken as scenery and are not solid";
        }
    }
    return survey;
}

}  // namespace carom::tiled
