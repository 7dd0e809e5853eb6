#pragma once

#include "core/scene/scene.h"

namespace carom::test {

struct Room {
    Scene scene;
    double size = 0;
    /// Long enough for a ball to cross the room many times.
    double seconds = 0;
    /// Something in it can add energy.
    bool driven = false;
    /// A wall moves at some time, which an idle one never does.
    bool moves = false;
};

enum class RoomKind {
    /// Pegs, wedges and ramps that stand still, and balls that ignore each other.
    Still,
    /// Colliding balls of mixed size and mass, obstacles that move, break or are one-way, and every game part.
    Busy,
    /// Nothing but an outline that spins or shuttles, or is a flipper or a paddle, with keys or idle.
    Moving,
    /// The same round obstacles of every kind, against which it may crush a ball.
    MovingWithObstacles,
    /// The outline is one-way, solid from inside. Some have obstacles, and some move.
    OneWay,
    /// A busy room with random rules, decks, conveyors, magnets, sensors and moving zones.
    Ruled,
};

/// The first wall is a closed outline of segments and arcs, from 0.1 to 20,000 units across and up to 970,000 from the
/// origin. Materials are of all kinds. The balls, from points up, start inside it and clear of the walls.
Room randomRoom(RoomKind kind, std::uint64_t seed);

}  // namespace carom::test
