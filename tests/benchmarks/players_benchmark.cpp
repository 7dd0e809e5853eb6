#include <benchmark/benchmark.h>
#include <chrono>

#include "core/players/playtest.h"
#include "core/players/solver.h"
#include "tests/core/sim/example_games.h"

namespace carom::test {
namespace {

/// The whole search, and how soon it had a win within par. One thread is the baseline of two.
void solveExample(benchmark::State& state, const std::string& name) {
    const Scene scene = shipped(name);
    while (state.KeepRunning()) {
        const auto start = std::chrono::steady_clock::now();
        const auto note = [&](const players::SolveResult& soFar) {
            if (soFar.best && soFar.best->putts <= scene.game.par.value_or(0)) {
                const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
                state.counters.try_emplace("seconds to par", spent.count());
            }
        };
        const players::SolveResult result =
            players::solve(scene, {}, ThreadPool(static_cast<int>(state.range(0))), note);
        state.counters["putts"] = result.best.value().putts;
        state.counters["par"] = scene.game.par.value_or(0);
        state.counters["tries"] = static_cast<double>(result.tries);
    }
}

void playtestExample(benchmark::State& state, const std::string& name) {
    const Scene scene = shipped(name);
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(players::playtest(scene, {}, ThreadPool(static_cast<int>(state.range(0)))));
    }
}

const bool playersAreRegistered = [] {
    const auto add = [](const std::string& family, auto function, const std::string& name) {
        benchmark::RegisterBenchmark((family + name).c_str(), function, name)
            ->ArgName("threads")
            ->Arg(1)
            ->Arg(2)
            ->Iterations(1)
            ->UseRealTime();
    };
    for (const char* game : {"minigolf", "breakout", "pachinko", "pinball", "pool"}) {
        for (const std::string& name : levelsOf(game)) {
            add("solve/", solveExample, name);
        }
        add("playtest/", playtestExample, game);
    }
    return true;
}();

}  // namespace
}  // namespace carom::test
