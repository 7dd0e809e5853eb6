#include "tests/support/stock_scenes.h"

#include "tests/support/dice.h"
#include "tests/support/scene_builder.h"

namespace carom::test {
namespace {

/// A box of cells 30 across. Calls fill(scene, corner, dice) for each.
template <class Fill>
Scene fieldOf(int cells, Fill fill) {
    const int side = static_cast<int>(std::ceil(std::sqrt(cells)));
    Scene scene = sceneOf({box(30 * side + 30, 30 * side + 30)}, {});
    Dice dice(7);
    for (int i = 0; i < cells; ++i) {
        const int row = i / side;
        fill(scene, Vec2{30.0 * (i % side), 30.0 * row}, dice);
    }
    return scene;
}

Ball ballInCell(Vec2 corner, Dice& dice) {
    return ball(corner + Vec2{15, 15}, {dice.between(-99, 99), dice.between(-99, 99)}, 3);
}

}  // namespace

Scene pegField(int balls) {
    std::vector<Wall> walls{box(2000, 2000)};
    for (int row = 1; row < 50; ++row) {
        for (int x = row % 2 == 0 ? 40 : 60; x <= 1960; x += 40) {
            walls.push_back(ring({1.0 * x, 40.0 * row}, 6));
        }
    }
    Dice dice(1);
    std::vector<Ball> thrown(balls);
    for (Ball& each : thrown) {
        const double row = dice.wholeBetween(1, 48);
        const Vec2 betweenRows{dice.between(10, 1990), 40 * row + dice.between(11, 29)};
        each = ball(betweenRows, 300 * dice.heading(), 4);
    }
    return sceneOf(walls, thrown, earthGravity);
}

Scene cave(int segments, int balls) {
    std::vector<Node> rim(segments);
    for (int i = 0; i < segments; ++i) {
        const double degrees = 360.0 * i / segments;
        const double waves = 250 * portable::direction(5 * degrees).y + 80 * portable::direction(17 * degrees).y;
        rim[i].point = (2000 + waves) * portable::direction(degrees);
    }
    Dice dice(2);
    std::vector<Ball> thrown(balls);
    for (Ball& each : thrown) {
        const Vec2 position{dice.between(-1000, 1000), dice.between(-1000, 1000)};
        each = ball(position, 600 * dice.heading(), 4);
    }
    return sceneOf({loop(rim)}, thrown);
}

Scene heptagon(double speed, double radius, int balls) {
    std::vector<Node> corners(7);
    for (int i = 0; i < 7; ++i) {
        corners[i].point = 300 * portable::direction(360.0 * i / 7);
    }
    Dice dice(3);
    std::vector<Ball> thrown(balls);
    for (Ball& each : thrown) {
        const Vec2 position{dice.between(-150, 150), dice.between(-150, 150)};
        each = ball(position, speed * dice.heading(), radius);
    }
    Scene scene = sceneOf({loop(corners)}, thrown);
    scene.world.maxSpeed = 1e8;
    return scene;
}

Scene gas(int balls) {
    const int side = static_cast<int>(std::ceil(std::sqrt(balls)));
    Dice dice(4);
    std::vector<Ball> thrown(balls);
    for (int i = 0; i < balls; ++i) {
        const int row = i / side;
        thrown[i] = ball(28 * Vec2{i % side + 0.5, row + 0.5}, 200 * dice.heading(), 5);
    }
    return colliding(sceneOf({box(28 * side, 28 * side)}, thrown));
}

Scene heap(int balls, double friction) {
    Dice dice(5);
    std::vector<Ball> dropped(balls);
    for (int i = 0; i < balls; ++i) {
        const int row = i / 40;
        const Vec2 place{30 + 24 * (i % 40) + dice.between(-3, 3), 1900 - 24 * row + dice.between(-3, 3)};
        dropped[i] = ball(place, {}, 8, surface(std::sqrt(0.3), friction));
    }
    return colliding(sceneOf({box(1000, 2000, surface(std::sqrt(0.3)))}, dropped, earthGravity));
}

Scene hopper(int balls) {
    const Surface dull = surface(std::sqrt(0.3));
    Dice dice(6);
    std::vector<Ball> dropped(balls);
    for (int i = 0; i < balls; ++i) {
        const int row = i / 40;
        dropped[i] =
            ball({30 + 19 * (i % 40) + dice.between(-1, 1), 870 - 19 * row + dice.between(-1, 1)}, {}, 8, dull);
    }
    const Wall bin = loop({{{0, 0}}, {{800, 0}}, {{800, 900}}, {{550, 1200}}, {{250, 1200}}, {{0, 900}}}, dull);
    Wall bar = moving(segment({270, 1020}, {530, 1020}, dull), {.pivot = {400, 1020}, .speed = 90});
    bar.thickness = 16;
    return colliding(sceneOf({bin, bar}, dropped, earthGravity));
}

Scene shuttleField(int shuttles) {
    return fieldOf(shuttles, [](Scene& scene, Vec2 corner, Dice& dice) {
        const Motion motion{.kind = Motion::Kind::Shuttle, .offset = {0, dice.between(4, 8)}, .speed = 8};
        scene.add(moving(segment(corner + Vec2{25, 30}, corner + Vec2{35, 30}), motion));
        scene.add(ballInCell(corner, dice));
    });
}

Scene zoneField(int zones) {
    return fieldOf(zones, [](Scene& scene, Vec2 corner, Dice& dice) {
        Zone zone = zoneOf(Zone::Kind::Field, Outline::ring(corner + Vec2{30, 30}, 8));
        zone.gravity = 100 * dice.heading();
        zone.score = 1;
        scene.add(zone);
        scene.add(ballInCell(corner, dice));
    });
}

Scene launcherField(int launchers) {
    return fieldOf(launchers, [](Scene& scene, Vec2 corner, Dice& dice) {
        Launcher launcher;
        launcher.position = corner + Vec2{15, 15};
        launcher.angle = {0, 360};
        launcher.speed = {50, 100};
        launcher.count = 5;
        launcher.interval = dice.between(0.25, 0.5);
        launcher.ball.radius = 3;
        scene.add(launcher);
    });
}

}  // namespace carom::test
