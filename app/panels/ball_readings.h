#pragma once

#include "core/sim/timeline/queries.h"

namespace carom {

/// What the plots show of a ball at one time.
struct BallReading {
    double time = 0;
    double speed = 0;
    /// From the origin, against gravity; -y without gravity.
    double height = 0;
    double kinetic = 0;
    double potential = 0;
    double total = 0;
};

BallReading readBall(const PathPoint& point, double mass, Vec2 gravity);

struct BallReadings {
    double from = 0;
    double to = 1;
    /// In order of time. An impact gives two: before it, and after.
    std::vector<BallReading> points{};
    /// Where the points end because there are too many impacts.
    std::optional<double> cutAt{};
};

/// Replays the range, so it belongs on a worker thread.
BallReadings readBall(const Timeline& timeline, Id ball, double from, double to, const std::stop_token& stop = {});

}  // namespace carom
