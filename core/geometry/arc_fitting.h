#pragma once

#include <functional>
#include <span>

#include "core/geometry/affine.h"
#include "core/geometry/outline.h"

/// Smooth curves as chains of tangent arcs, which the simulation takes exactly.
namespace carom {

struct CurvePoint {
    Vec2 position;
    /// Of any length. May be zero at a cusp.
    Vec2 tangent;
};

/// A smooth curve, for a parameter from 0 to 1.
using Curve = std::function<CurvePoint(double)>;

Curve cubicCurve(Vec2 start, Vec2 firstControl, Vec2 secondControl, Vec2 end);

/// Arcs that stay within `tolerance` of the curve. The nodes include both its ends, and the last has no bulge.
std::vector<Node> fitArcs(const Curve& curve, double tolerance);

/// The nodes of a piece's image, as from fitArcs. It is one exact piece unless an arc is scaled unevenly.
std::vector<Node> transformed(const Piece& piece, const Affine& affine, double tolerance);

/// A true circle when both radii are equal.
Outline ellipseOutline(Vec2 center, Vec2 radii, double tolerance);

/// A smooth curve through the points, with two arcs from each to the next.
Outline smoothOutline(std::span<const Vec2> points, bool closed);

/// A smooth open curve of few arcs that stays near a stroke of the hand.
Outline freehandOutline(std::span<const Vec2> points, double tolerance);

}  // namespace carom
