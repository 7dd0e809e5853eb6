#pragma once

#include "core/sim/body.h"
#include "core/sim/impact.h"

namespace carom {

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

/// What a ball goes on with once a wall has crushed it from the side of `normal`: the speed that it had before the
/// squeeze, as it would have come off the wall behind it.
Vec2 velocityAfterCrush(const Body& body, Vec2 velocity, Vec2 normal, double bounce);

}  // namespace carom
