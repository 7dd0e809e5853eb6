#pragma once

#include "core/sim/body.h"

namespace carom {

/// The next step of a slide along `support`, from `start` along the unit `direction`. It ends at a wall in the way, at
/// the end of the support's face, where the ball lifts off or stops, or after a short turn of a curve.
/// `probe` is the ball, and `drag` the rate at which friction takes its speed.
Flight planSlide(const Surroundings& around, const Probe& probe, const Contact& support, double time, Vec2 start,
                 Vec2 direction, double speed, double drag);

}  // namespace carom
