#pragma once

#include <optional>

#include "core/geometry/box.h"

namespace carom {

/// One stretch of an outline: a segment, or a circular arc. A `share` runs from 0 at `from` to 1 at `to`.
struct Piece {
    Vec2 from;
    Vec2 to;
    /// The tangent of a quarter of the sweep. 1 is a half circle; a positive value bows towards the left normal.
    double bulge = 0;

    /// The arc through three points, or the segment when they lie in a line.
    static Piece through(Vec2 start, Vec2 via, Vec2 end);
    /// The arc that leaves `start` along `direction`.
    static Piece leaving(Vec2 start, Vec2 direction, Vec2 end);

    bool isArc() const;
    /// Only for an arc.
    Vec2 center() const;
    /// Only for an arc.
    double radius() const;
    /// The turn from start to end, from +x towards +y.
    double sweepDegrees() const;
    double length() const;
    Box bounds() const;

    Vec2 midpoint() const;
    Vec2 pointAt(double share) const;
    /// The unit tangent.
    Vec2 directionAt(double share) const;
    double closestShare(Vec2 point) const;
    Vec2 closestPoint(Vec2 point) const { return pointAt(closestShare(point)); }
    /// Whether a ray from the point towards +x crosses it an odd number of times. Pieces that share an end agree on
    /// which of them a ray through it crosses.
    bool crossesRayFrom(Vec2 point) const;
    Piece part(double fromShare, double toShare) const;
    Piece reversed() const { return {to, from, 0 - bulge}; }

    friend bool operator==(const Piece&, const Piece&) = default;
};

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
