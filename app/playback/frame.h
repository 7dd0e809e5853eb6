#pragma once

#include <vector>

#include "core/sim/simulation.h"

namespace carom {

/// The way that a ball went, oldest point first. It passes through each impact.
struct Trail {
    Id ball = 0;
    std::vector<Vec2> points;
};

/// What the canvas shows of the simulation at one instant.
struct Frame {
    std::int64_t number = 0;
    double time = 0;
    /// False after a rewind, when the canvas shows the scene's own balls.
    bool started = false;
    std::vector<BallSample> balls;
    GameState game;
    std::vector<Trail> trails;
    /// The impacts of the last moments, oldest first, for the ghosts.
    std::vector<Impact> recentImpacts;
};

}  // namespace carom
