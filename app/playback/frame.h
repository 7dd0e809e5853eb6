#pragma once

#include <cmath>
#include <cstdint>
#include <variant>
#include <vector>

#include "core/sim/timeline/timeline.h"

namespace carom {

/// The instants n / rate.
struct FrameGrid {
    double rate = 60;

    double timeOf(std::int64_t frame) const { return static_cast<double>(frame) / rate; }
    std::int64_t nearest(double time) const { return std::llround(time * rate); }

    /// The last frame at or before a time, which time * rate may miss by a rounding.
    std::int64_t frameAt(double time) const {
        const std::int64_t frame = nearest(time);
        return timeOf(frame) <= time ? frame : frame - 1;
    }

    double timeAfter(double time) const { return timeOf(frameAt(time) + 1); }
    double timeBefore(double time) const {
        const std::int64_t frame = frameAt(time);
        return timeOf(timeOf(frame) < time ? frame : frame - 1);
    }
};

/// An event that the cursor can stop at.
using Moment = std::variant<Impact, Ruling>;

inline double timeOfMoment(const Moment& moment) {
    return std::visit([](const auto& event) { return event.time; }, moment);
}

/// The way that a ball went, oldest point first. It passes through each impact. A jump starts another trail.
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
    /// The launched ball that is selected, or 0.
    Id selectedBall = 0;
    GameState game;
    std::vector<Trail> trails;
    /// The impacts of the last moments, oldest first, for the ghosts.
    std::vector<Impact> recentImpacts;
};

}  // namespace carom
