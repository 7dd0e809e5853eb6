#pragma once

#include "core/sim/simulation.h"

/// Automatic players: a search for a win, and models of people.
namespace carom::players {

/// What a level's rules ask for, as far as that can be read off them. It only guides a search: the run says who wins.
struct Objective {
    static Objective of(const Scene& level);

    /// Of `pieces`. A wall that has taken some of its hits counts in part.
    double clearedIn(const Simulation& run, const GameState& game) const;
    /// From 0 to 1, and 1 without any.
    double shareOfQuotas(const Simulation& run) const;
    /// To the nearest of `goals`.
    double distanceFrom(Vec2 point) const;

    struct Piece {
        enum class Kind { Wall, Zone, Ball };

        Id id = 0;
        Kind kind = Kind::Wall;
        int hits = 1;
    };
    struct Quota {
        Condition condition{};
        double start = 0;
    };

    /// No rule wins, so a ball in a goal does.
    bool isAnyGoal = false;
    /// A rule wins once the last ball has gone.
    bool isAtTheEnd = false;
    bool exists = false;
    /// The members of the groups that win by being cleared.
    std::vector<Piece> pieces{};
    /// What the winning rules ask of counters.
    std::vector<Quota> quotas{};
    /// Round the goals, and what else wins by being hit or entered.
    std::vector<Box> goals{};
    /// In order of id: the rules by which a ball switches something.
    std::vector<Id> switches{};
    /// The middles of the goals, and of what sets those rules off.
    std::vector<Vec2> marks{};
};

}  // namespace carom::players
