#pragma once

#include <stop_token>

#include "core/analysis/shot.h"

namespace carom {

/// A fault of a level. It is made of facts, not words, so that each program can say it in its own language.
struct Problem {
    using Kind = FaultKind;

    enum class Reason {
        None,
        /// Of a dead rule. It is disabled; its counter never changes; the last ball never leaves; its condition of the
        /// index `size` never holds, or never with those before it.
        Disabled,
        Unchanging,
        NeverEmpty,
        Condition,
        Contradiction,
        /// These are about `second`, which of the objects that the rule waits for comes nearest to setting it off, as
        /// the later reasons do. `size` others fail too. For the first two it may be a group, or 0 for the level.
        NoObject,
        NoBall,
        Unbreakable,
        TakesBalls,
        NoCollisions,
        NoPutt,
        LayerOff,
        NeverEnabled,
        NeverFired,
        OtherDeck,
        /// It keeps its group from being cleared.
        Stays,
        /// Of a leak past `gate`: that is off; the ball is too fast for it; it fails otherwise, or is not known.
        SwitchedOff,
        TooFast,
        NotStopped,
    };

    Kind kind = Kind::Gap;
    /// The ball, for the kinds about balls, which may be a launcher's; else a wall.
    Id first = 0;
    /// May be `first` again, for a wall's own two ends.
    Id second = 0;
    Vec2 position{};
    /// What to show in order to see it. Empty for a fault that has no place.
    Box area{};
    double size = 0;
    double needed = 0;
    /// withFix can mend it.
    bool hasFix = false;
    /// Of a leak, or a gap that leads outside: a shot that was run, and left the level. The search for one is bounded.
    std::optional<Shot> escape{};
    /// Of a leak: the moving wall that is drawn across its opening, or what fails for a `reason`, if any.
    Id gate = 0;
    /// Of a leak by no opening: moving walls enclose the ball, but can crush it.
    bool isByCrush = false;
    Reason reason = Reason::None;
    /// Of an overlap or a leak: the rule that puts the ball there, if any.
    Id rule = 0;
    /// The lowest on which the fault is. 0 for a fault of the game.
    int deck = 0;

    friend bool operator==(const Problem&, const Problem&) = default;
};

struct LevelCheck {
    /// In a fixed order. Only the first 1,000 of each kind are listed.
    std::vector<Problem> problems;
    std::size_t unlisted = 0;
    /// Each with the index of its mark in the scene.
    std::vector<std::pair<Problem, std::size_t>> meant{};
};

/// What it returns after a stop is incomplete.
LevelCheck checkLevel(const Scene& scene, const std::stop_token& stop = {});

/// Moves the problems that the scene marks as meant to their own list. A mark excuses one, so a new fault between the
/// same objects is still reported.
void setMeantAside(const Scene& scene, LevelCheck& check);
MeantFault markOf(const Problem& problem);

/// The scene with the obvious fix of one of its problems: the gap closed, the ball moved clear, the double removed, or
/// the level marked as open.
std::optional<Scene> withFix(const Scene& scene, const Problem& problem);

}  // namespace carom
