#pragma once

#include <array>
#include <string_view>

namespace carom {

/// What the level check can find. The names in the comments are those of a Problem's members.
enum class FaultKind {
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
    /// The rule `first` can never fire, for a `reason` that may be about `second`.
    DeadRule,
    /// The rule `first` ends the game before `size` of its actions run.
    DeadAction,
    /// Nothing can end the game. `first` is a rule that is meant to, if there is one.
    Endless,
    /// Neither the conveyor `first` nor any ball that meets it has friction.
    NoGrip,
    /// The rule `first` was in a loop that stopped a trial run after `size` seconds.
    Runaway,
    /// No file has the name at the place `size` among the scene's Media. `first` is an object that names it, if any.
    /// The programs add these, since the check reads no files.
    MissingPicture,
    MissingSound,
};

inline constexpr auto faultNames = std::to_array<std::string_view>(
    {"gap", "ball in wall", "ball in ball", "doubled wall", "narrow slot", "leak", "dead rule", "dead action", "no end",
     "no grip", "runaway", "missing picture", "missing sound"});

}  // namespace carom
