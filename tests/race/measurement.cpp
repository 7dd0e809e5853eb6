#include "tests/race/measurement.h"

#include <chrono>

#include "core/sim/level.h"

namespace carom::race {
namespace {

constexpr int framesToASample = 30;

struct Record {
    /// For each sample, every ball's.
    std::vector<std::vector<Vec2>> positions;
    std::vector<Vec2> lastVelocities;
};

std::unique_ptr<Runner> runnerFor(const Scene& scene, const Setting& setting) {
    if (setting.engine == Setting::Engine::Carom) {
        return caromRunner(scene, setting);
    }
    return setting.engine == Setting::Engine::Chipmunk ? chipmunkRunner(scene, setting) : box2dRunner(scene, setting);
}

double runOnce(Runner& runner, std::span<const Ball> balls, int frames, std::size_t batch, Record& record) {
    record = {std::vector<std::vector<Vec2>>(frames / framesToASample), {}};
    std::vector<Vec2> positions;
    double milliseconds = 0;
    for (std::size_t first = 0; first < balls.size(); first += batch) {
        milliseconds +=
            millisecondsOf([&] { runner.place(balls.subspan(first, std::min(batch, balls.size() - first))); });
        int frame = 0;
        for (std::vector<Vec2>& sample : record.positions) {
            milliseconds += millisecondsOf([&] {
                for (int i = 0; i < framesToASample; ++i) {
                    runner.step(++frame, positions);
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
double deepestOverlap(const Scene& scene, const Level& level, std::vector<Vec2> centers) {
    const double radius = scene.balls[0].radius;
    std::ranges::sort(centers, {}, &Vec2::x);
    double deepest = 0;
    for (std::size_t i = 0; i < centers.size(); ++i) {
        for (const Contact& contact : level.contacts(centers[i], radius)) {
            deepest = std::max(deepest, -contact.gap);
        }
        for (std::size_t j = i; scene.world.ballsCollide && j > 0 && centers[i].x - centers[j - 1].x < 2 * radius;
             --j) {
            deepest = std::max(deepest, 2 * radius - distance(centers[i], centers[j - 1]));
        }
    }
    return deepest / radius;
}

}  // namespace

double millisecondsOf(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

double fastestOf(const std::function<double()>& run) {
    double fastest = infinity;
    double spent = 0;
    for (int runs = 0; spent < 3000 || (runs < 3 && spent < 12'000); ++runs) {
        spent += millisecondsOf([&] { fastest = std::min(fastest, run()); });
    }
    return fastest;
}

Measurement measure(const Scene& scene, int frames, const Setting& setting) {
    const std::vector<Ball> balls(scene.balls.begin(), scene.balls.end());
    const std::unique_ptr<Runner> runner = runnerFor(scene, setting);
    Record record;
    Measurement result;
    result.milliseconds = fastestOf(
        [&] { return runOnce(*runner, balls, frames, setting.batch > 0 ? setting.batch : balls.size(), record); });

    const Outline& border = scene.walls[0].outline;
    const Vec2 floor = border.bounds().high;
    const auto energyOf = [&](Vec2 position, Vec2 velocity) {
        return lengthSquared(velocity) / 2 + dot(scene.world.gravity, floor - position);
    };
    double before = 0;
    double change = 0;
    for (std::size_t i = 0; i < balls.size(); ++i) {
        const Vec2 last = record.positions.back()[i];
        result.escaped += border.encloses(last) ? 0 : 1;
        before += energyOf(balls[i].position, balls[i].velocity);
        change += energyOf(last, record.lastVelocities[i]) - energyOf(balls[i].position, balls[i].velocity);
    }
    result.energyDrift = change / before;
    const Level level(scene);
    for (const std::vector<Vec2>& sample : record.positions) {
        result.finalOverlap = deepestOverlap(scene, level, sample);
        result.worstOverlap = std::max(result.worstOverlap, result.finalOverlap);
    }
    return result;
}

}  // namespace carom::race
