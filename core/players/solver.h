#pragma once

#include <limits>
#include <stop_token>

#include "core/scene/scene.h"
#include "core/sim/executor.h"

namespace carom::players {

/// A game that a player could play.
struct Solution {
    std::vector<Input> inputs{};
    /// When it is won, or was left off.
    double time = 0;
    double putts = 0;
    double score = 0;
    /// For each putt, the share of small slips that leave the game standing as well.
    std::vector<double> forgiveness{};
    /// The rules by which a ball switches something, and which never fire in it.
    std::vector<Id> skipped{};

    /// That no slip spoils it.
    double sureness() const;

    friend bool operator==(const Solution&, const Solution&) = default;
};

/// How far a search came without a win.
struct Shortfall {
    Solution game{};
    /// Of the walls, zones and balls that must be cleared.
    int cleared = 0;
    int pieces = 0;
    /// How near a ball came to a goal, or infinity.
    double distance = infinity;
    /// The counters that a winning rule tests.
    std::vector<Counter> counters{};

    friend bool operator==(const Shortfall&, const Shortfall&) = default;
};

inline constexpr double usualSolveSeconds = 20;

struct SolvePlan {
    std::uint64_t seed = 0;
    /// It ends with the batch in which it reaches so many.
    std::int64_t tries = std::numeric_limits<std::int64_t>::max();
};

struct SolveResult {
    /// Given as the plan's, they repeat this result.
    std::int64_t tries = 0;
    /// It has a goal, or a rule that wins.
    bool hasObjective = false;
    bool countsPutts = false;
    /// With the fewest putts that were found, and the most forgiving of those.
    std::optional<Solution> best{};
    /// A win in more putts, which forgives more.
    std::optional<Solution> steady{};
    /// The median putts of a skilled player, and at least 2.
    std::optional<int> suggestedPar{};
    bool hasSoughtPar = false;
    /// The best takes two putts fewer than par, or wins without a switch that the steady one needs.
    bool isShortCut = false;
    std::optional<Shortfall> furthest{};

    friend bool operator==(const SolveResult&, const SolveResult&) = default;
};

/// What a slip is: about so many degrees, this share of the strength, and so many seconds.
inline constexpr double slipDegrees = 1;
inline constexpr double slipStrength = 0.03;
inline constexpr double slipSeconds = 0.03;

/// Searches a player's inputs for a win, until it has one that it cannot better or is stopped. Finding none proves
/// nothing. The result does not depend on the executor. `progress` gets the result so far after each batch, on the
/// calling thread.
SolveResult solve(const Scene& scene, const SolvePlan& plan, const Executor& executor,
                  const std::function<void(const SolveResult&)>& progress = {}, const std::stop_token& stop = {});

}  // namespace carom::players
