#pragma once

#include <memory>
#include <span>
#include <string>

#include "core/scene/scene.h"

namespace carom::race {

/// An engine, and how it is set up.
struct Setting {
    enum class Engine { Carom, Chipmunk, Box2d };

    Engine engine = Engine::Carom;
    /// For each frame.
    int steps = 1;
    /// How many balls that ignore each other share a world at a time. 0 is all.
    std::size_t batch = 0;
    /// Chipmunk's iterations, or Box2D's substeps, in each step.
    int iterations = 1;
    /// Chipmunk's spatial hash in place of its tree.
    bool hashed = false;
    /// The stiffness of Box2D's contacts.
    float hertz = 30;
    int threads = 1;
};

/// One engine with a scene's walls built, in the scene's units.
class Runner {
public:
    Runner() = default;
    Runner(const Runner&) = delete;
    Runner& operator=(const Runner&) = delete;
    virtual ~Runner() = default;

    virtual void place(std::span<const Ball> balls) = 0;
    /// Advances to the given frame, which is the next, and reads every ball's position.
    virtual void step(int frame, std::vector<Vec2>& positions) = 0;
    virtual std::vector<Vec2> velocities() const = 0;
    virtual void removeBalls() = 0;
};

std::unique_ptr<Runner> caromRunner(const Scene& scene, const Setting& setting);
std::unique_ptr<Runner> chipmunkRunner(const Scene& scene, const Setting& setting);
std::unique_ptr<Runner> box2dRunner(const Scene& scene, const Setting& setting);

inline bool isPile(const Scene& scene) {
    return scene.world.ballsCollide && scene.world.gravity != Vec2{};
}

/// All within `radius` of a straight piece, or of a point.
struct PeerShape {
    Vec2 from;
    Vec2 to;
    double radius = 0;
    double bounce = 1;
    /// The wall's neighbouring points, which keep a ball from catching on the joints.
    Vec2 before{};
    Vec2 after{};
    Vec2 pivot{};
    /// Radians a second.
    double spin = 0;
};

/// In shuffled order, since the peers build poor trees from sorted shapes. Every wall of a race is a circle, a
/// spinning bar, or a closed line that runs clockwise on the screen.
std::vector<PeerShape> peerShapesOf(const Scene& scene);

}  // namespace carom::race
