#pragma once

#include "core/analysis/check/regions.h"

namespace carom::check {

/// Links that together would shut in a point which is now outside, the widest last. All have the outside in sight, and
/// some may be needless. None where the search, which is bounded, finds no room round the point.
std::vector<Link> findDoors(const Survey& survey, const Regions& regions, Vec2 viewpoint);

}  // namespace carom::check
