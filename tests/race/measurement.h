#pragma once

#include <functional>

#include "tests/race/runner.h"

namespace carom::race {

struct Measurement {
    /// From placing the balls to the last frame. Building the walls is left out.
    double milliseconds = 0;
    /// Outside the first wall at the end.
    std::size_t escaped = 0;
    /// The change in the balls' energy as a share of what they had, with height counted from the floor.
    double energyDrift = 0;
    /// The deepest of any ball with a wall or a ball, as a share of its radius: in any half-second sample, and at the
    /// end.
    double worstOverlap = 0;
    double finalOverlap = 0;
};

/// `frames` is a multiple of 30.
Measurement measure(const Scene& scene, int frames, const Setting& setting);

/// Repeats `run`, which returns its own time in milliseconds, and gives the least. It goes on for three seconds, and
/// for three runs unless they pass twelve seconds.
double fastestOf(const std::function<double()>& run);

double millisecondsOf(const std::function<void()>& work);

}  // namespace carom::race
