#include "core/analysis/shot.h"

namespace carom {

Vec2 Shot::velocity() const {
    return speed * portable::direction(angle);
}

std::optional<ShotScene> sceneOfShot(const Scene& scene, Id source, Vec2 velocity) {
    const Ball* ball = scene.balls.find(source);
    const Launcher* launcher = scene.launchers.find(source);
    if ((!ball && !launcher) || !scene.isSimulated(*scene.findObject(source))) {
        return std::nullopt;
    }
    ShotScene shot{scene, source};
    if (launcher) {
        Ball fired = launcher->ball;
        fired.position = launcher->position;
        fired.layer = launcher->layer;
        shot.ball = shot.scene.add(fired);
    }
    shot.scene.balls.edit(shot.ball).velocity = velocity;
    shot.scene.launchers = {};
    shot.scene.inputs.clear();
    return shot;
}

}  // namespace carom
