#include "core/analysis/shot_sweep.h"

#include <chrono>

#include "core/analysis/outcome_grid.h"
#include "core/sim/scramble.h"
#include "core/sim/walls/wall_set.h"

namespace carom {
namespace {

using SweepClock = std::chrono::steady_clock;

constexpr std::uint64_t mostEventsOfSweptShot = 1'000'000;
/// Threads meet after each batch of shots. A batch grows until it takes about this long, or has this many.
constexpr std::chrono::milliseconds batchTime{60};
constexpr std::int64_t mostShotsInBatch = 16'384;
constexpr std::chrono::milliseconds timeBetweenReports{150};

/// A best shot that is less sure than this may lie in a patch that is finer than the map, so its neighbourhood is
/// swept.
constexpr double sureShare = 0.9;
constexpr std::int64_t closerLooks = 2;
constexpr std::int64_t leastShotsOfLook = 200;
constexpr std::int64_t mostShotsOfLook = 2500;

constexpr double heatCellsAcross = 256;

/// Few shots are each sampled finely, and many coarsely, so the heat map is about as smooth for any number.
double heatSampleStep(const SweepPlan& plan) {
    constexpr double samplesASecondOverAllShots = 400'000;
    constexpr double leastSamplesOfShot = 64;
    const double rate = std::clamp(samplesASecondOverAllShots / static_cast<double>(plan.shots), 8.0, 1000.0);
    return std::min(1 / rate, plan.seconds / leastSamplesOfShot);
}

/// Where one thread's shots went. These are whole counts, so their sum does not depend on who fired which.
class Traces {
public:
    /// The scene must outlive it.
    Traces(const Scene& scene, const Box& bounds)
        : scene_(&scene), cellsPerUnit_(heatCellsAcross / bounds.longerSide()), wasHit_(scene.walls.size()) {
        const auto cellsIn = [&](double side) { return std::min(std::ceil(side * cellsPerUnit_), heatCellsAcross); };
        const Vec2 cells{cellsIn(bounds.size().x), cellsIn(bounds.size().y)};
        heatMap_ = {.area = {bounds.low, bounds.low + cells / cellsPerUnit_},
                    .columns = static_cast<int>(cells.x),
                    .rows = static_cast<int>(cells.y),
                    .heat = std::vector<std::uint64_t>(static_cast<std::size_t>(cells.x * cells.y))};
    }

    void addSample(Vec2 position) {
        const Vec2 place = cellsPerUnit_ * (position - heatMap_.area.low);
        if (place.x >= 0 && place.y >= 0 && place.x < heatMap_.columns && place.y < heatMap_.rows) {
            ++heatMap_.heat[static_cast<std::size_t>(place.y) * heatMap_.columns + static_cast<std::size_t>(place.x)];
        }
    }

    void addHit(Id wall) { wasHit_[scene_->walls.positionOf(wall)] = 1; }

    void add(const Traces& other) {
        std::ranges::transform(heatMap_.heat, other.heatMap_.heat, heatMap_.heat.begin(), std::plus());
        std::ranges::transform(wasHit_, other.wasHit_, wasHit_.begin(), std::logical_or());
    }

    const HeatMap& heatMap() const { return heatMap_; }

