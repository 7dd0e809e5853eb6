#include <benchmark/benchmark.h>

#include "core/analysis/level_check.h"
#include "core/analysis/shot_sweep.h"
#include "core/sim/simulation.h"
#include "tests/core/sim/example_games.h"
#include "tests/support/stock_scenes.h"

namespace carom::test {
namespace {

/// 10,000 shots with the panel's defaults. One thread is the baseline of two.
void sweepExample(benchmark::State& state, const Scene& scene) {
    const SweepPlan plan = sweepPlanFor(scene, shotSources(scene).front()).value_or(SweepPlan());
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(sweepShots(scene, plan, ThreadPool(static_cast<int>(state.range(0)))));
    }
}

void onOneThreadAndTwo(benchmark::internal::Benchmark* sweep) {
    sweep->ArgName("threads")->Arg(1)->Arg(2)->UseRealTime();
}

void checkCave(benchmark::State& state) {
    const Scene scene = cave(static_cast<int>(state.range(0)), 1000);
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(checkLevel(scene));
    }
}

/// The rim is two walls, so that neither encloses the balls alone. A hole takes a fiftieth of it.
void checkCutCave(benchmark::State& state) {
    Scene scene = cave(static_cast<int>(state.range(0)), 1000);
    std::vector<Node>& rim = scene.walls.edit(scene.walls[0].id).outline.nodes;
    Wall rest;
    rest.outline.nodes = {rim.begin() + state.range(0) / 2, rim.end()};
    rest.outline.nodes.push_back(rim.front());
    rest.outline.nodes.resize(rest.outline.nodes.size() - (state.range(1) != 0 ? rim.size() / 50 : 0));
    rim.resize(rim.size() / 2 + 1);
    scene.walls.edit(scene.walls[0].id).outline.closed = false;
    scene.add(rest);
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(checkLevel(scene));
    }
}

/// The baseline of a check: what any edit costs the simulation.
void prepareCave(benchmark::State& state) {
    const Scene scene = cave(static_cast<int>(state.range(0)), 1000);
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(Simulation(scene));
    }
}

BENCHMARK_CAPTURE(sweepExample, pinball, plainLevel("small-pinball"))->Name("sweep/pinball")->Apply(onOneThreadAndTwo);
BENCHMARK_CAPTURE(sweepExample, minigolf, plainLevel("minigolf"))->Name("sweep/minigolf")->Apply(onOneThreadAndTwo);
BENCHMARK_CAPTURE(sweepExample, pool, plainLevel("pool"))->Name("sweep/pool")->Apply(onOneThreadAndTwo);
BENCHMARK_CAPTURE(sweepExample, pachinko, plainLevel("pachinko"))->Name("sweep/pachinko")->Apply(onOneThreadAndTwo);
BENCHMARK(checkCave)->Name("check/cave")->Arg(10'000)->Arg(100'000);
BENCHMARK(checkCutCave)->Name("check/cut")->ArgNames({"segments", "hole"})->ArgsProduct({{10'000, 100'000}, {0, 1}});
BENCHMARK(prepareCave)->Name("check/baseline")->Arg(10'000)->Arg(100'000);

}  // namespace
}  // namespace carom::test
