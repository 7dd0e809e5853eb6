#pragma once

#include "core/look/marks.h"

namespace carom::look {

/// A wall with the part that it plays.
struct WallLook {
    enum class Role { Rail, Room, Block, Peg, Bumper, Flipper };

    bool isSolid() const { return role != Role::Rail && role != Role::Room; }

    const Wall* wall = nullptr;
    Role role = Role::Rail;
    Coat coat{};
    /// Its thickness, or the least that shows well.
    double width = 0;
};

/// Of the walls that are seen, in the file's order.
std::vector<WallLook> wallLooks(const Studio& studio, const Box& level);

/// Each lies over the one before. All of a deck's still walls take each in turn, so that walls that meet look joined.
/// The shadow is yet to be shifted.
Marks wallShadow(const Studio& studio, const WallLook& look);
Marks wallEdge(const Studio& studio, const WallLook& look);
Marks wallBody(const Studio& studio, const WallLook& look, int hitsTaken = 0);
/// What lights up when it is hit.
Marks wallFlash(const Studio& studio, const WallLook& look);

}  // namespace carom::look
