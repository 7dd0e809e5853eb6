#pragma once

#include "core/sim/level.h"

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
struct Layout {
    const Scene& scene;
    const Level& level;
};

/// All pieces of the walls that an edit has moved, bent, turned or stretched, in order of wall. A wall that is new,
/// flipped or joined to another has come no way, and is left out.
std::vector<ShiftedPiece> shiftedPieces(const Layout& before, const Layout& after, double time);

}  // namespace carom
