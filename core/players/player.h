#pragma once

#include "core/players/judge.h"
#include "core/players/skill.h"

namespace carom::players {

/// The move as it comes out with errors of so many standard deviations of the skill.
Move slipped(Move move, const Skill& skill, double angle, double strength, double time);

/// A model of a person. It tries a few putts or aims in its head, flips as a ball passes the middle of a flipper, and
/// follows a ball with the paddle. Then its hands err.
class Player {
public:
    /// The judge must outlive it. One that does not err still allows for its errors as it chooses.
    Player(const Judge& judge, const Skill& skill, Chance chance, bool errs = true)
        : judge_(judge), skill_(skill), chance_(chance), errs_(errs) {}

    Move moveAt(const Position& position);
    /// Plays to the end, and calls `beforeMove` with each move.
    void finish(Position& position, const std::function<void(const Move&)>& beforeMove = {});

private:
    double error(double deviation) { return errs_ ? chance_.error(deviation) : 0; }
    Move flip(const Position& position);
    Move follow(const Position& position);
    Move choose(const Position& position);

    const Judge& judge_;
    Skill skill_;
    Chance chance_;
    bool errs_;
    std::size_t idleTurns_ = 0;
};

}  // namespace carom::players