    std::vector<Id> wallsNeverHit() const {
        std::vector<Id> walls;
        for (std::size_t i = 0; i < wasHit_.size(); ++i) {
            if (wasHit_[i] == 0 && scene_->isSimulated(scene_->walls[i])) {
                walls.push_back(scene_->walls[i].id);
            }
        }
        std::ranges::sort(walls);
        return walls;
    }

private:
    const Scene* scene_;
    HeatMap heatMap_;
    double cellsPerUnit_;
    /// By the wall's place in the scene.
    std::vector<std::uint8_t> wasHit_;
};

/// Fires a plan's shots on all threads, and tallies their ends in order of number.
class RunningSweep {
public:
    RunningSweep(const Scene& scene, const WallSet& walls, const ShotRunner& runner, const SweepPlan& plan,
                 const Executor& executor, const std::stop_token& stop)
        : scene_(scene),
          plan_(plan),
          executor_(executor),
          stop_(stop),
          runner_(runner),
          spread_(plan),
          grid_(plan),
          stuck_(walls, runner_.bounds()),
          traces_(executor.threadCount(), Traces(scene, runner_.bounds())) {
        using Kind = ShotEnd::Kind;
        for (const Zone* zone : shotZones(scene)) {
            outcomes_.push_back({zone->kind == Zone::Kind::Drain ? Kind::Drain : Kind::Goal, zone->id});
        }
        zoneCount_ = std::ssize(outcomes_);
        outcomes_.insert(outcomes_.end(), {{Kind::Escaped}, {Kind::Stuck}, {Kind::Moving}});
        for (const auto& [action, kind] : {std::pair{Action::Kind::Win, Kind::Won},
                                           {Action::Kind::Lose, Kind::Lost},
                                           {Action::Kind::Hold, Kind::Held},
                                           {Action::Kind::Remove, Kind::Removed}}) {
            if (anyRuleDoes(scene, action)) {
                outcomes_.push_back({kind});
            }
        }
        outcomes_.push_back({Kind::Runaway});
    }

    void run(const SweepProgress& progress = {}) {
        SweepClock::time_point reported = SweepClock::now();
        for (std::int64_t batch = std::ssize(traces_); shotsLeft() > 0;) {
            const SweepClock::time_point start = SweepClock::now();
            fire(std::min(batch, shotsLeft()));
            if (SweepClock::now() - start < batchTime) {
                batch = std::min(2 * batch, mostShotsInBatch);
            }
            if (progress && shotsLeft() > 0 && SweepClock::now() - reported >= timeBetweenReports) {
                progress(resultSoFar());
                reported = SweepClock::now();
            }
        }
    }

    /// All but the best shots.
    SweepResult resultSoFar() const {
        Traces all = traces_.front();
        std::for_each(traces_.begin() + 1, traces_.end(), [&](const Traces& traces) { all.add(traces); });
        SweepResult result{.plan = plan_,
                           .shots = shots_,
                           .cutShort = cutShort_,
                           .outcomes = outcomes_,
                           .heatMap = all.heatMap(),
                           .stuckPlaces = stuck_.commonest(),
                           .wallsNeverHit = all.wallsNeverHit()};
        const auto shots = static_cast<double>(shots_);
        result.heatMap.secondsPerHeat = heatSampleStep(plan_) / std::max(shots, 1.0);
        for (SweepOutcome& outcome : result.outcomes) {
            outcome.share = static_cast<double>(outcome.shots) / std::max(shots, 1.0);
            outcome.margin = marginOfError(outcome.share, shots);
        }
        if (result.outcomes.back().shots == 0) {
            result.outcomes.pop_back();
        }
        result.outcomeMap = grid_.map(result.outcomes);
        return result;
    }

    std::vector<BestShot> bestShots() const {
        std::vector<BestShot> shots;
        for (int i = 0; i < std::ssize(outcomes_); ++i) {
            const SweepOutcome& outcome = outcomes_[i];
            const bool isReachedGoal =
                (outcome.kind == ShotEnd::Kind::Goal || outcome.kind == ShotEnd::Kind::Won) && outcome.shots > 0;
            if (const auto best = isReachedGoal ? mostForgivingShot(grid_, i, outcome.zone) : std::nullopt) {
                shots.push_back(*best);
            }
        }
        return shots;
    }

private:
    std::int64_t shotsLeft() const { return stop_.stop_requested() ? 0 : plan_.shots - shots_; }

    struct Fired {
        std::optional<ShotEnd> end;
        /// The other balls' outcomes.
        std::vector<int> others;
    };

    void fire(std::int64_t shots) {
        const std::int64_t first = shots_;
        std::vector<Fired> all(static_cast<std::size_t>(shots));
        executor_.forEach(all.size(), [&](std::size_t i, std::size_t thread) {
            if (!stop_.stop_requested()) {
                fireOne(first + static_cast<std::int64_t>(i), traces_[thread], all[i]);
            }
        });
        for (auto fired = all.begin(); fired != all.end() && fired->end; ++fired) {
            tally(spread_[shots_], *fired->end);
            for (const int outcome : fired->others) {
                if (++outcomes_[outcome].balls == 1) {
                    outcomes_[outcome].example = spread_[shots_ - 1];
                }
            }
        }
    }

