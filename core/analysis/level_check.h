#pragma once

#include <stop_token>

#include "core/analysis/shot.h"

namespace carom {

/// A fault of a level. It is made of facts, not words, so that each program can say it in its own language.
struct Problem {
    enum class Kind {
        /// Two wall ends, or an end and a wall, nearly meet, and a ball can leak between. `size` is the opening.
        Gap,
        /// `size` is the depth of the overlap.
        BallInWall,
        BallInBall,
        /// `size` is the length along which they lie on each other.
        DoubledWall,
        /// `size` is the slot's width, and `needed` the ball's diameter.
        NarrowSlot,
        /// The ball of `first` can leave the level: through an opening of `size` beside `second`; through `second`
        /// itself, a one-way wall, where `size` is 0; or, where `second` is `first`, by no opening in particular.
        Leak,
    };

    Kind kind = Kind::Gap;
    /// The ball, for the kinds about balls, which may be a launcher's; else a wall.
    Id first = 0;
    /// May be `first` again, for a wall's own two ends.
    Id second = 0;
    Vec2 position{};
    /// What to show in order to see it.
    Box area{};
    double size = 0;
    double needed = 0;
    /// withFix can mend it.
    bool hasFix = false;
    /// Of a leak, or a gap that leads outside: a shot that was run, and left the level. The search for one is bounded.
    std::optional<Shot> escape{};
    /// Of a leak: the moving wall that is drawn across its opening, if any.
    Id gate = 0;
    /// Of a leak by no opening: moving walls enclose the ball, but can crush it.
    bool isByCrush = false;

    friend bool operator==(const Problem&, const Problem&) = default;
};

struct LevelCheck {
    /// In a fixed order. Only the first 1,000 of each kind are listed.
    std::vector<Problem> problems;
    std::size_t unlisted = 0;
};

/// What it returns after a stop is incomplete.
LevelCheck checkLevel(const Scene& scene, const std::stop_token& stop = {});

/// The scene with the obvious fix of one of its problems: the gap closed, the ball moved clear, the double removed, or
/// the level marked as open.
std::optional<Scene> withFix(const Scene& scene, const Problem& problem);

}  // namespace carom
