#pragma once

#include "core/sim/flight/body.h"

namespace carom {

/// The flight of a ball that is clear of the walls, or leaving them briskly.
Flight planFreeFlight(const Surroundings& around, const Body& body, double time, const Kinematics& state);

/// The flight of a ball that may be touching walls: it flies, slides along one, or rests on them together.
/// `onWall` says that it was sliding or has just settled, so that a slight kink is no impact.
Flight planAmongWalls(const Surroundings& around, const Body& body, double time, const Kinematics& state, bool onWall);

/// The same for a ball that has just been put there, perhaps with its centre exactly on a wall.
Flight planPlacedBall(const Surroundings& around, const Body& body, double time, Kinematics state);

/// Whether a ball that touches a wall moves along it, as opposed to hitting or leaving it.
bool movesAlong(const Proximity& wall, Vec2 velocity, Vec2 gravity, bool onWall);

}  // namespace carom
