#pragma once

#include "core/geometry/box.h"

namespace carom {

struct Scene;

/// Round the balls, zones and launchers that are on no hidden layer.
Box shownPartsBounds(const Scene& scene);
/// The same with the walls.
Box shownBounds(const Scene& scene);

}  // namespace carom
