#pragma once

#include <cstdint>
#include <deque>

#include "app/base/typed_properties.h"

/// What a Tiled map says, in neither syntax.
namespace carom::tiled {

/// Each key occurs once.
using Properties = std::vector<TypedProperty>;

enum class Shape { Rectangle, Ellipse, Capsule, Polygon, Polyline, Point, Text, Tile, Unknown };

struct Figure {
    Shape shape = Shape::Rectangle;
    Vec2 position{};
    Vec2 size{};
    /// From `position`.
    std::vector<Vec2> points{};
    /// Degrees about `position`.
    double rotation = 0;
};

struct Tileset;

/// A placed tile. The top bits of its global id are its flips.
struct Cell {
    static constexpr std::uint32_t flippedX = 1U << 31U;
    static constexpr std::uint32_t flippedY = 1U << 30U;
    static constexpr std::uint32_t flippedDiagonally = 1U << 29U;
    static constexpr std::uint32_t idBits = (1U << 28U) - 1;

    /// Null where no tileset has the tile.
    const Tileset* tileset = nullptr;
    std::uint32_t id = 0;
    std::uint32_t flips = 0;
};

struct MapObject : Figure {
    int id = 0;
    std::string name{};
    std::string className{};
    bool visible = true;
    Cell cell{};
    Properties properties{};
};

struct Tile {
    /// Zero unless it has an image of its own.
    Vec2 size{};
    std::string className{};
    Properties properties{};
    std::vector<MapObject> collisionShapes{};
    /// What its properties say, if anything.
    std::optional<bool> collides{};
};

struct Tileset {
    /// Zero where it is not known.
    Vec2 tileSize{};
    Vec2 offset{};
    /// Where a tile object's position lies within it, as shares of its size.
    Vec2 alignment{0, 1};
    bool drawnAtGridSize = false;
    bool keepsAspect = false;
    Properties properties{};
    std::map<std::uint32_t, Tile> tiles{};
    /// Some of its tiles say that they collide.
    bool marksSolidTiles = false;
};

/// Tilesets by their first global id.
struct TilesetIndex {
    std::map<std::uint32_t, const Tileset*> byFirstId{};

    Cell cell(std::uint32_t globalId) const {
        const std::uint32_t id = globalId & Cell::idBits;
        auto found = byFirstId.upper_bound(id);
        if (found == byFirstId.begin()) {
            return {};
        }
        --found;
        return {found->second, id - found->first, globalId & ~Cell::idBits};
    }
};

struct Chunk {
    /// In cells.
    Vec2 corner{};
    std::size_t width = 0;
    std::vector<std::uint32_t> globalIds{};
};

/// A layer of tiles or of objects, with what it inherits from its groups.
struct MapLayer {
    std::string name{};
    bool visible = true;
    bool hasParallax = false;
    Vec2 offset{};
    Properties properties{};
    std::vector<Chunk> chunks{};
    std::vector<MapObject> objects{};
    /// Only the writer uses these two. The colour is that of its objects, or empty.
    double opacity = 1;
    std::string color{};
};

struct Map {
    /// In cells. It means nothing on an infinite map.
    Vec2 size{};
    bool infinite = false;
    Vec2 grid{};
    Properties properties{};
    /// Owns what cells point to, so a map may be moved but not copied.
    std::deque<Tileset> tilesets{};
    TilesetIndex index{};
    std::vector<MapLayer> layers{};
    /// Only the writer uses it.
    std::size_t nextObjectId = 1;
};

}  // namespace carom::tiled
