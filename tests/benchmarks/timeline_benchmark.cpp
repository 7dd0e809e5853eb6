#include <benchmark/benchmark.h>

#include "core/sim/timeline/timeline.h"
#include "tests/benchmarks/memory.h"
#include "tests/support/dice.h"
#include "tests/support/stock_scenes.h"

namespace carom::test {
namespace {

constexpr double hour = 3600;

/// A seek to a random time of an hour that has been played, with range(0) balls in the peg field.
void seekWithinAnHour(benchmark::State& state) {
    resetPeakMemory();
    Replay replay{Timeline(pegField(static_cast<int>(state.range(0))))};
    replay.seek(hour);
    Dice dice(1);
    while (state.KeepRunning()) {
        replay.seek(dice.between(0, hour));
    }
    state.counters["peak MB"] = peakMegabytes();
}

/// The baseline: the same seeks, each simulated from the start.
void seekWithoutCheckpoints(benchmark::State& state) {
    const Simulation start(pegField(1));
    Dice dice(1);
    while (state.KeepRunning()) {
        Simulation(start).advanceTo(dice.between(0, hour));
    }
}

BENCHMARK(seekWithinAnHour)->Name("timeline/seek")->ArgName("balls")->Arg(1)->Arg(1000)->Iterations(100);
BENCHMARK(seekWithoutCheckpoints)->Name("timeline/seek from the start/balls:1")->Iterations(100);

}  // namespace
}  // namespace carom::test
