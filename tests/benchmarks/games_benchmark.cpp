#include <benchmark/benchmark.h>
#include <chrono>

#include "core/sim/simulation.h"
#include "tests/core/sim/example_games.h"

namespace carom::test {
namespace {

/// Plays a recorded game and reads every ball at each frame. The baseline is real time.
void playGame(benchmark::State& state, const Scene& scene, int seconds) {
    std::chrono::duration<double> slowest{};
    while (state.KeepRunning()) {
        Simulation simulation(scene);
        for (int second = 0; second < seconds; ++second) {
            const auto start = std::chrono::steady_clock::now();
            for (int frame = 1; frame <= 60; ++frame) {
                simulation.advanceTo(second + frame / 60.0);
                benchmark::DoNotOptimize(simulation.balls());
            }
            slowest = std::max<std::chrono::duration<double>>(slowest, std::chrono::steady_clock::now() - start);
        }
    }
    state.counters["times real speed"] = benchmark::Counter(seconds, benchmark::Counter::kIsIterationInvariantRate);
    state.counters["in its slowest second"] = 1 / slowest.count();
}

BENCHMARK_CAPTURE(playGame, pinball, plainLevel("small-pinball"), 20)->Name("games/pinball")->Iterations(1);
BENCHMARK_CAPTURE(playGame, breakout, plainLevel("breakout"), 20)->Name("games/breakout")->Iterations(1);
BENCHMARK_CAPTURE(playGame, minigolf, plainLevel("minigolf"), 20)->Name("games/minigolf")->Iterations(1);
BENCHMARK_CAPTURE(playGame, pool, plainLevel("pool"), 20)->Name("games/pool")->Iterations(1);
BENCHMARK_CAPTURE(playGame, galton, recorded("galton"), 65)->Name("games/galton")->Iterations(1);
BENCHMARK_CAPTURE(playGame, cradle, recorded("cradle"), 20)->Name("games/cradle")->Iterations(1);

}  // namespace
}  // namespace carom::test
