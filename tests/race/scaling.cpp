#include "tests/race/scaling.h"

#include <cstdio>

#include "core/analysis/shot_sweep.h"
#include "tests/race/measurement.h"
#include "tests/support/scene_builder.h"
#include "tests/support/stock_scenes.h"

namespace carom::race {
namespace {

void printRatio(const char* what, const TimedRun& numerator, const TimedRun& denominator) {
    const std::vector<double> times = fastestOf({numerator, denominator});
    std::printf("%-50s %5.2f  (%.1f ms / %.1f ms)\n", what, times[0] / times[1], times[0], times[1]);
    std::fflush(stdout);
}

TimedRun runOf(const Scene& scene, int threads = 1) {
    return timedRun(scene, 600, {.threads = threads});
}

/// Two seconds of frames, for scenes whose parts do the work and may bring the balls too. Building is left out.
TimedRun playOf(const Scene& scene) {
    return [start = Simulation(scene)] {
        Simulation simulation = start;
        std::vector<Vec2> positions;
        return millisecondsOf([&] {
            for (int frame = 1; frame <= 120; ++frame) {
                simulation.advanceTo(frame / 60.0);
                simulation.readPositions(positions);
            }
        });
    };
}

TimedRun sweepAmongPegs(int threads) {
    Scene scene = test::pegField(0);
    scene.add(test::zoneOf(Zone::Kind::Drain, Outline::rectangle({{0, 1980}, {2000, 2000}})));
    Launcher launcher;
    launcher.position = {1000, 15};
    launcher.ball.radius = 4;
    const SweepPlan plan{
        .source = scene.add(launcher), .angle = {20, 160}, .speed = {100, 500}, .shots = 10'000, .seconds = 10};
    return [=] { return millisecondsOf([&] { sweepShots(scene, plan, ThreadPool(threads)); }); };
}

}  // namespace

void printScaling() {
    const Scene pegs = test::pegField(10'000);
    printRatio("pegs: one thread / two", runOf(pegs), runOf(pegs, 2));
    printRatio("sweep of 10,000 shots among pegs: one thread / two", sweepAmongPegs(1), sweepAmongPegs(2));
    const Scene hopper = test::hopper(1000);
    printRatio("hopper: one thread / two", runOf(hopper), runOf(hopper, 2));
    printRatio("pegs: 10,000 balls / 1,000", runOf(pegs), runOf(test::pegField(1000)));
    printRatio("cave-10000: 10,000 balls / 1,000", runOf(test::cave(10'000, 10'000)), runOf(test::cave(10'000, 1000)));
    printRatio("gas: 5,000 balls / 500", runOf(test::gas(5000)), runOf(test::gas(500)));
    printRatio("shuttles and balls: 1,000 / 100", playOf(test::shuttleField(1000)), playOf(test::shuttleField(100)));
    printRatio("zones and balls: 1,000 / 100", playOf(test::zoneField(1000)), playOf(test::zoneField(100)));
    printRatio("launchers: 1,000 / 100", playOf(test::launcherField(1000)), playOf(test::launcherField(100)));
    for (const auto& [name, scene] : {std::pair{"pegs", pegs}, {"gas", test::gas(5000)}}) {
        Simulation simulation(scene);
        simulation.advanceTo(1);
        std::printf("%s: %zu bytes a ball\n", name, simulation.footprint().own / scene.balls.size());
    }
}

}  // namespace carom::race
