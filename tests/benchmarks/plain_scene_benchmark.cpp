#include <benchmark/benchmark.h>

#include <QGraphicsLineItem>
#include <QGraphicsView>
#include <QScrollBar>
#include <QTest>

#include "tests/benchmarks/bench_window.h"
#include "tests/benchmarks/large_level.h"

namespace carom::test {
namespace {

/// The baseline for large levels: a QGraphicsScene with one item for each segment.
struct PlainEditor {
    PlainEditor() {
        view.setRenderHint(QPainter::Antialiasing);
        view.setSceneRect(-20'000, -20'000, 40'000, 40'000);
        view.resize(1920, 1080);
        view.show();
        view.scale(0.09, 0.09);
        if (!QTest::qWaitForWindowExposed(&view)) {
            qFatal("The window did not appear.");
        }
    }

    void fill(const std::vector<Vec2>& points) {
        for (std::size_t i = 1; i < points.size(); ++i) {
            items.push_back(
                scene.addLine(points[i - 1].x, points[i - 1].y, points[i].x, points[i].y, QPen(Qt::gray, 0)));
            items.back()->setFlag(QGraphicsItem::ItemIsSelectable);
        }
    }

    QGraphicsScene scene;
    QGraphicsView view{&scene};
    std::vector<QGraphicsItem*> items;
};

using PlainAction = void (*)(PlainEditor&, benchmark::State&, int frame);

void timePlain(benchmark::State& state, PlainAction action) {
    PlainEditor editor;
    editor.fill(spiralOf(state));
    BenchWindow::paint();
    for (int frame = 0; state.KeepRunning(); ++frame) {
        action(editor, state, frame);
        BenchWindow::paint();
    }
}

/// Only makes the items: it reads no file.
void plainOpen(benchmark::State& state) {
    const std::vector<Vec2> points = spiralOf(state);
    PlainEditor editor;
    while (state.KeepRunning()) {
        editor.fill(points);
        BenchWindow::paint();
    }
}

void plainPan(PlainEditor& editor, benchmark::State& /*state*/, int frame) {
    QScrollBar* bar = editor.view.horizontalScrollBar();
    bar->setValue(bar->value() + wiggle(frame));
}

void plainZoom(PlainEditor& editor, benchmark::State& /*state*/, int frame) {
    const double factor = frame % 2 == 0 ? 1.2 : 1 / 1.2;
    editor.view.scale(factor, factor);
}

void plainDrag(PlainEditor& editor, benchmark::State& /*state*/, int frame) {
    editor.items.back()->moveBy(10 * wiggle(frame), 0);
}

/// Also what undoing a move of everything takes.
void plainMoveAll(PlainEditor& editor, benchmark::State& /*state*/, int frame) {
    for (QGraphicsItem* item : editor.items) {
        item->moveBy(10 * wiggle(frame), 0);
    }
}

void plainSelectAll(PlainEditor& editor, benchmark::State& state, int /*frame*/) {
    state.PauseTiming();
    editor.scene.clearSelection();
    BenchWindow::paint();
    state.ResumeTiming();
    QPainterPath all;
    all.addRect(editor.view.sceneRect());
    editor.scene.setSelectionArea(all, Qt::ReplaceSelection, Qt::IntersectsItemBoundingRect);
}

void onEachSize(benchmark::internal::Benchmark* cases) {
    cases->ArgName("segments")->Arg(10'000)->Arg(100'000)->UseRealTime();
}

BENCHMARK(plainOpen)->Name("large/plain open")->Apply(onEachSize)->Iterations(1);
BENCHMARK_CAPTURE(timePlain, pan, plainPan)->Name("large/plain pan")->Apply(onEachSize)->Iterations(10);
BENCHMARK_CAPTURE(timePlain, zoom, plainZoom)->Name("large/plain zoom")->Apply(onEachSize)->Iterations(4);
BENCHMARK_CAPTURE(timePlain, drag, plainDrag)->Name("large/plain drag")->Apply(onEachSize)->Iterations(10);
BENCHMARK_CAPTURE(timePlain, move, plainMoveAll)->Name("large/plain move all")->Apply(onEachSize)->Iterations(1);
BENCHMARK_CAPTURE(timePlain, select, plainSelectAll)->Name("large/plain select all")->Apply(onEachSize)->Iterations(2);

}  // namespace
}  // namespace carom::test
