#pragma once

#include "core/geometry/affine.h"
#include "core/scene/scene.h"

namespace carom::check {

/// The scene with what can keep a ball in as its walls. Those that break are gone, those whose motion takes them
/// nowhere are still, and each goal and drain has a wall of its own id for its border.
Scene barriersOf(Scene scene);

/// Where a motion takes a wall at a share of its track, or of a whole turn.
Affine placementAt(const Motion& motion, double share);
/// The scene with each moving wall standing still at that share, and the flippers of the control `idle` at rest.
Scene frozenAt(const Scene& scene, double share, std::optional<Control> idle);

}  // namespace carom::check
