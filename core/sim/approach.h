#pragma once

#include "core/geometry/box.h"
#include "core/sim/tolerances.h"

namespace carom {

/// Conservative advancement, for motions whose meeting has no closed form: step by times in which no touch is possible.
/// A search that needs more steps than this goes on in an event of its own, so that none runs for long.
inline constexpr int mostApproachSteps = 64;

/// A time in which a gap cannot close, given its rate and a bound on how fast that rate falls. A gap that is closed
/// already may sink by `slack`.
inline double safeStep(double gap, double rate, double mostBraking, double slack, double unit) {
    // A hop ends where the gap is 0, or the slack of one hop after another would add up.
    const bool hops = rate > 0 && square(rate) > 2 * mostBraking * (slack - gap);
    const double room = gap > tolerance::rounding * unit || hops ? gap : slack;
    const double root = std::sqrt(square(rate) + 2 * mostBraking * room);
    if (rate < 0) {
        return 2 * room / (root - rate);
    }
    return mostBraking > 0 ? (rate + root) / mostBraking : infinity;
}

}  // namespace carom
