#include "tests/core/audit/random_room.h"

#include "tests/core/audit/random_rules.h"
#include "tests/core/audit/surveyor.h"
#include "tests/support/dice.h"
#include "tests/support/scene_builder.h"

namespace carom::test {
namespace {

class RoomBuilder {
public:
    explicit RoomBuilder(std::uint64_t seed) : dice_(seed) {
        room_.size = dice_.scaleBetween(0.1, 20'000);
        center_ = dice_.oneOf({0, 0, 1e3, 1e5, 9.7e5}) * direction();
        onGrid_ = dice_.chance(0.25);
        World& world = room_.scene.world;
        world.ballsCollide = false;
        world.gravity =
            dice_.oneOf({0, 10, 300, 980, 980, 980, 20'000}) * (dice_.chance(0.7) ? Vec2{0, 1} : direction());
        pace_ = world.gravity == Vec2{} ? room_.size : std::sqrt(length(world.gravity) * room_.size);
        world.maxSpeed = 30 * pace_;
        room_.seconds = 40 * room_.size / pace_;
    }

    Room buildStill() {
        room_.driven = dice_.chance(0.2);
        addWall(anyOutline());
        addObstacles(dice_.wholeBetween(0, 12));
        addBalls(8);
        return room_;
    }

    Room buildRuled() {
        // A magnet costs by the turn, and the audit runs the room twice.
        room_.seconds /= 4;
        buildBusy(1);
        if (!room_.scene.balls.empty()) {
            addZone();
            addRandomRules(room_, pace_, dice_);
        }
        return room_;
    }

    Room buildBusy(double drivenShare = 0.5) {
        room_.driven = dice_.chance(drivenShare);
        shorten();
        World& world = room_.scene.world;
        world.ballsCollide = dice_.chance(0.85);
        world.resistance = dice_.chance(0.2) ? square(pace_) / room_.size * dice_.scaleBetween(0.01, 2) : 0;
        addWall(anyOutline());
        addObstacles(dice_.wholeBetween(0, 12));
        giveParts();
        addBalls(24);
        for (int count = dice_.wholeBetween(0, 3); count > 0; --count) {
            addZone();
        }
        if (room_.driven && !room_.scene.balls.empty()) {
            addLauncher();
            addInputs(0.1);
        }
        return room_;
    }

    Room buildMoving(bool withObstacles) {
        room_.driven = dice_.chance(0.8);
        addWall(anyOutline());
        moveOutline();
        return furnished(withObstacles ? dice_.wholeBetween(1, 6) : 0);
    }

    Room buildOneWay() {
        room_.driven = dice_.chance(0.3);
        Wall outline = backwards(anyOutline());
        // One that crossed itself would show the balls its open side.
        while (!Surveyor(outline.outline).circlesBackwards(Surveyor::pointOf(center_))) {
            outline = backwards(anyOutline());
        }
        outline.oneWay = true;
        addWall(outline);
        if (dice_.chance(0.3)) {
            moveOutline();
        }
        return furnished(dice_.chance(0.5) ? dice_.wholeBetween(1, 6) : 0);
    }

private:
    /// Piles and moving walls cost by the second.
    void shorten() { room_.seconds = std::min(room_.seconds / 2, 10.0); }

    Room furnished(int obstacles) {
        shorten();
        room_.scene.world.ballsCollide = dice_.chance(0.4);
        addObstacles(obstacles);
        if (dice_.chance(0.5)) {
            giveParts();
        }
        addBalls(room_.scene.world.ballsCollide ? 12 : 8);
        if (room_.driven) {
            addInputs(0);
        }
        return room_;
    }

    /// Only a driven room has keys, so in any other a flipper or a paddle is idle.
    Motion anyMotion(Vec2 pivot) {
        const auto kind = static_cast<Motion::Kind>(dice_.wholeBetween(room_.driven ? 0 : 2, 3));
        const bool turns = kind == Motion::Kind::Spin || kind == Motion::Kind::Flipper;
        const double speed = pace_ * dice_.scaleBetween(0.05, 3) * (turns ? 200 / room_.size : 1);
        const double sense = kind == Motion::Kind::Spin ? dice_.oneOf({-1, 1}) : 1;
        room_.moves = room_.driven;
        return {kind, pivot, somewhere(), dice_.between(-90, 90), sense * speed};
    }

    void moveOutline() {
        ObjectList<Wall>& walls = room_.scene.walls;
        walls.edit(walls[0].id).motion = anyMotion(dice_.chance(0.5) ? center_ : placed(somewhere()));
    }

    void giveParts() {
        ObjectList<Wall>& walls = room_.scene.walls;
        for (std::size_t i = 1; i < walls.size(); ++i) {
            Wall& wall = walls.edit(walls[i].id);
            wall.oneWay = dice_.chance(0.15);
            wall.hits = dice_.chance(0.15) ? std::optional(dice_.wholeBetween(1, 5)) : std::nullopt;
            wall.score = dice_.wholeBetween(0, 2);
            if (dice_.chance(room_.driven ? 0.3 : 0.15)) {
                wall.motion = anyMotion(wall.outline.piece(0).from);
            }
        }
    }

    void addBalls(std::size_t count) {
        ObjectList<Ball>& balls = room_.scene.balls;
        for (int attempt = 0; attempt < 200 && balls.size() < count; ++attempt) {
            addBallIfClear();
        }
        for (std::size_t i = 0; room_.scene.world.ballsCollide && i < balls.size(); ++i) {
            Ball& each = balls.edit(balls[i].id);
            each.mass = dice_.chance(0.5) ? 1 : dice_.scaleBetween(0.1, 30);
            each.velocity = dice_.chance(0.5) ? each.velocity : 0.1 * each.velocity;
        }
    }

    void addZone() {
        const Vec2 at = placed(somewhere());
        const double span = room_.size * dice_.between(0.02, 0.2);
        Zone zone =
            zoneOf(static_cast<Zone::Kind>(dice_.oneOf({0, 1, 2, 2, 2})),
                   dice_.chance(0.5) ? Outline::ring(at, span) : Outline::rectangle(Box::around(at, snapped(span))));
        const double pull = square(pace_) / room_.size;
        zone.resistance = dice_.between(0, pull);
        zone.gravity = room_.driven && dice_.chance(0.5) ? std::optional(pull * direction()) : std::nullopt;
        room_.scene.add(zone);
    }

    /// A launcher where a ball has room.
    void addLauncher() {
        Scene& scene = room_.scene;
        Launcher launcher;
        launcher.ball = scene.balls[0];
        launcher.position = launcher.ball.position;
        launcher.angle = {0, 360};
        launcher.speed = {0, pace_};
        launcher.count = dice_.wholeBetween(1, 12);
        launcher.interval = dice_.between(0, room_.seconds / 20);
        launcher.trigger = static_cast<Launcher::Trigger>(dice_.wholeBetween(0, 2));
        scene.add(launcher);
    }

    /// Keys, and a share of putts.
    void addInputs(double putts) {
        Scene& scene = room_.scene;
        for (int i = 0; i < 30; ++i) {
            const Id putted = dice_.chance(putts) ? scene.balls[i % scene.balls.size()].id : 0;
            scene.inputs.push_back({dice_.between(0, room_.seconds), static_cast<Control>(dice_.wholeBetween(0, 2)),
                                    dice_.chance(0.5), putted, 0, 0, pace_ * direction()});
        }
    }

    /// On a grid, things meet exactly: right angles, ties, tangents and slots of a ball's own width.
    double snapped(double value) const {
        const double cell = room_.size / 32;
        return onGrid_ ? cell * std::round(value / cell) : value;
    }
    Vec2 placed(Vec2 offset) const { return center_ + Vec2{snapped(offset.x), snapped(offset.y)}; }
    Vec2 direction() { return onGrid_ ? portable::direction(45 * dice_.wholeBetween(0, 7)) : dice_.heading(); }
    Vec2 somewhere() { return room_.size * Vec2{dice_.between(-0.5, 0.5), dice_.between(-0.5, 0.5)}; }
    double bulge() {
        return dice_.chance(0.5) ? 0 : dice_.oneOf({1, -1, 1e-4, dice_.between(-0.5, 0.5), dice_.between(-2, 2)});
    }

    Surface material() {
        const double bounce = dice_.oneOf({0, 0.2, 0.6, 0.9, 0.99, 1, 1, room_.driven ? 1.6 : 1});
        Surface made = surface(bounce, dice_.oneOf({0, 0.3, 0.9, 0.98, 0.999, 1, 1, 1, 1}));
        made.kick = room_.driven && dice_.chance(0.2) ? dice_.between(0, pace_) : 0;
        return made;
    }

    void addWall(Wall wall) {
        const auto sameAsNext = [](const Node& a, const Node& b) { return a.point == b.point; };
        std::vector<Node>& nodes = wall.outline.nodes;
        nodes.erase(std::unique(nodes.begin(), nodes.end(), sameAsNext), nodes.end());
        if (nodes.size() > 1 && sameAsNext(nodes.front(), nodes.back())) {
            nodes.pop_back();
        }
        wall.surface = material();
        wall.thickness = dice_.chance(0.7) ? 0 : snapped(room_.size * dice_.scaleBetween(1e-4, 0.04));
        for (std::size_t piece = 0; piece < nodes.size(); ++piece) {
            if (dice_.chance(0.2)) {
                wall.pieces[piece] = {material(), {}};
            }
        }
        if (nodes.size() != 1) {
            room_.scene.add(wall);
        }
    }

    Wall anyOutline() {
        const double half = room_.size / 2;
        if (dice_.chance(0.1)) {
            return ring(center_, half);
        }
        if (dice_.chance(0.15)) {
            const double r = half / 2;
            return loop({{placed({-r, -r})}, {placed({r, -r}), 1}, {placed({r, r})}, {placed({-r, r}), 1}});
        }
        const int count = dice_.chance(0.1) ? 60 : dice_.wholeBetween(3, 12);
        const double roughness = dice_.oneOf({0, 0.2, 0.7});
        const double curved = count > 12 ? 0 : dice_.oneOf({0, 0.3, 1, 1});
        std::vector<Node> nodes(count);
        for (int i = 0; i < count; ++i) {
            const Vec2 spoke = portable::direction(360 * (i + dice_.between(0, 0.9)) / count);
            nodes[i] = {placed(half * dice_.between(1 - roughness, 1) * spoke), dice_.chance(curved) ? bulge() : 0};
        }
        return loop(nodes);
    }

    /// The same loop with its left side inwards.
    static Wall backwards(const Wall& wall) {
        if (const std::optional<Circle>& circle = wall.outline.circle) {
            const Vec2 spoke{circle->radius, 0};
            return loop({{circle->center + spoke, -1}, {circle->center - spoke, -1}});
        }
        const std::vector<Node>& nodes = wall.outline.nodes;
        std::vector<Node> reversed;
        for (std::size_t i = nodes.size(); i > 0; --i) {
            reversed.push_back({nodes[i % nodes.size()].point, -nodes[i - 1].bulge});
        }
        return loop(reversed);
    }

    void addObstacles(int count) {
        for (; count > 0; --count) {
            addObstacle();
        }
    }

    void addObstacle() {
        const Vec2 at = somewhere();
        const double span = room_.size * dice_.scaleBetween(0.02, 0.5);
        const Vec2 arm = span * direction();
        switch (dice_.wholeBetween(0, 3)) {
            case 0: {
                const double radius = span * dice_.scaleBetween(0.01, 0.5);
                addWall(ring(placed(at), onGrid_ ? snapped(radius + room_.size / 32) : radius));
                break;
            }
            case 1:
                addWall(chain({{placed(at), bulge()}, {placed(at + arm)}}));
                break;
            case 2: {
                const double opening = dice_.chance(0.5) ? dice_.scaleBetween(0.5, 90) : dice_.between(90, 179.99);
                const Vec2 left = span * portable::direction(-90 - opening / 2 + dice_.between(-20, 20));
                const Vec2 right = turned(left, portable::direction(opening));
                addWall(chain({{placed(at + left)}, {placed(at)}, {placed(at + right)}}));
                break;
            }
            default:
                // A ramp that ends in a tangent half circle.
                addWall(chain({{placed(at)}, {placed(at + arm), -1}, {placed(at + arm + 0.5 * leftNormal(arm))}}));
        }
    }

    void addBallIfClear() {
        const bool collides = room_.scene.world.ballsCollide;
        const double radius = dice_.chance(collides ? 0.1 : 0.35)
                                  ? 0
                                  : snapped(room_.size * dice_.scaleBetween(collides ? 0.01 : 1e-5, 0.08));
        const Vec2 position = placed(somewhere());
        const double speed = pace_ * dice_.oneOf({0, 0.01, 0.5, 2, 10});
        const Vec2 velocity = speed * direction();
        const Surveyor::Point at = Surveyor::pointOf(position);
        const auto isInTheWay = [&](const Wall& wall) {
            return !Surveyor(wall.outline).feetWithin(at, radius + wall.thickness / 2 + 1e-5).empty();
        };
        const ObjectList<Ball>& balls = room_.scene.balls;
        const auto overlaps = [&](const Ball& other) {
            return distance(other.position, position) < other.radius + radius;
        };
        if (collides && std::any_of(balls.begin(), balls.end(), overlaps)) {
            return;
        }
        const ObjectList<Wall>& walls = room_.scene.walls;
        if (Surveyor(walls[0].outline).winding(at) != 0 && std::none_of(walls.begin(), walls.end(), isInTheWay)) {
            const Surface made = dice_.chance(0.6) ? Surface{} : material();
            room_.scene.add(ball(position, velocity, radius, {.bounce = made.bounce, .friction = made.friction}));
        }
    }

    Dice dice_;
    Room room_;
    Vec2 center_;
    bool onGrid_ = false;
    double pace_ = 0;
};

}  // namespace

Room randomRoom(RoomKind kind, std::uint64_t seed) {
    // Each kind has outlines of its own.
    RoomBuilder builder(seed + (static_cast<std::uint64_t>(kind) << 32U));
    switch (kind) {
        case RoomKind::Still:
            return builder.buildStill();
        case RoomKind::Busy:
            return builder.buildBusy();
        case RoomKind::Ruled:
            return builder.buildRuled();
        case RoomKind::OneWay:
            return builder.buildOneWay();
        default:
            return builder.buildMoving(kind == RoomKind::MovingWithObstacles);
    }
}

}  // namespace carom::test
