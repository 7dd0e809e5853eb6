#include <benchmark/benchmark.h>

#include "app/canvas/canvas_view.h"
#include "tests/app/support/canvas_driver.h"
#include "tests/core/sim/example_games.h"

namespace carom::test {
namespace {

constexpr int paintedFrames = 1200;

/// Paints each frame of the first twenty seconds of the pinball table's recorded game on a canvas of 1920x1080.
void paintPinball(benchmark::State& state, bool showsLook) {
    Document document;
    CanvasView canvas(document);
    canvas.resize(1920, 1080);
    if (!CanvasDriver(canvas).activate()) {
        state.SkipWithError("The canvas did not get the focus.");
        return;
    }
    document.reset(recorded("pinball"));
    canvas.setLookVisible(showsLook);
    canvas.viewport()->repaint();
    Simulation simulation(document.scene());
    Frame frame;
    frame.started = true;
    while (state.KeepRunning()) {
        frame.time = FrameGrid().timeOf(++frame.number);
        frame.recentImpacts.clear();
        simulation.advanceTo(frame.time, [&](const Impact& impact) { frame.recentImpacts.push_back(impact); });
        frame.balls = simulation.balls();
        frame.game = simulation.game();
        canvas.setFrame(std::make_shared<const Frame>(frame));
        canvas.viewport()->repaint();
    }
}

BENCHMARK_CAPTURE(paintPinball, look, true)
    ->Name("look/pinball")
    ->Iterations(paintedFrames)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(paintPinball, plain, false)
    ->Name("look/pinball in the plain view")
    ->Iterations(paintedFrames)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace carom::test
