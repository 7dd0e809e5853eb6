#pragma once

#include <vector>

#include "core/geometry/vec2.h"

namespace benchmark {
class State;
}

namespace carom::test {

/// The corners of a wavy spiral that fills the view, with state.range(0) segments.
std::vector<Vec2> spiralOf(const benchmark::State& state);

/// How far a pan or a drag goes in one frame, back and forth.
constexpr int wiggle(int frame) {
    return frame % 20 < 10 ? 7 : -7;
}

}  // namespace carom::test
