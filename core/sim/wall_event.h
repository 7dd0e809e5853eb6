#pragma once

#include "core/sim/body.h"
#include "core/sim/impact.h"

namespace carom {

/// Carries out the event that ends the ball's flight, and plans the next flight. Returns the impact, if it was one.
std::optional<Impact> finishFlight(const Surroundings& around, Body& body);

}  // namespace carom
