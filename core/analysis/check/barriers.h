#pragma once

#include "core/analysis/check/survey.h"
#include "core/geometry/affine.h"
#include "core/scene/scene.h"
#include "core/sim/walls/wall_set.h"

namespace carom::check {

/// The scene with what can keep a ball in as its walls. Those that break are gone, those whose motion takes them
/// nowhere are still, and each zone but a field has a wall of its own id for its border.
Scene barriersOf(Scene scene);

/// Where a motion takes a wall at a share of its track, or of a whole turn.
Affine placementAt(const Motion& motion, double share);
/// The scene with each moving wall standing still at that share, and the flippers of the control `idle` at rest.
Scene frozenAt(const Scene& scene, double share, std::optional<Control> idle);

/// Tells by lines of sight whether an opening is in the level's outer wall.
class Outlook {
public:
    explicit Outlook(const Survey& survey) : survey_(survey) {}

    /// Whether there is no wall, goal or drain ahead and to one hand on one side, and one in most directions on the
    /// other. `along` runs from one edge of the opening to the other.
    bool leadsOutside(Vec2 middle, Vec2 along);
    /// Whether the outside is in sight at all, on either side.
    bool seesOutside(Vec2 middle, Vec2 along);

private:
    /// The sights are in degrees from `ahead`.
    double blockedShare(Vec2 from, Vec2 ahead, std::span<const int> sights);

    const Survey& survey_;
    /// Built when it is first needed. The goals and drains are walls in it, and walls that break are not.
    std::optional<WallSet> obstacles_;
};

}  // namespace carom::check
