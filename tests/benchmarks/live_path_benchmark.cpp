#include <benchmark/benchmark.h>

#include <QCoreApplication>

#include "app/document/document.h"
#include "app/playback/live_path.h"
#include "tests/benchmarks/bench_window.h"
#include "tests/support/scene_builder.h"
#include "tests/support/stock_scenes.h"

namespace carom::test {
namespace {

/// From a mouse move that drags the first peg in the ball's way, to the repainted path. The baseline has no path.
void dragAPeg(benchmark::State& state, bool withPath) {
    const Scene scene = pegField(1);
    const Circle peg = *scene.walls.find(impactsUntil(scene, 5).at(0).other)->outline.circle;
    BenchWindow bench(scene);
    auto* path = bench.window.findChild<LivePath*>();
    path->setEnabled(withPath);
    path->setSeconds(LivePath::defaultSeconds);

    const Vec2 grip = peg.center + Vec2{0, peg.radius};
    bench.user.press(grip);
    bench.user.move(grip + Vec2{40, 0});
    while (!path->isSettled()) {
        BenchWindow::paint();
    }
    for (int move = 0; state.KeepRunning(); ++move) {
        const Scene before = bench.window.document().scene();
        // Ctrl turns snapping off, so that each move changes the level.
        bench.user.move(grip + Vec2{move % 4 - 2.0, 1}, Qt::ControlModifier);
        if (bench.window.document().scene() == before) {
            state.SkipWithError("The drag did not move the peg.");
            break;
        }
        while (!path->isSettled()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        BenchWindow::paint();
    }
    path->setEnabled(true);
}

BENCHMARK_CAPTURE(dragAPeg, on, true)->Name("live path/drag with the path")->Iterations(300)->UseRealTime();
BENCHMARK_CAPTURE(dragAPeg, off, false)->Name("live path/drag without it")->Iterations(300)->UseRealTime();

}  // namespace
}  // namespace carom::test
