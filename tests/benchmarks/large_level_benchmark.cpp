#include <benchmark/benchmark.h>

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QUndoStack>

#include "app/base/saving.h"
#include "app/canvas/canvas_view.h"
#include "app/document/document.h"
#include "app/playback/playback.h"
#include "app/shell/scene_files.h"
#include "core/io/scene_file.h"
#include "tests/benchmarks/bench_window.h"
#include "tests/benchmarks/large_level.h"
#include "tests/benchmarks/memory.h"
#include "tests/support/scene_builder.h"
#include "tests/support/stock_scenes.h"

namespace carom::test {
namespace {

/// The spiral as one wall, or with a wall for each segment where state.range(1) is set.
Scene spiralLevel(const benchmark::State& state) {
    const std::vector<Vec2> points = spiralOf(state);
    Scene scene;
    std::vector<Node> nodes{{points[0]}};
    for (std::size_t i = 1; i < points.size(); ++i) {
        if (state.range(1) != 0) {
            scene.add(segment(points[i - 1], points[i]));
        }
        nodes.push_back({points[i]});
    }
    if (state.range(1) == 0) {
        scene.add(chain(nodes));
    }
    return scene;
}

/// Times action(bench, frame) and the repaint after it, with prepare(bench) done once beforehand.
template <class Prepare, class Action>
void timeFrames(benchmark::State& state, Prepare prepare, Action action) {
    resetPeakMemory();
    BenchWindow bench(spiralLevel(state));
    prepare(bench);
    BenchWindow::paint();
    for (int frame = 0; state.KeepRunning(); ++frame) {
        action(bench, frame);
        BenchWindow::paint();
    }
    state.counters["peak MB"] = peakMegabytes();
}

void asItIs(BenchWindow& /*bench*/) {}

void selectAll(BenchWindow& bench) {
    bench.user.key(Qt::Key_A, Qt::ControlModifier);
}

void openLevel(benchmark::State& state) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("spiral.carom");
    saveScene(spiralLevel(state), path.toStdString());
    resetPeakMemory();
    BenchWindow bench({});
    while (state.KeepRunning()) {
        bench.window.files().open(path);
        BenchWindow::paint();
    }
    state.counters["peak MB"] = peakMegabytes();
}

void panLevel(benchmark::State& state) {
    timeFrames(state, asItIs, [](BenchWindow& bench, int frame) {
        bench.window.canvas().panBy({1.0 * wiggle(frame), 0});
    });
}

void zoomLevel(benchmark::State& state) {
    timeFrames(state, asItIs, [](BenchWindow& bench, int frame) { bench.user.wheel({}, frame % 2 == 0 ? 1 : -1); });
}

/// With nothing selected, this drags the spiral's outer end. With all selected it drags all by the middle of a piece.
void dragInLevel(benchmark::State& state, bool everything) {
    const std::vector<Vec2> points = spiralOf(state);
    Vec2 at = everything ? mix(points[points.size() / 2], points[points.size() / 2 + 1], 0.5) : points.back();
    const auto grab = [&](BenchWindow& bench) {
        if (everything) {
            selectAll(bench);
        }
        bench.user.press(at);
        bench.user.move(at += {200, 0}, Qt::ControlModifier);
        if (!bench.window.document().isPreviewing()) {
            state.SkipWithError("The drag took hold of nothing.");
        }
    };
    timeFrames(state, grab, [&](BenchWindow& bench, int frame) {
        bench.user.move(at += {10.0 * wiggle(frame), 0}, Qt::ControlModifier);
    });
}

void selectAllOfLevel(benchmark::State& state) {
    timeFrames(state, asItIs, [&](BenchWindow& bench, int) {
        state.PauseTiming();
        bench.window.document().select({});
        BenchWindow::paint();
        state.ResumeTiming();
        selectAll(bench);
    });
}

/// Undoes and redoes a nudge of everything.
void undoInLevel(benchmark::State& state) {
    const auto nudge = [](BenchWindow& bench) {
        selectAll(bench);
        bench.user.key(Qt::Key_Right);
    };
    timeFrames(state, nudge,
               [](BenchWindow& bench, int frame) { bench.window.document().undoStack()->setIndex(frame % 2); });
}

void playManyBalls(benchmark::State& state) {
    BenchWindow bench(pegField(10'000));
    Playback& playback = bench.window.playback();
    int shown = 0;
    const QObject listener;
    QObject::connect(&playback, &Playback::frameChanged, &listener, [&] { ++shown; });
    QElapsedTimer clock;
    clock.start();
    playback.play();
    while (state.KeepRunning()) {
        for (const int before = shown; shown == before;) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        BenchWindow::paint();
    }
    state.counters["times real speed"] = playback.frame().time / (1e-3 * static_cast<double>(clock.elapsed()));
}

void onEachLevel(benchmark::internal::Benchmark* cases) {
    cases->ArgNames({"segments", "separate"})->ArgsProduct({{10'000, 100'000}, {0, 1}})->UseRealTime();
}

BENCHMARK(openLevel)->Name("large/open")->Apply(onEachLevel)->Iterations(3);
BENCHMARK(panLevel)->Name("large/pan")->Apply(onEachLevel)->Iterations(40);
BENCHMARK(zoomLevel)->Name("large/zoom")->Apply(onEachLevel)->Iterations(20);
BENCHMARK_CAPTURE(dragInLevel, one, false)->Name("large/drag")->Apply(onEachLevel)->Iterations(40);
BENCHMARK_CAPTURE(dragInLevel, all, true)->Name("large/drag all")->Apply(onEachLevel)->Iterations(10);
BENCHMARK(selectAllOfLevel)->Name("large/select all")->Apply(onEachLevel)->Iterations(6);
BENCHMARK(undoInLevel)->Name("large/undo")->Apply(onEachLevel)->Iterations(6);
BENCHMARK(playManyBalls)->Name("large/play 10000 balls")->Iterations(200)->UseRealTime();

}  // namespace
}  // namespace carom::test
