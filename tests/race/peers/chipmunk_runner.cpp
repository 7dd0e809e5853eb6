#include <chipmunk/chipmunk.h>

#include "tests/race/runner.h"

namespace carom::race {
namespace {

cpVect toChipmunk(Vec2 vector) {
    return {vector.x, vector.y};
}

/// Chipmunk's defaults suit pixels, so it works in the scene's own units.
class ChipmunkRunner : public Runner {
public:
    ChipmunkRunner(const Scene& scene, const Setting& setting) : scene_(scene), steps_(setting.steps) {
        cpSpaceSetGravity(space_, toChipmunk(scene.world.gravity));
        cpSpaceSetIterations(space_, setting.iterations);
        if (isPile(scene)) {
            cpSpaceSetSleepTimeThreshold(space_, 0.5);
            // Its default alone would allow more than half the overlap that a race does.
            cpSpaceSetCollisionSlop(space_, 0.005 * scene.balls[0].radius);
        }
        if (setting.hashed) {
            cpSpaceUseSpatialHash(space_, 4 * scene.balls[0].radius, static_cast<int>(10 * scene.balls.size()));
        }
        cpBody* ground = cpSpaceGetStaticBody(space_);
        for (const PeerShape& wall : peerShapesOf(scene)) {
            cpBody* body = ground;
            if (wall.spin != 0) {
                body = bars_.emplace_back(cpSpaceAddBody(space_, cpBodyNewKinematic()));
                cpBodySetPosition(body, toChipmunk(wall.pivot));
                cpBodySetAngularVelocity(body, wall.spin);
            }
            const cpVect from = toChipmunk(wall.from - wall.pivot);
            cpShape* shape = wall.from == wall.to
                                 ? cpCircleShapeNew(body, wall.radius, from)
                                 : cpSegmentShapeNew(body, from, toChipmunk(wall.to - wall.pivot), wall.radius);
            if (wall.radius == 0) {
                cpSegmentShapeSetNeighbors(shape, toChipmunk(wall.before), toChipmunk(wall.after));
            }
            cpShapeSetElasticity(shape, wall.bounce);
            walls_.push_back(cpSpaceAddShape(space_, shape));
        }
    }

    ~ChipmunkRunner() override {
        ChipmunkRunner::removeBalls();
        cpSpaceFree(space_);
        std::ranges::for_each(walls_, cpShapeFree);
        std::ranges::for_each(bars_, cpBodyFree);
    }

    void place(std::span<const Ball> balls) override {
        for (const Ball& ball : balls) {
            cpBody* body = cpSpaceAddBody(space_, cpBodyNew(ball.mass, infinity));
            cpBodySetPosition(body, toChipmunk(ball.position));
            cpBodySetVelocity(body, toChipmunk(ball.velocity));
            cpShape* shape = cpCircleShapeNew(body, ball.radius, {});
            cpShapeSetElasticity(shape, scene_.coefficients(ball.surface).bounce);
            const cpGroup group = scene_.world.ballsCollide ? CP_NO_GROUP : 1;
            cpShapeSetFilter(shape, cpShapeFilterNew(group, CP_ALL_CATEGORIES, CP_ALL_CATEGORIES));
            balls_.emplace_back(body, cpSpaceAddShape(space_, shape));
        }
    }

    void step(int /*frame*/, std::vector<Vec2>& positions) override {
        for (int i = 0; i < steps_; ++i) {
            cpSpaceStep(space_, 1 / scene_.world.frameRate / steps_);
        }
        read(cpBodyGetPosition, positions);
    }

    std::vector<Vec2> velocities() const override {
        std::vector<Vec2> velocities;
        read(cpBodyGetVelocity, velocities);
        return velocities;
    }

    void removeBalls() override {
        for (const auto& [body, shape] : balls_) {
            cpSpaceRemoveShape(space_, shape);
            cpSpaceRemoveBody(space_, body);
            cpShapeFree(shape);
            cpBodyFree(body);
        }
        balls_.clear();
        for (cpBody* bar : bars_) {
            cpBodySetAngle(bar, 0);
        }
    }

private:
    void read(cpVect (*get)(const cpBody*), std::vector<Vec2>& values) const {
        values.resize(balls_.size());
        for (std::size_t i = 0; i < balls_.size(); ++i) {
            const cpVect value = get(balls_[i].first);
            values[i] = {value.x, value.y};
        }
    }

    const Scene& scene_;
    int steps_;
    cpSpace* space_ = cpSpaceNew();
    std::vector<cpShape*> walls_;
    std::vector<cpBody*> bars_;
    std::vector<std::pair<cpBody*, cpShape*>> balls_;
};

}  // namespace

std::unique_ptr<Runner> chipmunkRunner(const Scene& scene, const Setting& setting) {
    return std::make_unique<ChipmunkRunner>(scene, setting);
}

}  // namespace carom::race
