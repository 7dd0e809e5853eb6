#pragma once

#include <stop_token>

#include "core/analysis/tallies.h"
#include "core/players/skill.h"
#include "core/scene/scene.h"
#include "core/sim/executor.h"

namespace carom::players {

inline constexpr std::int64_t mostPlaytestGames = 100'000;

struct PlaytestPlan {
    /// They go to the skills in turn.
    std::int64_t games = 1000;
    std::uint64_t seed = 0;

    friend bool operator==(const PlaytestPlan&, const PlaytestPlan&) = default;
};

enum class Measure { Wins, Score, Putts, BallSeconds };

struct PlayedGame {
    /// A stuck game has a ball that lies still or has left the level, and nothing for the player to do.
    enum class End { Won, Lost, Stuck, Unfinished };

    std::size_t skill = 0;
    End end = End::Won;
    double time = 0;
    double score = 0;
    double putts = 0;
    /// How long its balls were in play on average.
    double ballSeconds = 0;

    /// A win counts 1.
    double valueOf(Measure measure) const;

    friend bool operator==(const PlayedGame&, const PlayedGame&) = default;
};

/// Of a measure over some games.
struct Spread {
    std::int64_t games = 0;
    double mean = 0;
    double variance = 0;
    /// A tenth of the games lie below `low`, and a tenth above `high`.
    double low = 0;
    double median = 0;
    double high = 0;
};

class Playtester;

struct PlaytestResult {
    PlaytestPlan plan{};
    /// Those that tell anything of this level.
    std::vector<Measure> measures{};
    /// By number. Fewer than planned in a progress report, or after a stop.
    std::vector<PlayedGame> games{};
    /// The commonest first. An example is a game's number.
    std::vector<Place> lostAt{};
    std::vector<Place> stuckAt{};
    /// For each wall, zone and rule that a ball could reach: in how many games one did.
    std::map<Id, std::int64_t> reached{};
    std::shared_ptr<const Playtester> tester{};

    /// Of one skill, or of all.
    Spread spreadOf(Measure measure, std::optional<std::size_t> skill = {}) const;
    std::vector<Id> neverReached() const;
    /// Plays that game again, and gives its inputs.
    std::vector<Input> replay(std::int64_t number, const std::stop_token& stop = {}) const;
};

/// Lets models of players play a level. The result does not depend on the executor. `progress` gets the result so far
/// a few times a second, on the calling thread.
PlaytestResult playtest(const Scene& scene, const PlaytestPlan& plan, const Executor& executor,
                        const std::function<void(const PlaytestResult&)>& progress = {},
                        const std::stop_token& stop = {});

/// A difference between two playtests that chance would seldom give.
struct Change {
    /// The mean of the measure; or with an object, the share of the games that reach it.
    Measure measure = Measure::Wins;
    Id object = 0;
    double before = 0;
    double after = 0;

    bool isEasier() const { return (after > before) == (object != 0 || measure != Measure::Putts); }
};

/// The measures first, and then the objects that have changed most.
std::vector<Change> changesBetween(const PlaytestResult& before, const PlaytestResult& after);

}  // namespace carom::players
