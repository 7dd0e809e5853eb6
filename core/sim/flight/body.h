#pragma once

#include "core/sim/flight/flight.h"

namespace carom {

/// What a ball remembers of its last impacts, to tell when it is caught between walls.
struct Rattle {
    Vec2 lastNormal{};
    int count = 0;
    /// The moving wall that it hit last, if it was one.
    MoverIndex lastMover = noMover;
    /// The square of its least speed since it was last hit other than from the opposite side.
    float freeSpeedSquared = 0;
    std::uint16_t stalls = 0;
    bool lastSettled = false;
    bool lastWasLossy = false;
};

using BallIndex = std::uint32_t;
inline constexpr BallIndex noBall = ~BallIndex{0};

/// A ball of the run.
struct Body {
    /// Loose balls go from event to event, each by itself. Those in lasting contact with another ball are piled, and
    /// move together from tick to tick. A held one meets nothing.
    enum class Role : std::uint8_t { Loose, Piled, Asleep, Held, Gone };

    Id id = 0;
    double radius = 0;
    double mass = 1;
    Coefficients coefficients{};
    Role role = Role::Loose;
    bool launched = false;
    /// It has joined the pile, or been struck, since the last tick.
    bool isNewInPile : 1 = false;
    /// Kept only while the world narrates.
    bool isMoving : 1 = false;
    std::uint8_t deck = 0;
    /// The lowest ball of the group that it sleeps with.
    BallIndex island = 0;
    Flight flight{};
    Rattle rattle{};
    /// Those of the world, or of the fields that it is in.
    Vec2 gravity{};
    double resistance = 0;

    Probe probe(double slack = 0, std::span<const Contact> beside = {}) const {
        return {radius, slack, beside, id, decks()};
    }
    Decks decks() const { return Decks::only(deck); }
    /// In play, and not held.
    bool isFree() const { return role < Role::Held; }
};

/// What a ball moves in.
struct Surroundings {
    const WallSet& wallSet;
    Vec2 gravity;
    double resistance = 0;
    double maxSpeed = infinity;
};

/// The acceleration that holds a ball to a wall while it moves along it at `speed`. Negative when it would lift off.
inline double pressure(const Proximity& wall, double speed, Vec2 gravity) {
    return (speed > 0 ? wall.curvature * square(speed) : 0) - dot(gravity, wall.normal);
}

}  // namespace carom
