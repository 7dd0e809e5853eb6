#pragma once

#include <array>

#include "core/sim/body.h"
#include "core/sim/impact.h"

namespace carom {

/// The law and the speed limit for a ball that meets a wall.
Impact wallImpact(const Body& body, const Kinematics& state, const Level& level, const WallContact& wall, double time,
                  double maxSpeed);

/// The same for two balls, one impact for each. The law acts on each ball's velocity relative to their centre of mass,
/// which shares the change by mass and keeps momentum. `normal` points towards the first.
std::array<Impact, 2> impactsOf(const Body& first, const Kinematics& firstState, const Body& second,
                                const Kinematics& secondState, Vec2 normal, double time, double maxSpeed);

}  // namespace carom
