#pragma once

#include "core/sim/collider.h"

namespace carom {

/// The first parameter up to `limit` at which a Parabola or Track is within `reach` of the collider and closing, or
/// infinity. A result above `wanted` only says that there is none up to there; no other result depends on `wanted`.
template <class Path>
double firstTouch(const Path& path, const Collider& collider, double reach, double limit, double wanted);

/// The first parameter up to `limit` at which the track passes between the collider's face and an end, else `limit`.
double nextBorder(const Track& track, const Collider& collider, double limit);

}  // namespace carom
