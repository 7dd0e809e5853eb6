#pragma once

#include <optional>

#include "core/geometry/piece.h"

namespace carom {

/// A rounded corner: what is left of its two pieces, which may have no length, and the arc between them.
struct Fillet {
    Piece before;
    Piece arc;
    Piece after;
};

/// `before` ends where `after` starts. Nothing where they form no corner, or are too short or too curved for the
/// radius.
std::optional<Fillet> filletBetween(const Piece& before, const Piece& after, double radius);

}  // namespace carom
