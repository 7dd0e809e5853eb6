#pragma once

#include <vector>

#include "core/sim/simulation.h"

/// Short ways to write a scene and run it.
namespace carom::test {

inline constexpr double earthGravity = 980;

Surface surface(double bounce, double friction = 1);
Wall chain(std::vector<Node> nodes, const Surface& made = {});
Wall loop(std::vector<Node> nodes, const Surface& made = {});
Wall segment(Vec2 from, Vec2 to, const Surface& made = {});
Wall box(double width, double height, const Surface& made = {});
Wall ring(Vec2 center, double radius, const Surface& made = {});
Ball ball(Vec2 position, Vec2 velocity = {}, double radius = 0, const Surface& made = {});

/// Balls get the ids from 1, walls those after them. The balls ignore each other.
Scene sceneOf(const std::vector<Wall>& walls, const std::vector<Ball>& balls, double gravity = 0);

Scene colliding(Scene scene);
Wall moving(Wall wall, const Motion& motion);
Zone zoneOf(Zone::Kind kind, Outline outline);

std::vector<BallSample> ballsAt(const Scene& scene, double time);
std::vector<Impact> impactsUntil(const Scene& scene, double time);

}  // namespace carom::test
