#pragma once

#include "core/sim/level.h"

namespace carom::check {

/// Tells by lines of sight whether an opening is in the level's outer wall.
class Outlook {
public:
    explicit Outlook(const Scene& scene) : scene_(scene) {}

    /// Whether there is no wall, goal or drain in any direction on one side, and one in most on the other.
    /// `along` runs from one edge of the opening to the other.
    bool leadsOutside(Vec2 middle, Vec2 along);

private:
    /// The sights are in degrees from `ahead`.
    double blockedShare(Vec2 from, Vec2 ahead, std::span<const int> sights);

    const Scene& scene_;
    /// Built when it is first needed. The goals and drains are walls in it.
    std::optional<Level> obstacles_;
};

}  // namespace carom::check
