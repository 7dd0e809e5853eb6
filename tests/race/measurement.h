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
    /// The deepest of any ball with a still wall or a ball, as a share of its radius, among the half-second samples.
    double worstOverlap = 0;
    double medianOverlap = 0;
    /// In milliseconds: of each frame the least time in any turn, and of those the longest.
    double slowestFrame = 0;
};

/// Does some work, and returns the milliseconds of it that count.
using TimedRun = std::function<double()>;

/// One for each setting. `frames` is a multiple of 30.
std::vector<Measurement> measure(const Scene& scene, int frames, const std::vector<Setting>& settings);
/// The scene must outlive it.
TimedRun timedRun(const Scene& scene, int frames, const Setting& setting);

/// The least time of each. They take turns, so that a busy spell of the machine slows all alike: five turns of at least
/// half a second, or as many as fit in twelve seconds.
std::vector<double> fastestOf(const std::vector<TimedRun>& runs);

double millisecondsOf(const std::function<void()>& work);

}  // namespace carom::race
