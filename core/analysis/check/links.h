#pragma once

#include "core/analysis/check/survey.h"

namespace carom::check {

/// The straight way between two stretches at a place where they come nearest, or cross.
struct Link {
    const Stretch* first = nullptr;
    const Stretch* second = nullptr;
    /// From the centre line of the first to that of the second.
    Piece line{};

    /// From surface to surface.
    double width() const { return distance(line.from, line.to) - first->halfThickness - second->halfThickness; }
    /// Halfway between the surfaces.
    Vec2 middle() const { return line.from + (first->halfThickness + width() / 2) * normalized(line.to - line.from); }
};

/// Whether two stretches keep their distance: both are still, or they have the same motion.
bool moveAsOne(const Survey& survey, const Stretch& a, const Stretch& b);
/// Whether the stretch is the first or last of a wall that has ends.
bool endsWall(const Survey& survey, const Stretch& stretch);

/// Appends the links that are no longer than `longest`. One that could be shortened by sliding it along a wall is left
/// out, so a fine curve has as few as a coarse one.
void appendLinks(const Survey& survey, const Stretch& a, const Stretch& b, double longest, std::vector<Link>& links);

}  // namespace carom::check
