#include "core/analysis/check/outlook.h"

#include <array>

#include "core/scene/limits.h"
#include "core/sim/tolerances.h"

namespace carom::check {
namespace {

constexpr std::array sideSights{-60, -40, -20, 20, 40, 60};
/// A funnel blocks the others, and only a room blocks these.
constexpr std::array aheadSights{-7, 0, 7};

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
    const auto looksOut = [&](Vec2 way) {
        return blockedShare(middle, way, aheadSights) == 0 && blockedShare(middle, way, sideSights) == 0 &&
               blockedShare(middle, -way, aheadSights) > 0.5 && blockedShare(middle, -way, sideSights) >= 0.5;
    };
    return looksOut(ahead) || looksOut(-ahead);
}

double Outlook::blockedShare(Vec2 from, Vec2 ahead, std::span<const int> sights) {
    if (!obstacles_) {
        obstacles_ = obstaclesOf(scene_);
    }
    const Level& level = *obstacles_;
    const auto blocked = std::ranges::count_if(sights, [&](int degrees) {
        const Parabola sight{from, turned(ahead, portable::direction(degrees))};
        return level.firstHit(sight, 4 * limits::coordinate, {0, tolerance::slack}).collider != noCollider;
    });
    return static_cast<double>(blocked) / static_cast<double>(sights.size());
}

}  // namespace carom::check
