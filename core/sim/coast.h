#pragma once

#include "core/sim/body.h"

namespace carom {

/// A flight through the air, up to the first wall. Against resistance it ends sooner: where the ball stops, or after a
/// slight turn, since the drag follows the motion. A ball at a standstill must be one that gravity can start.
Flight planCoast(const Surroundings& around, const Probe& probe, double time, const Kinematics& state);

}  // namespace carom
