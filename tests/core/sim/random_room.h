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
    /// It has more than still walls and balls that ignore each other.
    bool busy = false;
};

/// A closed outline of segments and arcs, from 3 to 20,000 units across and up to 970,000 from the origin, with pegs,
/// wedges, ramps and all kinds of material. Its balls, from points up, start inside it and clear of its walls.
Room randomRoom(std::uint64_t seed);

/// The same, with colliding balls of mixed size and mass, moving walls, and every game part.
Room busyRoom(std::uint64_t seed);

}  // namespace carom::test
