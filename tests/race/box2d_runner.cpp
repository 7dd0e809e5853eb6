#include <box2d/box2d.h>

#include "tests/race/runner.h"

namespace carom::race {
namespace {

constexpr double unitsToAMetre = 100;

b2Vec2 toMetres(Vec2 vector) {
    return {static_cast<float>(vector.x / unitsToAMetre), static_cast<float>(vector.y / unitsToAMetre)};
}

Vec2 fromMetres(const b2Vec2& vector) {
    return unitsToAMetre * Vec2{vector.x, vector.y};
}

b2CircleShape circleOf(Vec2 center, double radius) {
    b2CircleShape circle;
    circle.m_p = toMetres(center);
    circle.m_radius = static_cast<float>(radius / unitsToAMetre);
    return circle;
}

b2FixtureDef fixtureOf(const b2Shape& shape, double bounce) {
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.density = 1;
    fixture.friction = 0;
    // Box2D takes the larger of two values where Carom multiplies, and in these scenes both sides have the same.
    fixture.restitution = static_cast<float>(bounce * bounce);
    // Its default would kill slow bounces, which only helps a pile.
    fixture.restitutionThreshold = bounce < 1 ? fixture.restitutionThreshold : 0;
    return fixture;
}

class Box2dRunner : public Runner {
public:
    Box2dRunner(const Scene& scene, const Setting& setting)
        : scene_(scene), setting_(setting), world_(toMetres(scene.world.gravity)) {
        const b2BodyDef still;
        b2Body* ground = world_.CreateBody(&still);
        for (const PeerShape& wall : peerShapesOf(scene)) {
            const b2CircleShape circle = circleOf(wall.from, wall.radius);
            b2EdgeShape edge;
            edge.SetOneSided(toMetres(wall.after), toMetres(wall.to), toMetres(wall.from), toMetres(wall.before));
            const b2FixtureDef fixture =
                wall.radius > 0 ? fixtureOf(circle, wall.bounce) : fixtureOf(edge, wall.bounce);
            ground->CreateFixture(&fixture);
        }
        // It looks for the new walls' contacts in its first step, which belongs to building them.
        world_.Step(0, 0, 0);
    }

    void place(std::span<const Ball> balls) override {
        for (const Ball& ball : balls) {
            b2BodyDef body;
            body.type = b2_dynamicBody;
            body.fixedRotation = true;
            body.position = toMetres(ball.position);
            body.linearVelocity = toMetres(ball.velocity);
            const b2CircleShape circle = circleOf({}, ball.radius);
            b2FixtureDef fixture = fixtureOf(circle, scene_.coefficients(ball.surface).bounce);
            fixture.filter.groupIndex = scene_.world.ballsCollide ? 0 : -1;
            balls_.push_back(world_.CreateBody(&body));
            balls_.back()->CreateFixture(&fixture);
        }
    }

    void step(int /*frame*/, std::vector<Vec2>& positions) override {
        const auto seconds = static_cast<float>(1 / scene_.world.frameRate / setting_.substeps);
        for (int i = 0; i < setting_.substeps; ++i) {
            world_.Step(seconds, setting_.iterations, std::min(setting_.iterations, 3));
        }
        positions.resize(balls_.size());
        std::ranges::transform(balls_, positions.begin(), fromMetres, &b2Body::GetPosition);
    }

    std::vector<Vec2> velocities() const override {
        std::vector<Vec2> velocities(balls_.size());
        std::ranges::transform(balls_, velocities.begin(), fromMetres, &b2Body::GetLinearVelocity);
        return velocities;
    }

    void removeBalls() override {
        for (b2Body* ball : balls_) {
            world_.DestroyBody(ball);
        }
        balls_.clear();
    }

private:
    const Scene& scene_;
    Setting setting_;
    b2World world_;
    std::vector<b2Body*> balls_;
};

}  // namespace

std::unique_ptr<Runner> box2dRunner(const Scene& scene, const Setting& setting) {
    return std::make_unique<Box2dRunner>(scene, setting);
}

}  // namespace carom::race
