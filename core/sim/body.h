#pragma once

#include "core/sim/flight.h"

namespace carom {

/// What a ball remembers of its last impacts, to tell when it is caught between walls.
struct Rattle {
    Vec2 lastNormal{};
    int count = 0;
    std::uint16_t stalls = 0;
    bool lastSettled = false;
};

/// A ball in play.
struct Body {
    Id id = 0;
    double radius = 0;
    double mass = 1;
    Coefficients coefficients{};
    Flight flight{};
    Rattle rattle{};
};

/// What a ball moves in.
struct Surroundings {
    const Level& level;
    Vec2 gravity;
    double maxSpeed = infinity;
};

/// The acceleration that holds a ball to a wall while it moves along it at `speed`. Negative when it would lift off.
inline double pressure(const Proximity& wall, double speed, Vec2 gravity) {
    return (speed > 0 ? wall.curvature * square(speed) : 0) - dot(gravity, wall.normal);
}

}  // namespace carom
