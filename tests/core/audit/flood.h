#pragma once

#include "core/scene/scene.h"

namespace carom::test {

/// Whether cells of 1 by 1 that are `clearance` from every wall lead from the origin to the edge of the grid.
bool floodLeaves(const Scene& scene, double clearance);

}  // namespace carom::test
