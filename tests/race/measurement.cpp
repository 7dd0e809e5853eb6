#include "tests/race/measurement.h"

#include <chrono>

#include "core/sim/walls/wall_set.h"

namespace carom::race {
namespace {

constexpr int framesToASample = 30;

struct Record {
    /// For each sample, every ball's.
    std::vector<std::vector<Vec2>> positions;
    std::vector<Vec2> lastVelocities;
    /// Only where balls collide, whose frames are long enough to time.
    std::vector<double> leastOfFrame;
};

std::unique_ptr<Runner> runnerFor(const Scene& scene, const Setting& setting) {
    if (setting.engine == Setting::Engine::Carom) {
        return caromRunner(scene, setting);
    }
    return setting.engine == Setting::Engine::Chipmunk ? chipmunkRunner(scene, setting) : box2dRunner(scene, setting);
}

double runOnce(Runner& runner, std::span<const Ball> balls, int frames, std::size_t batch, Record& record) {
    record.positions.assign(frames / framesToASample, {});
    record.lastVelocities.clear();
    std::vector<Vec2> positions;
    double milliseconds = 0;
    for (std::size_t first = 0; first < balls.size(); first += batch) {
        milliseconds +=
            millisecondsOf([&] { runner.place(balls.subspan(first, std::min(batch, balls.size() - first))); });
        int frame = 0;
        for (std::vector<Vec2>& sample : record.positions) {
            milliseconds += millisecondsOf([&] {
                for (int i = 0; i < framesToASample; ++i) {
                    if (++frame > std::ssize(record.leastOfFrame)) {
                        runner.step(frame, positions);
                    } else {
                        double& least = record.leastOfFrame[frame - 1];
                        least = std::min(least, millisecondsOf([&] { runner.step(frame, positions); }));
                    }
                }
            });
            sample.insert(sample.end(), positions.begin(), positions.end());
        }
        std::ranges::copy(runner.velocities(), std::back_inserter(record.lastVelocities));
        runner.removeBalls();
    }
    return milliseconds;
}

/// All balls of a race have one radius.
double deepestOverlap(const Scene& scene, const WallSet& wallSet, std::vector<Vec2> centers) {
    const double radius = scene.balls[0].radius;
    std::ranges::sort(centers, {}, &Vec2::x);
    double deepest = 0;
    for (std::size_t i = 0; i < centers.size(); ++i) {
        for (const Contact& contact : wallSet.contacts(centers[i], {radius})) {
            deepest = std::max(deepest, -contact.gap);
        }
        for (std::size_t j = i; scene.world.ballsCollide && j > 0 && centers[i].x - centers[j - 1].x < 2 * radius;
             --j) {
            deepest = std::max(deepest, 2 * radius - distance(centers[i], centers[j - 1]));
        }
    }
    return deepest / radius;
}

Measurement judge(const Scene& scene, const Record& record, double milliseconds) {
    Measurement result{.milliseconds = milliseconds};
    const Outline& border = scene.walls[0].outline;
    const Vec2 floor = border.bounds().high;
    const auto energyOf = [&](Vec2 position, Vec2 velocity) {
        return lengthSquared(velocity) / 2 + dot(scene.world.gravity, floor - position);
    };
    double before = 0;
    double change = 0;
    for (std::size_t i = 0; i < scene.balls.size(); ++i) {
        const Vec2 last = record.positions.back()[i];
        result.escaped += border.encloses(last) ? 0 : 1;
        before += energyOf(scene.balls[i].position, scene.balls[i].velocity);
        change += energyOf(last, record.lastVelocities[i]) - energyOf(scene.balls[i].position, scene.balls[i].velocity);
    }
    result.energyDrift = change / before;
    const WallSet wallSet(scene);
    std::vector<double> overlaps;
    overlaps.reserve(record.positions.size());
    for (const std::vector<Vec2>& sample : record.positions) {
        overlaps.push_back(deepestOverlap(scene, wallSet, sample));
    }
    std::ranges::sort(overlaps);
    result.worstOverlap = overlaps.back();
    result.medianOverlap = overlaps[overlaps.size() / 2];
    result.slowestFrame = record.leastOfFrame.empty() ? 0 : std::ranges::max(record.leastOfFrame);
    return result;
}

TimedRun recordingRun(const Scene& scene, int frames, const Setting& setting, const std::shared_ptr<Record>& record) {
    const std::vector<Ball> balls(scene.balls.begin(), scene.balls.end());
    const std::shared_ptr<Runner> runner = runnerFor(scene, setting);
    const std::size_t batch = setting.batch > 0 ? setting.batch : balls.size();
    record->leastOfFrame.assign(scene.world.ballsCollide ? frames : 0, infinity);
    return [=] { return runOnce(*runner, balls, frames, batch, *record); };
}

}  // namespace

double millisecondsOf(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

std::vector<double> fastestOf(const std::vector<TimedRun>& runs) {
    std::vector<double> fastest(runs.size(), infinity);
    std::vector<double> spent(runs.size());
    for (int turn = 0; turn < 5; ++turn) {
        for (std::size_t i = 0; i < runs.size(); ++i) {
            for (const double end = std::min(spent[i] + 500, 12'000.0); spent[i] < end;) {
                spent[i] += millisecondsOf([&] { fastest[i] = std::min(fastest[i], runs[i]()); });
            }
        }
    }
    return fastest;
}

TimedRun timedRun(const Scene& scene, int frames, const Setting& setting) {
    return recordingRun(scene, frames, setting, std::make_shared<Record>());
}

std::vector<Measurement> measure(const Scene& scene, int frames, const std::vector<Setting>& settings) {
    std::vector<std::shared_ptr<Record>> records;
    std::vector<TimedRun> runs;
    for (const Setting& setting : settings) {
        records.push_back(std::make_shared<Record>());
        runs.push_back(recordingRun(scene, frames, setting, records.back()));
    }
    std::vector<Measurement> results;
    for (const double milliseconds : fastestOf(runs)) {
        results.push_back(judge(scene, *records[results.size()], milliseconds));
    }
    return results;
}

}  // namespace carom::race
