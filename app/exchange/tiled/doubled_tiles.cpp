#include "app/exchange/tiled/doubled_tiles.h"

#include <algorithm>
#include <tuple>

namespace carom::tiled {
namespace {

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