    void fireOne(std::int64_t number, Traces& traces, Fired& fired) const {
        const double step = heatSampleStep(plan_);
        // The end of a game holds every ball, which is no outcome of theirs.
        const auto noteOther = [&](const ShotEnd& end) {
            if (const int outcome = outcomeOf(end); outcome < std::ssize(outcomes_)) {
                fired.others.push_back(outcome);
            }
        };
        // Each shot has a phase of its own, or the samples of all would line up in rings.
        const ShotWatcher watcher{.sample = [&](Vec2 position) { traces.addSample(position); },
                                  .firstSample = drawnFrom({0, step}, scrambled(static_cast<std::uint64_t>(number))),
                                  .sampleStep = step,
                                  .hit = [&](Id wall) { traces.addHit(wall); },
                                  .otherEnded = noteOther};
        fired.end =
            runner_.follow(entryOf(scene_, spread_[number]), plan_.seconds, mostEventsOfSweptShot, stop_, watcher);
    }

    int outcomeOf(const ShotEnd& end) const {
        const auto zonesEnd = outcomes_.begin() + zoneCount_;
        const auto found =
            end.zone != 0 ? std::ranges::lower_bound(outcomes_.begin(), zonesEnd, end.zone, {}, &SweepOutcome::zone)
                          : std::ranges::find(zonesEnd, outcomes_.end(), end.kind, &SweepOutcome::kind);
        return static_cast<int>(found - outcomes_.begin());
    }

    void tally(const Shot& shot, const ShotEnd& end) {
        const int outcome = outcomeOf(end);
        ++shots_;
        ++outcomes_[outcome].balls;
        if (++outcomes_[outcome].shots == 1) {
            outcomes_[outcome].example = shot;
            outcomes_[outcome].rule = end.rule;
        }
        cutShort_ += end.cutShort ? 1 : 0;
        grid_.add(shot, outcome, end.time);
        if (end.kind == ShotEnd::Kind::Stuck) {
            stuck_.add(end.position, end.deck, shots_ - 1, end.time);
        }
    }

