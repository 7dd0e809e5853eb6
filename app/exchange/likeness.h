#pragma once

#include "core/geometry/affine.h"
#include "core/geometry/outline.h"

namespace carom {

/// What an editor did to an outline whose coordinates it rewrote.
struct Likeness {
    /// The move, turn, mirror or stretch that explains most of the new outline.
    Affine affine{};
    /// It explains all of it, node for node.
    bool isWhole = false;
};

/// Where a straight line leaves it open, a move comes before a flip along an axis, and that before a turn.
Likeness likenessOf(const Outline& before, const Outline& after);

/// Whether all of `part` runs along `whole`, give or take `slack`. The work is the product of their pieces.
bool liesAlong(const Outline& part, const Outline& whole, double slack);

/// How far apart an editor's rounding may put two points of this outline that were one.
double roundingOf(const Outline& outline);

}  // namespace carom
