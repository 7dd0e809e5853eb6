#include "tests/support/scene_builder.h"

namespace carom::test {
namespace {

Wall wallOf(Outline outline, const Surface& made) {
    Wall wall;
    wall.outline = std::move(outline);
    wall.surface = made;
    return wall;
}

}  // namespace

Surface surface(double bounce, double friction) {
    return {.bounce = bounce, .friction = friction};
}

Wall chain(std::vector<Node> nodes, const Surface& made) {
    return wallOf({.nodes = std::move(nodes)}, made);
}

Wall loop(std::vector<Node> nodes, const Surface& made) {
    return wallOf({.nodes = std::move(nodes), .closed = true}, made);
}

Wall segment(Vec2 from, Vec2 to, const Surface& made) {
    return chain({{from}, {to}}, made);
}

Wall box(double width, double height, const Surface& made) {
    return wallOf(Outline::rectangle({{0, 0}, {width, height}}), made);
}

Wall ring(Vec2 center, double radius, const Surface& made) {
    return wallOf(Outline::ring(center, radius), made);
}

Ball ball(Vec2 position, Vec2 velocity, double radius, const Surface& made) {
    Ball result;
    result.position = position;
    result.velocity = velocity;
    result.radius = radius;
    result.surface = made;
    return result;
}

Scene sceneOf(const std::vector<Wall>& walls, const std::vector<Ball>& balls, double gravity) {
    Scene scene;
    scene.world.gravity = {0, gravity};
    scene.world.ballsCollide = false;
    for (const Ball& each : balls) {
        scene.add(each);
    }
    for (const Wall& each : walls) {
        scene.add(each);
    }
    return scene;
}

Scene colliding(Scene scene) {
    scene.world.ballsCollide = true;
    return scene;
}

Wall moving(Wall wall, const Motion& motion) {
    wall.motion = motion;
    return wall;
}

Zone zoneOf(Zone::Kind kind, Outline outline) {
    Zone zone;
    zone.kind = kind;
    zone.outline = std::move(outline);
    return zone;
}

std::vector<BallSample> ballsAt(const Scene& scene, double time) {
    Simulation simulation(scene);
    simulation.advanceTo(time);
    return simulation.balls();
}

std::vector<Impact> impactsUntil(const Scene& scene, double time) {
    std::vector<Impact> impacts;
    Simulation(scene).advanceTo(time, [&](const Impact& impact) { impacts.push_back(impact); });
    return impacts;
}

}  // namespace carom::test
