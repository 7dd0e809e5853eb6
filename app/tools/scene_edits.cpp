#include "app/tools/scene_edits.h"

#include "core/scene/limits.h"

namespace carom {
namespace {

bool turnsOnPivot(const Wall& wall) {
    return wall.motion && (wall.motion->kind == Motion::Kind::Spin || wall.motion->kind == Motion::Kind::Flipper);
}

std::size_t pointCount(const Outline& outline) {
    return outline.circle ? 1 : outline.nodes.size();
}

/// Around the coordinates that a move changes.
Box coordinateBounds(const Scene& scene, const Selection& objects) {
    Box box;
    for (const Id id : objects) {
        if (const Wall* wall = scene.walls.find(id)) {
            for (const Node& node : wall->outline.nodes) {
                box = box.with(node.point);
            }
            box = wall->outline.circle ? box.with(wall->outline.circle->center) : box;
            box = turnsOnPivot(*wall) ? box.with(wall->motion->pivot) : box;
        } else if (const Ball* ball = scene.balls.find(id)) {
            box = box.with(ball->position);
        }
    }
    return box;
}

/// Each sum is clamped as well, because it may round past the limit.
void translateWall(Wall& wall, Vec2 offset) {
    for (Node& node : wall.outline.nodes) {
        node.point = clampedToLimits(node.point + offset);
    }
    if (wall.outline.circle) {
        wall.outline.circle->center = clampedToLimits(wall.outline.circle->center + offset);
    }
    if (wall.motion && turnsOnPivot(wall)) {
        wall.motion->pivot = clampedToLimits(wall.motion->pivot + offset);
    }
}

}  // namespace

Vec2 clampedToLimits(Vec2 point) {
    return {std::clamp(point.x, -limits::coordinate, limits::coordinate),
            std::clamp(point.y, -limits::coordinate, limits::coordinate)};
}

bool hasRoomFor(const Scene& scene, std::size_t points, std::size_t balls) {
    // Each new object takes an id, and is a ball or has at least one point.
    if (scene.largestId() + static_cast<Id>(points + balls) > limits::id) {
        return false;
    }
    for (const Wall& wall : scene.walls) {
        points += pointCount(wall.outline);
    }
    for (const Zone& zone : scene.zones) {
        points += pointCount(zone.outline);
    }
    balls += scene.balls.size();
    for (const Launcher& launcher : scene.launchers) {
        balls += static_cast<std::size_t>(launcher.count);
    }
    return points <= limits::points && balls <= limits::balls;
}

void translateObjects(Scene& scene, const Selection& objects, Vec2 offset) {
    const Box box = coordinateBounds(scene, objects);
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        offset.*axis =
            std::min(std::max(offset.*axis, -limits::coordinate - box.low.*axis), limits::coordinate - box.high.*axis);
    }
    for (const Id id : objects) {
        if (scene.walls.find(id)) {
            translateWall(scene.walls.edit(id), offset);
        } else if (scene.balls.find(id)) {
            Ball& ball = scene.balls.edit(id);
            ball.position = clampedToLimits(ball.position + offset);
        }
    }
}

Selection duplicateObjects(Scene& scene, const Selection& objects, Vec2 offset) {
    std::size_t points = 0;
    std::size_t balls = 0;
    for (const Id id : objects) {
        const Wall* wall = scene.walls.find(id);
        points += wall ? pointCount(wall->outline) : 0;
        balls += scene.balls.find(id) ? 1 : 0;
    }
    if (!hasRoomFor(scene, points, balls)) {
        return {};
    }
    std::vector<Id> ids;
    for (const Id id : objects) {
        if (const Wall* wall = scene.walls.find(id)) {
            ids.push_back(scene.add(*wall));
        } else if (const Ball* ball = scene.balls.find(id)) {
            ids.push_back(scene.add(*ball));
        }
    }
    Selection copies(std::move(ids));
    translateObjects(scene, copies, offset);
    return copies;
}

void removeObjects(Scene& scene, const Selection& objects) {
    forEachObjectList(
        [&](auto list) { (scene.*list).removeIf([&](const Object& object) { return objects.contains(object.id); }); });
    std::erase_if(scene.inputs, [&](const Input& input) { return objects.contains(input.ball); });
    std::erase_if(scene.expect, [&](const Expectation& shot) {
        return objects.contains(shot.ball) || objects.contains(shot.launcher) || objects.contains(shot.zone);
    });
}

}  // namespace carom
