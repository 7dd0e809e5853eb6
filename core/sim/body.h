#pragma once

#include "core/sim/flight.h"

namespace carom {

/// What a ball remembers of its last impacts, to tell when it is caught between walls.
struct Rattle {
    Vec2 lastNormal{};
    int count = 0;
    std::uint16_t stalls = 0;
    bool lastSettled = false;
    bool lastWasLossy = false;
};

using BallIndex = std::uint32_t;

/// A ball of the run.
struct Body {
    /// Loose balls fly exactly from event to event. Those in lasting contact with another ball or a moving wall are
    /// piled, and move together on the internal tick.
    enum class Role : std::uint8_t { Loose, Piled, Asleep, Gone };

    Id id = 0;
    double radius = 0;
    double mass = 1;
    Coefficients coefficients{};
    Role role = Role::Loose;
    bool launched = false;
    /// The lowest ball of the group that it sleeps with.
    BallIndex island = 0;
    Flight flight{};
    Rattle rattle{};
    /// Those of the world, or of the fields that it is in.
    Vec2 gravity{};
    double resistance = 0;
};

/// What a ball moves in.
struct Surroundings {
    const Level& level;
    Vec2 gravity;
    double resistance = 0;
    double maxSpeed = infinity;
};

/// The acceleration that holds a ball to a wall while it moves along it at `speed`. Negative when it would lift off.
inline double pressure(const Proximity& wall, double speed, Vec2 gravity) {
    return (speed > 0 ? wall.curvature * square(speed) : 0) - dot(gravity, wall.normal);
}

}  // namespace carom
