#include "app/exchange/tiled/solid_tiles.h"

#include <algorithm>
#include <tuple>

#include <QRegularExpression>

#include "app/exchange/tiled/properties.h"
#include "app/exchange/tiled/shapes.h"

namespace carom::tiled {
namespace {

struct LayerCensus {
    bool plain = false;
    bool shaped = false;
    bool marked = false;
    bool makesWalls = false;
    /// Around the places of its tiles.
    Box used{};
    double cells = 0;

    bool fills(Vec2 size) const { return cells > 0 && cells >= size.x * size.y; }

    void count(const Cell& cell) {
        const Tile* tile = tileOf(cell);
        if (cell.tileset && !(tile && tile->collides == false)) {
            marked = marked || cell.tileset->marksSolidTiles;
            const bool hasShapes = tile && !tile->collisionShapes.empty();
            shaped = shaped || hasShapes;
            plain = plain || (!hasShapes && !(tile && tile->collides));
            makesWalls = true;
        }
    }
};

LayerCensus censusOf(const MapLayer& layer, const Map& map, const std::stop_token& stop) {
    LayerCensus census;
    std::uint32_t last = 0;
    forEachPlacedTile(layer, [&](std::uint32_t globalId, Vec2 place) {
        throwIfStopped(stop);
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

bool isNamed(const MapLayer& layer, const QRegularExpression& words) {
    return QString::fromStdString(layer.name).contains(words);
}

bool isNamedAsScenery(const MapLayer& layer) {
    static const QRegularExpression scenery(
        R"((?i)back[ _-]?(ground|drop)|^bg(?![a-z])|d[eé][ck]or|scenery|(?<!\p{L})(de[ck]o|fond|fondo|fundo|sfondo|фон)(?!\p{L}))"
        "|hintergrund|arri[eè]re[ _-]?plan|декор|배경|장식|背景|装飾|装饰|裝飾");
    return isNamed(layer, scenery);
}

/// Null for a layer that may be the level itself.
Message whyScenery(const MapLayer& layer, bool fillsTheMap) {
    if (fillsTheMap) {
        return translate("Files", "its tiles fill the whole map, so they are taken as a background and are not solid");
    }
    if (layer.hasParallax) {
        return translate("Files", "it scrolls at its own speed, so its tiles are taken as scenery and are not solid");
    }
    return isNamedAsScenery(layer) ? translate("Files", "by its name, its tiles are taken as scenery and are not solid")
                                   : nullptr;
}

/// Of a tile's side: a box drawn by hand misses the grid by this much.
constexpr double handSlack = 0.2;
/// Of a box's area.
constexpr double filledShare = 0.8;

struct TileBox {
    Box box;
    std::size_t place = 0;

    auto corners() const { return std::tuple(box.low.x, box.low.y, box.high.x, box.high.y); }
};

bool isUprightBox(const Outline& outline) {
    const Box box = outline.bounds();
    return outline.closed && outline.nodes.size() == 4 && std::ranges::all_of(outline.nodes, [&box](const Node& node) {
               return node.bulge == 0 && (node.point.x == box.low.x || node.point.x == box.high.x) &&
                      (node.point.y == box.low.y || node.point.y == box.high.y);
           });
}

/// A wall that has nothing to lose gives way to any other in its place.
bool isRepeatOf(const Wall& wall, const Wall& other) {
    Wall copy = wall;
    copy.layer = other.layer;
    return wall.outline == other.outline && (copy == other || copy == Wall{{.layer = other.layer}, wall.outline});
}

/// The tiles within a box, if they fill it. A box around a whole room is not their outline.
std::vector<std::size_t> tilesFilling(const Box& box, const std::vector<TileBox>& tiles, double widest) {
    const auto left = [](const TileBox& tile) { return tile.box.low.x; };
    std::vector<std::size_t> within;
    double area = 0;
    const TileBox* last = nullptr;
    for (auto tile = std::ranges::lower_bound(tiles, box.low.x - handSlack * widest, {}, left);
         tile != tiles.end() && left(*tile) < box.high.x; ++tile) {
        if (box.widened(handSlack * tile->box.longerSide()).contains(tile->box)) {
            within.push_back(tile->place);
            area += last && last->box == tile->box ? 0 : tile->box.size().x * tile->box.size().y;
            last = &*tile;
        }
    }
    return area >= filledShare * box.size().x * box.size().y ? within : std::vector<std::size_t>();
}

}  // namespace

std::optional<bool> layerCollides(const MapLayer& layer) {
    // A word may also start with a capital, as in TreesNoCollision.
    static const QRegularExpression passable(
        R"(((?<!\p{L})|(?<=\p{Ll})(?=\p{Lu}))(?i:no|non|not|un|without|keine?|ohne|sans|sin|sem)[ _-]*(?i:[ck]oll?i[sdz]|solid))"
        R"(|(?i:colli[sd]\w*?[ _-]*(less|free|off|none)(?!\p{L})|без[ _-]*коллиз)|[비무]충돌|충돌[ _-]*(없|안[ _-]*[함됨]))");
    static const QRegularExpression solid("(?i)[ck]olli[sd]|colisi[oó]n|colis[aã]o|коллиз|충돌");
    if (const std::optional<bool> said = saysItCollides(layer.properties)) {
        return said;
    }
    if (isNamed(layer, passable)) {
        return false;
    }
    return isNamed(layer, solid) ? std::optional(true) : std::nullopt;
}

std::vector<PlainTiles> surveyPlainTiles(const Map& map, const std::stop_token& stop) {
    std::vector<LayerCensus> censuses;
    censuses.reserve(map.layers.size());
    for (const MapLayer& layer : map.layers) {
        censuses.push_back(censusOf(layer, map, stop));
    }
    const Vec2 extent = extentOf(map, censuses);
    const bool hasShapes = std::ranges::any_of(censuses, &LayerCensus::shaped);
    const bool hasMarks = std::ranges::any_of(censuses, &LayerCensus::marked);
    // A map of nothing but scenery would come in empty.
    bool hasForeground = false;
    bool hasCollisionLayer = false;
    for (std::size_t i = 0; i < censuses.size(); ++i) {
        const MapLayer& layer = map.layers[i];
        const bool counts = censuses[i].makesWalls && layer.visible && layerCollides(layer) != false;
        hasForeground = hasForeground || (counts && !whyScenery(layer, censuses[i].fills(extent)));
        hasCollisionLayer = hasCollisionLayer || (counts && layerCollides(layer) == true);
    }
    std::vector<PlainTiles> survey(censuses.size());
    for (std::size_t i = 0; i < censuses.size(); ++i) {
        survey[i].present = censuses[i].plain;
        survey[i].isBesideCollisions =
            hasCollisionLayer && !layerCollides(map.layers[i]) && isNamedAsScenery(map.layers[i]);
        Message& why = survey[i].whyNotSolid;
        if (const std::optional<bool> said = layerCollides(map.layers[i])) {
            why = *said ? nullptr : translate("Files", "it says that it does not collide, so its tiles are not solid");
        } else if (hasShapes) {
            why =
                translate("Files", "tiles without collision shapes are not solid, since other tiles have such shapes");
        } else if (hasMarks) {
            why = translate("Files", "tiles that do not say that they collide are not solid, since other tiles say so");
        } else if (hasCollisionLayer) {
            why = translate("Files", "its tiles are not solid, since another layer holds the collisions");
        } else if (hasForeground) {
            why = whyScenery(map.layers[i], censuses[i].fills(extent));
        }
    }
    return survey;
}

std::vector<bool> findDoubledTiles(const std::vector<AnyObject>& objects, const std::vector<WallSource>& sources,
                                   const std::stop_token& stop) {
    const auto wallAt = [&objects](std::size_t place) -> const Wall& { return std::get<Wall>(objects[place]); };
    std::vector<TileBox> tiles;
    double widest = 0;
    for (std::size_t i = 0; i < objects.size(); ++i) {
        if (sources[i] == WallSource::Tile) {
            tiles.push_back({wallAt(i).outline.bounds(), i});
            widest = std::max(widest, tiles.back().box.longerSide());
        }
    }
    std::ranges::stable_sort(tiles, {}, &TileBox::corners);
    std::vector<bool> doubled(objects.size());
    for (std::size_t i = 1, kept = 0; i < tiles.size(); ++i) {
        if (isRepeatOf(wallAt(tiles[i].place), wallAt(tiles[kept].place))) {
            doubled[tiles[i].place] = true;
        } else {
            doubled[tiles[kept].place] = isRepeatOf(wallAt(tiles[kept].place), wallAt(tiles[i].place));
            kept = i;
        }
    }
    std::erase_if(tiles, [&](const TileBox& tile) { return !isUprightBox(wallAt(tile.place).outline); });
    for (std::size_t i = 0; i < objects.size(); ++i) {
        throwIfStopped(stop);
        if (sources[i] == WallSource::DrawnObject && isUprightBox(wallAt(i).outline)) {
            for (const std::size_t place : tilesFilling(wallAt(i).outline.bounds(), tiles, widest)) {
                doubled[place] = true;
            }
        }
    }
    return doubled;
}

}  // namespace carom::tiled