    const Scene& scene_;
    const SweepPlan& plan_;
    const Executor& executor_;
    const std::stop_token& stop_;
    const ShotRunner& runner_;
    ShotSpread spread_;
    OutcomeGrid grid_;
    PlaceTally stuck_;
    std::vector<Traces> traces_;
    std::vector<SweepOutcome> outcomes_;
    std::ptrdiff_t zoneCount_ = 0;
    std::int64_t shots_ = 0;
    std::int64_t cutShort_ = 0;
};

SweepPlan planAround(const BestShot& best, SweepPlan plan, std::int64_t shots) {
    const auto around = [](double value, double error, const Range& range) {
        return Range{std::max(value - error, range.low), std::min(value + error, range.high)};
    };
    plan.angle = around(best.shot.angle, best.angleError, plan.angle);
    plan.speed = around(best.shot.speed, best.speedError, plan.speed);
    plan.shots = shots;
    return plan;
}

/// Up to the ball's hardest putt, else the speed limit or a round speed that crosses the level in about half a second.
Range puttSpeeds(const Scene& scene, const Ball& ball) {
    const double wanted = 2 * playBounds(scene).longerSide();
    // A round number, however small the level.
    const double step = std::min(std::pow(10, std::floor(std::log10(wanted / 3))), 100.0);
    const double top = std::min(ball.puttSpeed.value_or(step * std::ceil(wanted / step)), scene.world.maxSpeed);
    return {top / 10, top};
}

/// As shares of 2^64: the inverse of the golden ratio for a line, and two powers of the plastic ratio's for a square.
constexpr std::uint64_t strideOnLine = 0x9e3779b97f4a7c15U;
constexpr std::uint64_t firstStrideInSquare = 0xc13fa9a902a6328fU;
constexpr std::uint64_t secondStrideInSquare = 0x91e10da5c79e7b1dU;
/// The root of 2, less 1, has nothing in common with those.
constexpr std::uint64_t strideInTime = 0x6a09e667f3bcc909U;

/// Leaves the range many more values than there are shots.
double decimalScaleFor(const Range& range, std::int64_t shots) {
    constexpr double finest = 1e15;
    const double values = 10 * std::max(static_cast<double>(shots), 1000.0);
    double scale = 1;
    while ((range.high - range.low) * scale < values && scale < finest) {
        scale *= 10;
    }
    return scale;
}

}  // namespace

std::optional<SweepPlan> sweepPlanFor(const Scene& scene, Id source) {
    const Ball* ball = scene.balls.find(source);
    if (!hasSource(scene, entryOf(scene, {source})) || (ball && ball->puttSpeed == 0.0)) {
        return std::nullopt;
    }
    const Launcher* launcher = scene.launchers.find(source);
    return SweepPlan{.source = source,
                     .angle = launcher ? launcher->angle : Range{-180, 180},
                     .speed = launcher ? launcher->speed : puttSpeeds(scene, *ball),
                     .seed = scene.world.seed};
}

SweepResult sweepShots(const Scene& scene, const SweepPlan& plan, const Executor& executor,
                       const SweepProgress& progress, const std::stop_token& stop) {
    if (plan.shots < 1 || plan.seconds <= 0 || plan.angle.low > plan.angle.high || plan.speed.low > plan.speed.high ||
        plan.time.low > plan.time.high) {
        throw std::invalid_argument("a sweep needs a shot, some time, and ranges from low to high");
    }
    const ShotRunner runner(scene, plan.source);
    const WallSet walls(scene);
    RunningSweep sweep(scene, walls, runner, plan, executor, stop);
    sweep.run(progress);
    SweepResult result = sweep.resultSoFar();
    result.bestShots = sweep.bestShots();
    // Together, the closer looks add half as many shots again, within the limits of each.
    const std::int64_t shotsOfLook =
        std::clamp(plan.shots / (2 * closerLooks * std::max<std::int64_t>(std::ssize(result.bestShots), 1)),
                   std::min(leastShotsOfLook, plan.shots), mostShotsOfLook);
    for (BestShot& best : result.bestShots) {
        for (int look = 0; look < closerLooks && best.share < sureShare; ++look) {
            const SweepPlan near = planAround(best, plan, shotsOfLook);
            RunningSweep closer(scene, walls, runner, near, executor, stop);
            closer.run();
            for (const BestShot& found : stop.stop_requested() ? std::vector<BestShot>() : closer.bestShots()) {
                best = found.zone == best.zone && found.share > best.share ? found : best;
            }
        }
    }
    if (const Ball* ball = scene.balls.find(plan.source); ball && ball->puttSpeed) {
        for (BestShot& best : result.bestShots) {
            best.shot.speed = std::min(best.shot.speed, *ball->puttSpeed);
        }
    }
    return result;
}

ShotSpread::ShotSpread(const SweepPlan& plan) : source_(plan.source) {
    const bool isSquare = plan.angle.low < plan.angle.high && plan.speed.low < plan.speed.high;
    const std::uint64_t shift = scrambled(plan.seed);
    angle_ = {plan.angle, shift, isSquare ? firstStrideInSquare : strideOnLine,
              decimalScaleFor(plan.angle, plan.shots)};
    speed_ = {plan.speed, scrambled(shift), isSquare ? secondStrideInSquare : strideOnLine,
              decimalScaleFor(plan.speed, plan.shots)};
    time_ = {plan.time, scrambled(speed_.shift), strideInTime, decimalScaleFor(plan.time, plan.shots)};
}

Shot ShotSpread::operator[](std::int64_t number) const {
    return {source_, angle_.at(number), speed_.at(number), time_.at(number)};
}

double ShotSpread::Axis::at(std::int64_t number) const {
    const double value = drawnFrom(range, shift + stride * static_cast<std::uint64_t>(number));
    return std::clamp(std::round(value * scale) / scale, range.low, range.high);
}

}  // namespace carom
