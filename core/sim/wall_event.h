#pragma once

#include "core/sim/body.h"
#include "core/sim/impact.h"

namespace carom {

/// The ball's impact on a wall, `elapsed` into its flight. The rebound may settle on the wall.
Impact bounce(const Surroundings& around, Body& body, const Collider& collider, const Proximity& wall,
              Vec2 wallVelocity, double elapsed);

/// Carries out the event that ends the ball's flight, and plans the next flight. Returns the impact, if it was one.
std::optional<Impact> finishFlight(const Surroundings& around, Body& body);

}  // namespace carom
