#include "core/analysis/shot_sweep.h"

#include <chrono>

#include "core/analysis/sweep_tally.h"
#include "core/sim/scramble.h"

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

/// Few shots are each sampled finely, and many coarsely, so the heat map is about as smooth for any number.
double heatSampleStep(const SweepPlan& plan) {
    constexpr double samplesASecondOverAllShots = 400'000;
    constexpr double leastSamplesOfShot = 64;
    const double rate = std::clamp(samplesASecondOverAllShots / static_cast<double>(plan.shots), 8.0, 1000.0);
    return std::min(1 / rate, plan.seconds / leastSamplesOfShot);
}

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
          tally_(scene, plan, {walls, runner_.bounds()}),
          traces_(executor.threadCount(), Traces(scene, runner_.bounds())) {}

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

    SweepResult resultSoFar() const {
        Traces all = traces_.front();
        std::for_each(traces_.begin() + 1, traces_.end(), [&](const Traces& traces) { all.add(traces); });
        return tally_.result(all);
    }

    std::vector<BestShot> bestShots() const { return tally_.bestShots(); }

private:
    std::int64_t shotsLeft() const { return stop_.stop_requested() ? 0 : plan_.shots - tally_.shots(); }

    void fire(std::int64_t shots) {
        const std::int64_t first = tally_.shots();
        std::vector<std::optional<ShotEnd>> ends(static_cast<std::size_t>(shots));
        std::atomic<std::int64_t> next = 0;
        executor_.run(traces_.size(), [&](std::size_t thread) {
            for (std::int64_t i = next++; i < shots && !stop_.stop_requested(); i = next++) {
                ends[i] = fireOne(first + i, traces_[thread]);
            }
        });
        for (const std::optional<ShotEnd>& end : ends) {
            if (!end) {
                break;
            }
            tally_.add(spread_[tally_.shots()], *end);
        }
    }

    std::optional<ShotEnd> fireOne(std::int64_t number, Traces& traces) const {
        const double step = heatSampleStep(plan_);
        // Each shot has a phase of its own, or the samples of all would line up in rings.
        const ShotWatcher watcher{.sample = [&](Vec2 position) { traces.addSample(position); },
                                  .firstSample = drawnFrom({0, step}, scrambled(static_cast<std::uint64_t>(number))),
                                  .sampleStep = step,
                                  .hit = [&](Id wall) { traces.addHit(wall); }};
        return runner_.follow(entryOf(scene_, spread_[number]), plan_.seconds, mostEventsOfSweptShot, stop_, watcher);
    }

    const Scene& scene_;
    const SweepPlan& plan_;
    const Executor& executor_;
    const std::stop_token& stop_;
    const ShotRunner& runner_;
    ShotSpread spread_;
    SweepTally tally_;
    std::vector<Traces> traces_;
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

/// Up to the speed limit, or a round speed that crosses the level in about half a second.
Range puttSpeeds(const Scene& scene) {
    const double wanted = 2 * playBounds(scene).longerSide();
    // A round number, however small the level.
    const double step = std::min(std::pow(10, std::floor(std::log10(wanted / 3))), 100.0);
    const double top = std::min(step * std::ceil(wanted / step), scene.world.maxSpeed);
    return {top / 10, top};
}

/// As shares of 2^64: the inverse of the golden ratio for a line, and two powers of the plastic ratio's for a square.
constexpr std::uint64_t strideOnLine = 0x9e3779b97f4a7c15U;
constexpr std::uint64_t firstStrideInSquare = 0xc13fa9a902a6328fU;
constexpr std::uint64_t secondStrideInSquare = 0x91e10da5c79e7b1dU;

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
    if (!hasSource(scene, entryOf(scene, {source}))) {
        return std::nullopt;
    }
    const Launcher* launcher = scene.launchers.find(source);
    return SweepPlan{.source = source,
                     .angle = launcher ? launcher->angle : Range{-180, 180},
                     .speed = launcher ? launcher->speed : puttSpeeds(scene),
                     .seed = scene.world.seed};
}

SweepResult sweepShots(const Scene& scene, const SweepPlan& plan, const Executor& executor,
                       const SweepProgress& progress, const std::stop_token& stop) {
    if (plan.shots < 1 || plan.seconds <= 0 || plan.angle.low > plan.angle.high || plan.speed.low > plan.speed.high) {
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
    return result;
}

ShotSpread::ShotSpread(const SweepPlan& plan) : source_(plan.source) {
    const bool isSquare = plan.angle.low < plan.angle.high && plan.speed.low < plan.speed.high;
    const std::uint64_t shift = scrambled(plan.seed);
    angle_ = {plan.angle, shift, isSquare ? firstStrideInSquare : strideOnLine,
              decimalScaleFor(plan.angle, plan.shots)};
    speed_ = {plan.speed, scrambled(shift), isSquare ? secondStrideInSquare : strideOnLine,
              decimalScaleFor(plan.speed, plan.shots)};
}

Shot ShotSpread::operator[](std::int64_t number) const {
    return {source_, angle_.at(number), speed_.at(number)};
}

double ShotSpread::Axis::at(std::int64_t number) const {
    const double value = drawnFrom(range, shift + stride * static_cast<std::uint64_t>(number));
    return std::clamp(std::round(value * scale) / scale, range.low, range.high);
}

}  // namespace carom
