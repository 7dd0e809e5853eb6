#include "core/analysis/check/outlook.h"

#include <array>

#include "core/scene/limits.h"
#include "core/sim/tolerances.h"

namespace carom::check {
namespace {

constexpr std::array sightDegrees{-60, -40, -20, 0, 20, 40, 60};

Level obstaclesOf(Scene scene) {
    for (const Zone& zone : scene.zones) {
        if (zone.kind != Zone::Kind::Field) {
            Wall border;
            border.layer = zone.layer;
            border.outline = zone.outline;
            scene.add(border);
        }
    }
    return Level(scene);
}

}  // namespace

bool Outlook::leadsOutside(Vec2 middle, Vec2 along) {
    const Vec2 ahead = leftNormal(normalized(along));
    const auto [fewer, more] = std::minmax({blockedSights(middle, ahead), blockedSights(middle, -ahead)});
    return fewer == 0 && 2 * more > std::ssize(sightDegrees);
}

int Outlook::blockedSights(Vec2 from, Vec2 ahead) {
    if (!obstacles_) {
        obstacles_ = obstaclesOf(scene_);
    }
    const Level& level = *obstacles_;
    return static_cast<int>(std::ranges::count_if(sightDegrees, [&](int degrees) {
        const Parabola sight{from, turned(ahead, portable::direction(degrees))};
        return level.firstHit(sight, 4 * limits::coordinate, {0, tolerance::slack}).collider != noCollider;
    }));
}

}  // namespace carom::check
