#pragma once

#include <QTest>

#include "app/playback/live_path.h"
#include "tests/app/editor/window_fixture.h"
#include "tests/app/support/canvas_rig.h"

namespace carom::test {

/// The editor at 100%, with its live path ready.
struct FloorFixture {
    static constexpr Id floor = 1;
    static constexpr Id ball = 2;
    static constexpr double radius = 4;

    /// A ball that meets the floor with its centre at (250, 296) after 1.25 s, without gravity.
    static Scene scene() {
        Scene scene = sceneOfWalls({chain({{0, 300}, {600, 300}})});
        Ball falling;
        falling.radius = radius;
        falling.position = {100, 96};
        falling.velocity = {120, 160};
        scene.add(falling);
        return scene;
    }

    explicit FloorFixture(const Scene& start = scene()) {
        window.document().reset(start);
        window.canvas().resetZoom();
        window.canvas().panBy(QPointF(40, 20) - window.canvas().toViewport({}));
        if (!QTest::qWaitFor([this] { return path.isSettled(); })) {
            qFatal("The live path did not settle.");
        }
    }

    WindowFixture fixture;
    MainWindow& window = fixture.window();
    LivePath& path = *window.findChild<LivePath*>();
    CanvasDriver user{window.canvas()};
};

}  // namespace carom::test
