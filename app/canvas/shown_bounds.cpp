#include "app/canvas/shown_bounds.h"

#include "app/canvas/scene_index.h"

namespace carom {
namespace {

template <class Objects, class Measure>
Box boundsOfShown(const Scene& scene, const Objects& objects, Measure measure) {
    Box bounds;
    for (const auto& object : objects) {
        if (isShown(scene, object)) {
            bounds = bounds.with(measure(object));
        }
    }
    return bounds;
}

}  // namespace

Box shownPartsBounds(const Scene& scene) {
    return boundsOfShown(scene, scene.balls, [](const Ball& ball) { return Box::around(ball.position, ball.radius); })
        .with(boundsOfShown(scene, scene.zones, [](const Zone& zone) { return zone.outline.bounds(); }))
        .with(boundsOfShown(scene, scene.launchers, [](const Launcher& launcher) { return launcher.position; }));
}

Box shownBounds(const Scene& scene) {
    return shownPartsBounds(scene).with(boundsOfShown(
        scene, scene.walls, [](const Wall& wall) { return wall.outline.bounds().widened(wall.thickness / 2); }));
}

}  // namespace carom
