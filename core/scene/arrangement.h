#pragma once

#include <span>

#include "core/geometry/affine.h"
#include "core/scene/scene.h"

/// Lining objects up, and the patterns in which they are repeated. A group counts as one.
namespace carom {

/// &Vec2::x or &Vec2::y.
using Coordinate = double Vec2::*;

/// Lines the objects up within their common bounds: at the low side for a `share` of 0, the middle for 0.5 and the high
/// side for 1. Nothing where that would break a limit.
std::optional<Scene> withAligned(const Scene& scene, std::span<const Id> ids, Coordinate axis, double share);
/// Spaces the objects' centres evenly between the outer two. Nothing where that would break a limit.
std::optional<Scene> withDistributed(const Scene& scene, std::span<const Id> ids, Coordinate axis);

/// Applies `affine`, which is given about the origin, to each object or group about its own middle. Nothing as above.
std::optional<Scene> withEachTransformed(const Scene& scene, std::span<const Id> ids, const Affine& affine);

/// Each pattern gives the placements of the copies. Its counts include the original, which has no placement.
std::vector<Affine> rowPattern(int count, Vec2 step);

struct GridPattern {
    int columns = 1;
    int rows = 1;
    Vec2 step{};
    /// Every second row is shifted by half a step.
    bool staggered = false;
    /// A shifted row has one fewer, which makes the field symmetric.
    bool shortensShiftedRows = false;
};
std::vector<Affine> gridPattern(const GridPattern& grid);

struct RingPattern {
    int count = 1;
    Vec2 center{};
    /// A part of a ring has a copy at each end.
    double degrees = 360;
    /// Where set, the copies stay upright and this point of theirs goes round.
    std::optional<Vec2> uprightAbout{};
};
std::vector<Affine> ringPattern(const RingPattern& ring);

}  // namespace carom
