#pragma once

#include <atomic>

#include "core/players/objective.h"

namespace carom::players {

/// A game that has not ended by then is given up.
inline constexpr double longestGameSeconds = 600;

/// A flipper or a paddle.
struct Bat {
    /// Nothing for any other wall.
    static std::optional<Bat> of(const Wall& wall);

    Id wall = 0;
    Motion motion{};
    Decks decks{};
    /// Holds it wherever it goes.
    Box range{};
    /// As it is drawn: a flipper's pivot and tip, or a paddle's ends along its track.
    Vec2 heel{};
    Vec2 tip{};

    bool isFlipper() const { return motion.kind == Motion::Kind::Flipper; }
    /// The way in which a flipper strikes.
    Vec2 up() const { return (motion.angle < 0 ? 1.0 : -1.0) * leftNormal(normalized(tip - heel)); }
};

/// What a player knows of a level before the game. Threads share it.
struct Briefing {
    explicit Briefing(const Scene& scene);

    /// 0 where a player cannot putt it.
    double hardestPuttOf(const BallSample& ball) const;

    /// Without its recorded game.
    Scene level;
    Simulation start;
    Box bounds;
    Objective objective;
    std::vector<Bat> bats;
    /// The controls that do anything, the launch key first.
    std::vector<Control> keys;
    /// The launch key does more than fire a launcher.
    bool hearsLaunch = false;
    bool mayPutt = false;
    /// Fewer putts make a better game.
    bool countsPutts = false;
    /// Keys or aims matter while balls move, though no ball is near a bat.
    bool keepsHandsBusy = false;
    /// How long a wait can bring anything new: the longest period of a motion or a rule, or a rule's delay.
    double period = 0;

    /// The moves that have been played out, and the events that they took.
    mutable std::atomic<std::int64_t> tries = 0;
    mutable std::atomic<std::uint64_t> events = 0;
};

}  // namespace carom::players
