#include "core/analysis/check/barriers.h"

#include "core/scene/parts.h"
#include "core/scene/transform.h"

namespace carom::check {
namespace {

bool goesNowhere(const Motion& motion) {
    return motion.speed == 0 || (motion.kind == Motion::Kind::Flipper && motion.angle == 0) ||
           (!turnsOnPivot(motion) && motion.offset == Vec2{});
}

}  // namespace

Scene barriersOf(Scene scene) {
    std::vector<std::shared_ptr<const Wall>> walls;
    for (const auto& wall : scene.walls.shared()) {
        // A border that is there already is made again below.
        if (wall->hits || scene.zones.find(wall->id)) {
            continue;
        }
        walls.push_back(wall);
        if (wall->motion && goesNowhere(*wall->motion)) {
            const auto still = std::make_shared<Wall>(*wall);
            still->motion.reset();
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

}  // namespace carom::check
