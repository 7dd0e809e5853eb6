#include "core/analysis/check/outlook.h"

#include <array>

#include "core/analysis/check/barriers.h"

namespace carom::check {
namespace {

constexpr std::array sideSights{-60, -40, -20, 20, 40, 60};
/// A funnel blocks the others, and only a room blocks these.
constexpr std::array aheadSights{-7, 0, 7};
/// A wall that runs on past an opening blocks one of these fans.
constexpr std::array leftSights{0, -7, -20, -40, -60};
constexpr std::array rightSights{0, 7, 20, 40, 60};
/// One free sight of a fan may be a glimpse through another opening, so it takes two.
constexpr double mostBlockedOfView = 0.7;

}  // namespace

bool Outlook::leadsOutside(Vec2 middle, Vec2 along) {
    const Vec2 ahead = leftNormal(normalized(along));
    const auto looksOut = [&](Vec2 way) {
        return (blockedShare(middle, way, leftSights) == 0 || blockedShare(middle, way, rightSights) == 0) &&
               blockedShare(middle, -way, aheadSights) > 0.5 && blockedShare(middle, -way, sideSights) >= 0.5;
    };
    return looksOut(ahead) || looksOut(-ahead);
}

bool Outlook::seesOutside(Vec2 middle, Vec2 along) {
    const Vec2 ahead = leftNormal(normalized(along));
    return std::ranges::any_of(std::array{ahead, -ahead}, [&](Vec2 way) {
        return blockedShare(middle, way, leftSights) < mostBlockedOfView ||
               blockedShare(middle, way, rightSights) < mostBlockedOfView;
    });
}

double Outlook::blockedShare(Vec2 from, Vec2 ahead, std::span<const int> sights) {
    if (!obstacles_) {
        obstacles_.emplace(barriersOf(survey_.scene));
    }
    const Level& level = *obstacles_;
    const auto blocked = std::ranges::count_if(sights, [&](int degrees) {
        const Parabola sight{from, turned(ahead, portable::direction(degrees))};
        return level.firstHit(sight, 2 * survey_.size, {0, survey_.rounding}).collider != noCollider;
    });
    return static_cast<double>(blocked) / static_cast<double>(sights.size());
}

}  // namespace carom::check
