#pragma once

#include "core/sim/simulation.h"
#include "core/sim/walls/wall_set.h"

namespace carom {

/// One piece of a wall on its way from where it stood before an edit in mid-run to where it stands after it.
struct ShiftedPiece {
    /// As the edit leaves it.
    Collider end;
    /// Neither is used for a ring.
    Piece before{};
    Piece after{};
    std::optional<std::pair<Circle, Circle>> rings{};
    double halfThicknessBefore = 0;
    /// A wall that was turned as a whole swings about the pivot. Any other takes each node straight to its place.
    double degrees = 0;
    Vec2 pivot{};
    /// About the longest way that any of its points goes.
    double travel = 0;

    /// After this share of the way.
    Collider at(double share) const;
    /// Holds it all the way.
    Box range() const;
};

/// A level at one instant, before or after an edit.
struct WallLayout {
    const Scene& scene;
    const WallSet& wallSet;
};

/// What the walls that an edit moves in mid-run do to the balls in their way. The edit takes no time, so they push a
/// ball just far enough, along any other wall that it meets, and give it no speed. A ball that has no room is passed
/// over, as by any moving wall.
class WallPush {
public:
    /// The level after the edit must outlive this.
    WallPush(const WallLayout& before, const WallLayout& after, double time);

    /// Where a ball ends up. The very same place for one that is in no wall's way.
    Vec2 pushed(Vec2 center, const Probe& ball) const;

private:
    class Push;

    const WallSet& wallSet_;
    double time_;
    std::vector<ShiftedPiece> pieces_;
    /// Of the pieces' ranges.
    Bvh ranges_;
};

}  // namespace carom
