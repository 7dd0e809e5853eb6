#include "app/exchange/tiled/solid_tiles.h"

#include <algorithm>

#include "app/exchange/tiled/shapes.h"

namespace carom::tiled {
namespace {

struct LayerCensus {
    bool plain = false;
    bool shaped = false;
    bool coversMap = false;
    bool makesWalls = false;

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
    Box used;
    double cells = 0;
    std::uint32_t last = 0;
    forEachPlacedTile(layer, [&](std::uint32_t globalId, Vec2 place) {
        if (globalId != last) {
            census.count(map.index.cell(last = globalId));
        }
        used = used.with(place);
        ++cells;
    });
    census.coversMap =
        cells > 0 && cells >= map.size.x * map.size.y && cells >= (used.size().x + 1) * (used.size().y + 1);
    for (const MapObject& object : layer.objects) {
        census.count(object.shape == Shape::Tile ? object.cell : Cell());
        census.makesWalls = census.makesWalls || !whyNoOutline(object);
    }
    return census;
}

}  // namespace

std::vector<PlainTiles> surveyPlainTiles(const Map& map) {
    std::vector<LayerCensus> censuses;
    censuses.reserve(map.layers.size());
    for (const MapLayer& layer : map.layers) {
        censuses.push_back(censusOf(layer, map));
    }
    const bool hasShapes = std::ranges::any_of(censuses, &LayerCensus::shaped);
    // A map of nothing but scenery would come in empty.
    bool hasForeground = false;
    for (std::size_t i = 0; i < censuses.size(); ++i) {
        hasForeground =
            hasForeground || (censuses[i].makesWalls && !censuses[i].coversMap && !map.layers[i].hasParallax);
    }
    std::vector<PlainTiles> survey(censuses.size());
    for (std::size_t i = 0; i < censuses.size(); ++i) {
        survey[i].present = censuses[i].plain;
        if (hasShapes) {
            survey[i].whyNotSolid = "tiles without collision shapes are not solid, since other tiles have such shapes";
        } else if (hasForeground && censuses[i].coversMap) {
            survey[i].whyNotSolid = "its tiles fill the whole map, so they are taken as a background and are not solid";
        } else if (hasForeground && map.layers[i].hasParallax) {
            survey[i].whyNotSolid = "it scrolls at its own speed, so its tiles are taken as scenery and are not solid";
        }
    }
    return survey;
}

}  // namespace carom::tiled
