#include "core/analysis/check/barriers.h"

#include <array>

#include "core/scene/parts.h"
#include "core/scene/transform.h"

namespace carom::check {
namespace {

bool goesNowhere(const Motion& motion) {
    return motion.speed == 0 || (motion.kind == Motion::Kind::Flipper && motion.angle == 0) ||
           (!turnsOnPivot(motion) && motion.offset == Vec2{});
}

constexpr std::array sideSights{-60, -40, -20, 20, 40, 60};
/// A funnel blocks the others, and only a room blocks these.
constexpr std::array aheadSights{-7, 0, 7};
/// A wall that runs on past an opening blocks one of these fans.
constexpr std::array leftSights{0, -7, -20, -40, -60};
constexpr std::array rightSights{0, 7, 20, 40, 60};
/// One free sight of a fan may be a glimpse through another opening, so it takes two.
constexpr double mostBlockedOfView = 0.7;

}  // namespace

Scene barriersOf(Scene scene) {
    std::vector<std::shared_ptr<const Wall>> walls;
    for (const auto& wall : scene.walls.shared()) {
        // A border that is there already is made again below.
        if (wall->hits || scene.zones.find(wall->id)) {
            continue;
        }
        walls.push_back(wall);
        if (const bool stands = wall->motion && goesNowhere(*wall->motion); stands || wall->surfaceSpeed != 0) {
            const auto still = std::make_shared<Wall>(*wall);
            still->motion = stands ? std::nullopt : wall->motion;
            still->surfaceSpeed = 0;
            walls.back() = still;
        }
    }
    for (const Zone& zone : scene.zones) {
        if (zone.kind != Zone::Kind::Field) {
            const auto border = std::make_shared<Wall>();
            border->id = zone.id;
            border->layer = zone.layer;
            border->outline = zone.outline;
            border->outline.closed = !zone.outline.circle;
            border->motion = zone.motion && goesNowhere(*zone.motion) ? std::nullopt : zone.motion;
            walls.push_back(border);
        }
    }
    scene.walls = ObjectList<Wall>(std::move(walls));
    return scene;
}

Affine placementAt(const Motion& motion, double share) {
    if (!turnsOnPivot(motion)) {
        return Affine::translation(share * motion.offset);
    }
    // Short of a whole turn by an odd angle, so that even shares do not find a cross of blades in the same pose.
    constexpr double spinDegrees = 331;
    return Affine::rotation(share * (motion.kind == Motion::Kind::Spin ? spinDegrees : motion.angle), motion.pivot);
}

Scene frozenAt(const Scene& scene, double share, std::optional<Control> idle) {
    Scene frozen = scene;
    for (const Wall& wall : scene.walls) {
        if (wall.motion) {
            Wall& placed = frozen.walls.edit(wall.id);
            placed.motion.reset();
            const bool rests = wall.motion->kind == Motion::Kind::Flipper && wall.motion->control == idle;
            transform(placed, placementAt(*wall.motion, rests ? 0 : share));
        }
    }
    return frozen;
}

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
    const WallSet& wallSet = *obstacles_;
    const auto blocked = std::ranges::count_if(sights, [&](int degrees) {
        const Parabola sight{from, turned(ahead, portable::direction(degrees))};
        return wallSet.firstHit(sight, 2 * survey_.size, {.slack = survey_.rounding, .decks = {~0U}}).collider !=
               noCollider;
    });
    return static_cast<double>(blocked) / static_cast<double>(sights.size());
}

}  // namespace carom::check
