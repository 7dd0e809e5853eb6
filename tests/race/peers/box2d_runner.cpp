#include <box2d/box2d.h>

#include "tests/race/runner.h"

namespace carom::race {
namespace {

constexpr double unitsToAMetre = 100;

float toMetres(double length) {
    return static_cast<float>(length / unitsToAMetre);
}

b2Vec2 toMetres(Vec2 vector) {
    return {toMetres(vector.x), toMetres(vector.y)};
}

b2ShapeDef shapeOf(double bounce) {
    b2ShapeDef shape = b2DefaultShapeDef();
    shape.material.friction = 0;
    // Box2D takes the larger of two values where Carom multiplies, and in these scenes both sides have the same.
    shape.material.restitution = static_cast<float>(bounce * bounce);
    return shape;
}

b2WorldId worldOf(const Scene& scene, const Setting& setting) {
    b2WorldDef world = b2DefaultWorldDef();
    world.gravity = toMetres(scene.world.gravity);
    world.contactHertz = setting.hertz;
    // Its default would kill slow bounces, which only helps a pile.
    world.restitutionThreshold = isPile(scene) ? world.restitutionThreshold : 0;
    return b2CreateWorld(&world);
}

class Box2dRunner : public Runner {
public:
    Box2dRunner(const Scene& scene, const Setting& setting) : scene_(scene), setting_(setting) { build(); }
    ~Box2dRunner() override { b2DestroyWorld(world_); }

    void place(std::span<const Ball> balls) override {
        for (const Ball& ball : balls) {
            b2BodyDef body = b2DefaultBodyDef();
            body.type = b2_dynamicBody;
            body.fixedRotation = true;
            body.position = toMetres(ball.position);
            body.linearVelocity = toMetres(ball.velocity);
            b2ShapeDef shape = shapeOf(scene_.coefficients(ball.surface).bounce);
            shape.filter.groupIndex = scene_.world.ballsCollide ? 0 : -1;
            const b2Circle circle{{}, toMetres(ball.radius)};
            balls_.push_back(b2CreateBody(world_, &body));
            b2CreateCircleShape(balls_.back(), &shape, &circle);
        }
    }

    void step(int /*frame*/, std::vector<Vec2>& positions) override {
        for (int i = 0; i < setting_.steps; ++i) {
            b2World_Step(world_, static_cast<float>(1 / scene_.world.frameRate / setting_.steps), setting_.iterations);
        }
        read(b2Body_GetPosition, positions);
    }

    std::vector<Vec2> velocities() const override {
        std::vector<Vec2> velocities;
        read(b2Body_GetLinearVelocity, velocities);
        return velocities;
    }

    void removeBalls() override {
        std::ranges::for_each(balls_, b2DestroyBody);
        balls_.clear();
        if (scene_.world.ballsCollide) {
            // So that each turn is the same run, with the moving walls where they were drawn.
            b2DestroyWorld(world_);
            build();
        }
    }

private:
    void build() {
        world_ = worldOf(scene_, setting_);
        const b2BodyDef still = b2DefaultBodyDef();
        const b2BodyId ground = b2CreateBody(world_, &still);
        for (const PeerShape& wall : peerShapesOf(scene_)) {
            const b2ShapeDef shape = shapeOf(wall.bounce);
            if (wall.spin != 0) {
                b2BodyDef bar = b2DefaultBodyDef();
                bar.type = b2_kinematicBody;
                bar.position = toMetres(wall.pivot);
                bar.angularVelocity = static_cast<float>(wall.spin);
                const b2Capsule capsule{toMetres(wall.from - wall.pivot), toMetres(wall.to - wall.pivot),
                                        toMetres(wall.radius)};
                b2CreateCapsuleShape(b2CreateBody(world_, &bar), &shape, &capsule);
            } else if (wall.radius > 0) {
                const b2Circle circle{toMetres(wall.from), toMetres(wall.radius)};
                b2CreateCircleShape(ground, &shape, &circle);
            } else {
                // An open chain's first and last points only smooth its joints.
                const std::array points{toMetres(wall.after), toMetres(wall.to), toMetres(wall.from),
                                        toMetres(wall.before)};
                b2ChainDef chain = b2DefaultChainDef();
                chain.points = points.data();
                chain.count = points.size();
                chain.materials = &shape.material;
                b2CreateChain(ground, &chain);
            }
        }
        b2World_RebuildStaticTree(world_);
        // It looks for the new walls' contacts in its first step, which belongs to building them.
        b2World_Step(world_, 1e-9F, 1);
    }

    void read(b2Vec2 (*get)(b2BodyId), std::vector<Vec2>& values) const {
        values.resize(balls_.size());
        for (std::size_t i = 0; i < balls_.size(); ++i) {
            const b2Vec2 value = get(balls_[i]);
            values[i] = unitsToAMetre * Vec2{value.x, value.y};
        }
    }

    const Scene& scene_;
    Setting setting_;
    b2WorldId world_{};
    std::vector<b2BodyId> balls_;
};

}  // namespace

std::unique_ptr<Runner> box2dRunner(const Scene& scene, const Setting& setting) {
    return std::make_unique<Box2dRunner>(scene, setting);
}

}  // namespace carom::race
