#pragma once

#include "app/features/features.h"
#include "app/shell/main_window.h"
#include "core/scene/scene.h"
#include "tests/app/support/canvas_driver.h"

namespace carom::test {

/// The editor's real window at 1920x1080, with a scene open and painted.
class BenchWindow {
public:
    explicit BenchWindow(const Scene& scene);

    /// Lets the window handle all that is waiting, which includes painting what has changed.
    static void paint();

    MainWindow window{allFeatures()};
    CanvasDriver user{window.canvas()};
};

}  // namespace carom::test
