#pragma once

#include <functional>

#include "core/sim/simulation.h"

namespace carom::test {

/// A wall that turns about the origin.
struct SteppedWall {
    Outline outline;
    /// Where it is at a time.
    std::function<double(double)> degrees = [](double) { return 0.0; };
};

/// Follows a ball without bounce or friction in steps of 10 microseconds, sharing no code with the engine. Each step
/// ends with the ball put back on any wall that it entered, so it must be shorter than the radius.
BallSample inSmallSteps(const Ball& ball, const std::vector<SteppedWall>& walls, double gravity, double seconds);

}  // namespace carom::test
