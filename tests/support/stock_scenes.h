#pragma once

#include "core/scene/scene.h"

/// Large scenes for tests and benchmarks.
namespace carom::test {

/// A pachinko field of 2,376 pegs under gravity, without loss.
Scene pegField(int balls);

/// Fast balls in a heptagon of walls without thickness, 300 from its centre to a corner.
Scene heptagon(double speed, double radius, int balls);

}  // namespace carom::test
