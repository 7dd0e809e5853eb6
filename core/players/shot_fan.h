#pragma once

#include <stop_token>

#include "core/scene/scene.h"

namespace carom::players {

/// Where a ball that rolls down a flipper goes, for each moment of flipping. Times count from when it is at the heel.
struct ShotFan {
    struct Flip {
        double time = 0;
        /// The first wall or zone that scores, kicks, breaks, takes the ball or has a rule, or else a wall that it hits
        /// squarely. 0 for none.
        Id target = 0;
        /// From the flip to there.
        std::vector<Vec2> path{};
    };

    /// The longest stretch of flips that reach a target.
    struct Window {
        Id target = 0;
        double from = 0;
        double to = 0;
        /// The target does more than stand in the way.
        bool counts = false;
    };

    Id flipper = 0;
    Ball ball{};
    /// In order of time.
    std::vector<Flip> flips{};
    std::vector<Window> windows{};
};

/// The ball is of the level's own kind. Without a speed, it has that of a fall of half the flipper's length. Nothing
/// for a wall that is no flipper in play, or has no room for a ball at its heel; nor after a stop.
std::optional<ShotFan> shotFanOf(const Scene& scene, Id flipper, std::optional<double> speed = {},
                                 const std::stop_token& stop = {});

}  // namespace carom::players
