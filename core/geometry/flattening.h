#pragma once

#include "core/geometry/outline.h"

namespace carom {

/// Points along the outline whose chords stay within `tolerance` of it, with at most 4,096 chords to an arc. A closed
/// outline ends on its first point.
std::vector<Vec2> flattened(const Outline& outline, double tolerance);

}  // namespace carom
