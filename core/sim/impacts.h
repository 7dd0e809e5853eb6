#pragma once

#include <array>

#include "core/sim/events.h"
#include "core/sim/flight/body.h"

namespace carom {

/// The law and the speed limit for a ball that meets a wall.
Impact wallImpact(const Body& body, const Kinematics& state, const WallSet& wallSet, const WallContact& wall,
                  double time, double maxSpeed);

/// The same for two balls, one impact for each. The law acts on each ball's velocity relative to their centre of mass,
/// which shares the change by mass and keeps momentum. `normal` points towards the first.
std::array<Impact, 2> impactsOf(const Body& first, const Kinematics& firstState, const Body& second,
                                const Kinematics& secondState, Vec2 normal, double time, double maxSpeed);

struct Rebound {
    Vec2 velocity{};
    /// It is too small to be a hop, so the ball stays on the wall.
    bool settles = false;
};

/// Applies the law to a ball that meets `wall`, and any others at the same instant, and appends the impacts.
/// `mayBeTied` is false where no other still wall can be met now.
Rebound bounce(const Surroundings& around, Body& body, const WallContact& wall, const Kinematics& state, double time,
               bool mayBeTied, std::vector<Impact>& impacts);

/// Carries out the event that ends a flight among still walls, and plans the next flight. Appends its impacts.
void finishFlight(const Surroundings& around, Body& body, std::vector<Impact>& impacts);

/// `velocity` within a ball's own range of speed and least angle, as far as that leads into nothing that it has just
/// hit. `impact` is one of `together`, which came at one instant.
Vec2 governed(const Ball& ball, Vec2 velocity, const Impact& impact, std::span<const Impact> together);

/// What a ball goes on with once a wall has crushed it from the side of `normal`: the speed that it had before the
/// squeeze, as it would have come off the wall behind it.
Vec2 velocityAfterCrush(const Body& body, Vec2 velocity, Vec2 normal, double bounce);

}  // namespace carom
