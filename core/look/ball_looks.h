#pragma once

#include "core/look/marks.h"
#include "core/sim/simulation.h"

namespace carom::look {

/// How a ball is drawn, round the origin.
struct BallLook {
    Coat coat{};
    /// Even a point has one.
    double radius = 0;
    Marks shadow{};
    Marks body{};
};

BallLook ballLook(const Studio& studio, const Ball& ball);

/// A plunger, a cannon or a spout, with the ball that waits in it. One that a rule fires shows only with a look of its
/// own.
Marks launcherMarks(const Studio& studio, const Launcher& launcher, const LauncherReadiness& readiness);
/// As it is before a game.
LauncherReadiness restingReadiness(const Launcher& launcher);

}  // namespace carom::look
