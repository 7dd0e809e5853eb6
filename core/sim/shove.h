#pragma once

#include "core/sim/game_state.h"
#include "core/sim/wall_shift.h"

namespace carom {

/// What the walls that an edit moves in mid-run do to the balls in their way. The edit takes no time, so they push a
/// ball just far enough, along any other wall that it meets, and give it no speed. A ball that has no room is passed
/// over, as by any moving wall.
class Shove {
public:
    /// The level after the edit must outlive this.
    Shove(const Layout& before, const Layout& after, std::span<const BrokenWall> broken, double time);

    /// Where a ball ends up. The very same place for one that is in no wall's way.
    Vec2 pushed(Vec2 center, const Probe& ball) const;

private:
    class Push;

    const Level& level_;
    double time_;
    std::vector<ShiftedPiece> pieces_;
    /// Of the pieces' ranges.
    Bvh ranges_;
};

}  // namespace carom
