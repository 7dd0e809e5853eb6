#pragma once

#include "core/analysis/check/survey.h"
#include "core/sim/level.h"

namespace carom::check {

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
    std::optional<Level> obstacles_;
};

}  // namespace carom::check
