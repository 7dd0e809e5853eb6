#include <set>

#include "core/look/wall_looks.h"
#include "core/scene/bodies.h"

namespace carom::look {
namespace {

constexpr auto brickPaints = std::to_array<std::string_view>({"red", "orange", "yellow", "green", "blue", "purple"});

/// Bricks tell their toughness by colour, and where all are alike their rows make a rainbow.
class BrickPaints {
public:
    explicit BrickPaints(const Studio& studio) : unit_(studio.unit) {
        std::set<double> rows;
        for (const Wall& wall : studio.scene.walls) {
            if (wall.hits) {
                rows.insert(rowOf(wall));
                toughness_.insert(*wall.hits);
            }
        }
        rows_.assign(rows.begin(), rows.end());
    }

    std::string_view of(const Wall& wall) const {
        if (toughness_.size() > 1) {
            constexpr auto byHits = std::to_array<std::size_t>({4, 2, 0, 5});
            return brickPaints.at(byHits.at(static_cast<std::size_t>(std::clamp(wall.hits.value_or(1), 1, 4) - 1)));
        }
        const auto row = static_cast<std::size_t>(std::ranges::lower_bound(rows_, rowOf(wall)) - rows_.begin());
        return brickPaints.at(row * brickPaints.size() / std::max(rows_.size(), brickPaints.size()));
    }

private:
    double rowOf(const Wall& wall) const { return std::round(wall.outline.bounds().center().y / unit_); }

    double unit_;
    std::vector<double> rows_;
    std::set<int> toughness_;
};

WallLook::Role roleOfWall(const Studio& studio, const Wall& wall, bool isSolid) {
    using Role = WallLook::Role;
    if (!isSolid) {
        return (wall.outline.closed || wall.outline.circle) && !wall.oneWay ? Role::Room : Role::Rail;
    }
    if (wall.outline.circle) {
        const Coefficients law = studio.scene.coefficients(wall.surface);
        return law.kick > 0 || law.bounce > 1 ? Role::Bumper : Role::Peg;
    }
    return wall.motion && wall.motion->kind == Motion::Kind::Flipper ? Role::Flipper : Role::Block;
}

std::string_view usualWallPaint(const Wall& wall, WallLook::Role role) {
    if (role == WallLook::Role::Bumper) {
        return "red";
    }
    if (wall.motion || wall.score != 0) {
        return "accent";
    }
    if (wall.oneWay) {
        return "yellow";
    }
    return role == WallLook::Role::Peg || wall.surfaceSpeed != 0 ? "metal" : "wall";
}

}  // namespace

std::vector<WallLook> wallLooks(const Studio& studio, const Box& level) {
    const Scene& scene = studio.scene;
    std::vector<Id> solid = solidWalls(scene, scene.walls, level);
    std::ranges::sort(solid);
    const BrickPaints bricks(studio);
    std::vector<WallLook> looks;
    for (const Wall& wall : scene.walls) {
        if (!isShown(scene, wall) || !scene.isSimulated(wall)) {
            continue;
        }
        const WallLook::Role role = roleOfWall(studio, wall, std::ranges::binary_search(solid, wall.id));
        const std::string_view usual = wall.hits ? bricks.of(wall) : usualWallPaint(wall, role);
        WallLook look{&wall, role,
                      studio.coatOf(*wall.look, wall.surface, usual, role == WallLook::Role::Peg ? "metal" : "wall")};
        look.width = std::max(wall.thickness, (look.isSolid() ? 1.5 : 3) * studio.unit);
        if (look.coat.opacity() > 0) {
            looks.push_back(std::move(look));
        }
    }
    return looks;
}

}  // namespace carom::look
