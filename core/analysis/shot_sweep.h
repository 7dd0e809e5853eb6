#pragma once

#include "core/analysis/shot_runner.h"
#include "core/analysis/tallies.h"
#include "core/sim/executor.h"

namespace carom {

inline constexpr std::int64_t mostSweepShots = 1'000'000'000;
inline constexpr double leastSweepSeconds = 0.001;
inline constexpr double mostSweepSeconds = 3600;

struct SweepPlan {
    /// A launcher, or a ball to putt.
    Id source = 0;
    Range angle{};
    Range speed{};
    std::int64_t shots = 10'000;
    /// How long each shot may take.
    double seconds = 20;
    std::uint64_t seed = 0;
    /// When the shot is made.
    Range time{};

    friend bool operator==(const SweepPlan&, const SweepPlan&) = default;
};

/// Over a launcher's own ranges, or all round a ball, with the level's seed. Nothing for any other id, or a ball that
/// cannot be putted.
std::optional<SweepPlan> sweepPlanFor(const Scene& scene, Id source);

/// One way for a shot to end, and how many did.
struct SweepOutcome {
    ShotEnd::Kind kind = ShotEnd::Kind::Goal;
    Id zone = 0;
    std::int64_t shots = 0;
    /// With the other balls that moved and ended so.
    std::int64_t balls = 0;
    double share = 0;
    /// The true share lies within this of `share`, at 95% confidence.
    double margin = 0;
    /// The first shot that ended so, or else in which another ball did.
    Shot example{};
    /// The one that ran away in that shot.
    Id rule = 0;

    friend bool operator==(const SweepOutcome&, const SweepOutcome&) = default;
};

/// How long balls spent where. Its cells are square, and run row by row from `area.low`.
struct HeatMap {
    Box area{};
    int columns = 0;
    int rows = 0;
    std::vector<std::uint64_t> heat{};
    /// Turns a cell's heat into the time that a shot's ball spends there on average.
    double secondsPerHeat = 0;

    friend bool operator==(const HeatMap&, const HeatMap&) = default;
};

/// Outcomes by angle (columns) and speed (rows), row by row from the lowest of both. A range of one value has one.
struct OutcomeMap {
    struct Cell {
        /// An index into SweepResult::outcomes: one that is rare in the whole sweep, or else the cell's commonest.
        /// -1 where no shot fell.
        int outcome = -1;
        std::int64_t agreeing = 0;
        std::int64_t shots = 0;
        /// Of the shots that had that outcome, the nearest to the cell's middle.
        Shot example{};

        friend bool operator==(const Cell&, const Cell&) = default;
    };

    int columns = 0;
    int rows = 0;
    std::vector<Cell> cells{};

    friend bool operator==(const OutcomeMap&, const OutcomeMap&) = default;
};

/// The most forgiving shot into one goal, or to a win in no zone.
struct BestShot {
    Id zone = 0;
    Shot shot{};
    /// When it arrives.
    double time = 0;
    /// Of the sweep's shots within these errors of it, `share` reach the goal too.
    double angleError = 0;
    double speedError = 0;
    double share = 0;

    friend bool operator==(const BestShot&, const BestShot&) = default;
};

struct SweepResult {
    SweepPlan plan{};
    /// Fewer than planned in a progress report, or after a stop.
    std::int64_t shots = 0;
    /// Those that were given up after too many events. They count as stuck or moving.
    std::int64_t cutShort = 0;
    /// Each of shotZones, then Escaped, Stuck, Moving and the kinds that the level's rules have an action for, even
    /// those that no shot had. Runaway comes last, if any had it.
    std::vector<SweepOutcome> outcomes{};
    HeatMap heatMap{};
    OutcomeMap outcomeMap{};
    /// The commonest first. An example is a shot's number in the plan's ShotSpread.
    std::vector<Place> stuckPlaces{};
    std::vector<Id> wallsNeverHit{};
    /// For each goal that any shot reached. A progress report has none.
    std::vector<BestShot> bestShots{};

    bool movesOtherBalls() const {
        return std::ranges::any_of(outcomes, [](const SweepOutcome& each) { return each.balls > each.shots; });
    }

    friend bool operator==(const SweepResult&, const SweepResult&) = default;
};

/// Gets the result so far, a few times a second, on the thread that called sweepShots.
using SweepProgress = std::function<void(const SweepResult&)>;

/// The result does not depend on the executor, and memory does not grow with the number of shots. Throws
/// std::invalid_argument where the plan's source is no launcher or ball in play.
SweepResult sweepShots(const Scene& scene, const SweepPlan& plan, const Executor& executor,
                       const SweepProgress& progress = {}, const std::stop_token& stop = {});

/// The shots of a plan, by number. The seed shifts a pattern in which any first few cover the ranges evenly, so each
/// share is unbiased and a sweep that is stopped early is still a fair sample.
class ShotSpread {
public:
    explicit ShotSpread(const SweepPlan& plan);

    Shot operator[](std::int64_t number) const;

private:
    struct Axis {
        Range range;
        std::uint64_t shift = 0;
        std::uint64_t stride = 0;
        /// Values are rounded to one part in this, a power of ten, so that a shot can be read and typed exactly.
        double scale = 1;

        double at(std::int64_t number) const;
    };

    Id source_;
    Axis angle_;
    Axis speed_;
    Axis time_;
};

}  // namespace carom
