#pragma once

#include "core/players/attempt.h"
#include "core/sim/scramble.h"

/// A game as a chain of turns, at each of which a player makes one move.
namespace carom::players {

/// Before a putt or a launch, so that a game can be watched.
inline constexpr double pauseSeconds = 0.4;

/// The same numbers for a seed on every platform.
class Chance {
public:
    explicit Chance(std::uint64_t seed, std::uint64_t number = 0) : state_(scrambled(scrambled(seed) + number)) {}

    double between(double low, double high) { return drawnFrom({low, high}, state_ = scrambled(state_)); }
    bool happens(double share) { return between(0, 1) < share; }
    std::size_t below(std::size_t count) { return (state_ = scrambled(state_)) % count; }
    /// A bell with this standard deviation, which ends at three of them.
    double error(double deviation) {
        double sum = 0;
        for (int i = 0; i < 3; ++i) {
            sum += between(-deviation, deviation);
        }
        return sum;
    }

private:
    std::uint64_t state_;
};

struct Turn {
    /// A free turn has the time to putt, aim or launch.
    enum class Kind { Over, Free, Flip, Catch };

    struct Glimpse {
        double time = 0;
        Vec2 position{};
    };

    Kind kind = Kind::Over;
    /// Of a free turn: what can be putted, and what can be aimed or fired.
    std::vector<BallSample> balls{};
    std::vector<Id> launchers{};
    /// Nothing moves, and there is nothing to putt or to fire.
    bool isIdle = false;

    /// Of the others: the bat, and the way that a ball takes past it if nothing is done.
    const Bat* bat = nullptr;
    std::vector<Glimpse> way{};
    /// The ball's last bounce before that which a player could not foresee, or else where it was first seen.
    Glimpse surprise{};
};

/// Its times are those of the game.
struct Move {
    /// A ball to putt, or a launcher to aim and fire.
    Id ball = 0;
    Id launcher = 0;
    double time = 0;
    double angle = 0;
    /// The share of the hardest putt, or of a plunger's travel.
    double strength = 0;
    std::optional<Control> key{};
    double keyTime = 0;
    double keySeconds = 0;
    /// The next turn is looked for from then on.
    double until = 0;
};

/// A game at a turn.
struct Position {
    /// Plays up to the first turn.
    static Position first(Attempt attempt);

    /// Plays the move, and on to the next turn.
    void play(const Move& move);
    Position after(const Move& move) const;

    /// Any that a player could make.
    Move randomMove(Chance& chance) const;
    /// Putts straight at a mark, or at a ball so that it goes to one.
    std::vector<Move> aimedMoves() const;
    Move flipAt(double time) const;
    /// Sets the paddle off at `time`, so as to meet the ball this far from its middle.
    Move catchWith(double offset, double time) const;
    bool offersChoice() const;

    Attempt attempt;
    Turn turn{};
};

}  // namespace carom::players
