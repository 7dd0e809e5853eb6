#include "tests/core/sim/scaled_scene.h"

namespace carom::test {
namespace {

struct Scaler {
    double factor = 1;

    void scale(double& value) const { value *= factor; }
    void scale(Vec2& value) const { value = factor * value; }
    void scale(Node& node) const { scale(node.point); }
    void scale(Circle& circle) const { scaleAll(circle.center, circle.radius); }
    void scale(Outline& outline) const { scaleAll(outline.nodes, outline.circle); }
    void scale(Material& material) const { scale(material.kick); }
    void scale(Input& input) const { scale(input.velocity); }
    void scale(World& world) const { scaleAll(world.gravity, world.maxSpeed, world.resistance); }
    void scale(Ball& ball) const { scaleAll(ball.position, ball.velocity, ball.radius); }
    void scale(Zone& zone) const { scaleAll(zone.outline, zone.gravity, zone.resistance); }

    void scale(Launcher& launcher) const {
        scaleAll(launcher.position, launcher.speed.low, launcher.speed.high, launcher.ball);
    }

    void scale(Motion& motion) const {
        scaleAll(motion.pivot, motion.offset);
        if (motion.kind == Motion::Kind::Shuttle || motion.kind == Motion::Kind::Paddle) {
            scaleAll(motion.speed, motion.returnSpeed);
        }
    }

    void scale(Wall& wall) const {
        scaleAll(wall.outline, wall.thickness, wall.surface.kick, wall.motion);
        for (auto& [index, own] : wall.pieces) {
            scale(own.kick);
        }
    }

    template <class T>
    void scale(std::optional<T>& value) const {
        if (value) {
            scale(*value);
        }
    }

    template <class T>
    void scale(std::vector<T>& values) const {
        for (T& value : values) {
            scale(value);
        }
    }

    template <class T>
    void scale(ObjectList<T>& objects) const {
        for (std::size_t i = 0; i < objects.size(); ++i) {
            scale(objects.edit(objects[i].id));
        }
    }

    template <class... T>
    void scaleAll(T&... values) const {
        (scale(values), ...);
    }
};

}  // namespace

Scene scaledBy(double factor, Scene scene) {
    Scaler{factor}.scaleAll(scene.world, scene.materials, scene.inputs, scene.walls, scene.balls, scene.zones,
                            scene.launchers);
    return scene;
}

}  // namespace carom::test
