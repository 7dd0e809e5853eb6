#include <QTest>

#include <carom/game.h>

#include "core/io/scene_file.h"
#include "tests/support/closeness.h"
#include "tests/support/registry.h"
#include "tests/support/scene_builder.h"

namespace carom::test {
namespace {

play::Game gameOf(const Scene& scene) {
    return play::Game(play::Level::parse(sceneText(scene)));
}

Vec2 vec2Of(play::Vector vector) {
    return {vector.x, vector.y};
}

void feed(play::Game& game, const Input& input) {
    game.advanceTo(input.time);
    if (input.ball != 0) {
        game.putt(input.ball, {input.velocity.x, input.velocity.y});
    } else {
        const play::Key side = input.control == Control::Left ? play::Key::Left : play::Key::Right;
        game.setKey(input.control == Control::Launch ? play::Key::Launch : side, input.down);
    }
}

}  // namespace

class PublicGameTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void addedBallsShareTheLimitWithLaunchers() {
        Scene scene = sceneOf({}, {ball({})});
        scene.add(zoneOf(Zone::Kind::Drain, Outline::ring({100, 0}, 10)));
        Launcher launcher;
        launcher.count = 999'998;
        launcher.trigger = Launcher::Trigger::Control;
        scene.add(launcher);
        play::Game game = gameOf(scene);
        const Id last = game.addBall({});
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, game.addBall({}));
        QVERIFY(game.removeBall(last));
        game.addBall({.position = {50, 0}, .velocity = {100, 0}});
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, game.addBall({}));
        game.advance(1);
        game.addBall({});
        QCOMPARE(game.balls().size(), 2U);
    }

    void liveInputsMatchTheRecording_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"small-pinball", "breakout", "minigolf", "pool"}) {
            QTest::newRow(name) << name;
        }
    }

    void liveInputsMatchTheRecording() {
        QFETCH(QString, name);
        const std::string path = CAROM_SOURCE_DIR "/tests/fixtures/scenes/" + name.toStdString() + ".carom";
        const Scene scene = loadScene(path).scene;
        QVERIFY(!scene.inputs.empty() && !scene.walls.empty());
        const play::Level level = play::Level::load(path);
        play::Game live(level);
        for (const Input& input : scene.inputs) {
            feed(live, input);
        }
        const double end = live.time() + 0.25;
        Simulation recorded(scene);
        recorded.advanceTo(end);
        for (play::Game game : {live, play::Game::replay(level)}) {
            game.advanceTo(end);
            QCOMPARE(game.score(), recorded.game().score);
            QCOMPARE(game.balls().size(), recorded.balls().size());
            for (const BallSample& ball : recorded.balls()) {
                QVERIFY(vec2Of(game.ball(ball.id)->position) == ball.position);
            }
        }
    }

    void addedBallMeetsOneThatWasAlone() {
        play::Game game = gameOf(colliding(sceneOf({}, {ball({0, 0}, {10, 0}, 5)})));
        game.advance(3);
        const play::Id added = game.addBall({.position = {100, 0}, .velocity = {-20, 0}, .radius = 5});
        game.advance(3);
        // The gap of 60 closes at 30 units/s, and equal masses swap velocities.
        QCOMPARE(game.impacts().size(), 2U);
        VERIFY_CLOSE(game.impacts()[0].time, 5, 1e-12);
        QVERIFY(game.impacts()[0].otherIsBall);
        VERIFY_CLOSE(vec2Of(game.ball(1)->position), (Vec2{30, 0}), 1e-9);
        VERIFY_CLOSE(vec2Of(game.ball(added)->position), (Vec2{70, 0}), 1e-9);
    }

    void pointsMeetTheFirstBallWithASize() {
        play::Game game = gameOf(colliding(sceneOf({}, {ball({0, 50}), ball({0, 0}, {10, 0})})));
        game.addBall({.position = {105, 0}, .radius = 5});
        game.advance(11);
        QCOMPARE(game.impacts().size(), 2U);
        VERIFY_CLOSE(game.impacts()[0].time, 10, 1e-12);
    }

    void aLaunchedBallMeetsOneThatWasAddedBefore() {
        for (const double launchedRadius : {0.0, 2.0}) {
            Scene scene = colliding(sceneOf({}, {}));
            Launcher launcher;
            launcher.speed = {10, 10};
            launcher.ball.radius = launchedRadius;
            scene.add(launcher);
            play::Game game = gameOf(scene);
            game.addBall({.position = {105 + launchedRadius, 0}, .radius = 5});
            game.advance(11);
            QCOMPARE(game.impacts().size(), 2U);
            VERIFY_CLOSE(game.impacts()[0].time, 10, 1e-12);
        }
    }

    void removedBallIsNotHit() {
        play::Game game = gameOf(colliding(sceneOf({}, {ball({0, 0}, {10, 0}, 5), ball({50, 0}, {}, 5)})));
        game.advance(3.9);
        QVERIFY(game.removeBall(2));
        QVERIFY(!game.removeBall(2));
        QVERIFY(!game.putt(2, {1, 0}));
        game.advanceTo(10);
        QVERIFY(game.impacts().empty());
        QVERIFY(!game.ball(2));
        VERIFY_CLOSE(game.ball(1)->position.x, 100, 1e-9);
    }

    void sleepingStackFallsWhenItsBaseIsRemoved() {
        const std::vector stack{ball({0, -10}, {}, 10, surface(0)), ball({0, -30}, {}, 10, surface(0))};
        play::Game game = gameOf(colliding(sceneOf({segment({-50, 0}, {50, 0})}, stack, earthGravity)));
        game.advance(3);
        QVERIFY(game.ball(2)->resting);
        VERIFY_CLOSE(game.ball(2)->position.y, -30, 0.5);
        game.removeBall(1);
        game.advance(1);
        VERIFY_CLOSE(game.ball(2)->position.y, -10, 1e-3);
    }

    void reportsEachExitAndBrokenWallOnce() {
        Wall brick = segment({10, -5}, {10, 5});
        brick.hits = 1;
        brick.score = 7;
        Scene scene = sceneOf({brick}, {ball({0, 0}, {10, 0})});
        const Id goal = scene.add(zoneOf(Zone::Kind::Goal, Outline::ring({-20, 0}, 10)));
        play::Game game = gameOf(scene);
        game.advance(2);
        QCOMPARE(game.brokenWalls(), std::vector<play::Id>{2});
        QCOMPARE(game.score(), 7);
        game.advance(2);
        QVERIFY(game.brokenWalls().empty());
        QCOMPARE(game.exits().size(), 1U);
        QCOMPARE(game.exits()[0].zone, goal);
        QVERIFY(game.exits()[0].isGoal);
        VERIFY_CLOSE(game.exits()[0].time, 3, 1e-6);
        game.advance(1);
        QVERIFY(game.exits().empty());
    }

    void runsWithoutKeepingImpacts() {
        play::Game game = gameOf(sceneOf({box(100, 100)}, {ball({50, 20}, {100, 0}, 10)}));
        game.keepImpacts(false);
        game.advance(0.5);
        QVERIFY(game.impacts().empty());
        std::vector<play::Vector> positions(7);
        game.readPositions(positions);
        QCOMPARE(positions.size(), 1U);
        VERIFY_CLOSE(vec2Of(positions[0]), (Vec2{80, 20}), 1e-9);
    }

    void placesAMovingWall() {
        const Motion spin{.kind = Motion::Kind::Spin, .pivot = {10, 0}, .speed = 90};
        play::Game game = gameOf(sceneOf({moving(segment({10, 0}, {20, 0}), spin)}, {}));
        game.advance(1);
        const play::Placement placement = game.placement(1);
        VERIFY_CLOSE(vec2Of(placement.origin) + 20 * vec2Of(placement.xAxis), (Vec2{10, 10}), 1e-9);
    }

    void copyCarriesOnByItself() {
        const play::Game game = gameOf(sceneOf({}, {ball({0, 0}, {1, 0})}));
        play::Game ahead = game;
        QVERIFY(ahead.putt(1, {0, 3}));
        ahead.advance(2);
        VERIFY_CLOSE(vec2Of(ahead.ball(1)->position), (Vec2{0, 6}), 0);
        VERIFY_CLOSE(vec2Of(game.ball(1)->velocity), (Vec2{1, 0}), 0);
    }

    void refusesWhatALevelCouldNotHold() {
        play::Game game = gameOf(sceneOf({}, {ball({0, 0})}));
        game.advance(1);
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, game.addBall({.radius = -1}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, game.addBall({.friction = 1.5}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, game.putt(1, {std::nan(""), 0}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, game.advance(infinity));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, game.advanceTo(0.5));
        QCOMPARE(game.balls().size(), 1U);
        QCOMPARE(game.time(), 1);
    }

    void endlessBallsGetNewIdsInBoundedMemory() {
        Simulation simulation(colliding(sceneOf({}, {ball({0, 0}, {1, 0}, 1)})));
        Id last = 1;
        std::size_t earlyBytes = 0;
        for (int count = 1; count <= 30'000; ++count) {
            const Id id = simulation.addBall(ball({0, 100}, {}, 1));
            QCOMPARE(id, ++last);
            simulation.advanceTo(count / 100.0);
            QVERIFY(simulation.removeBall(id));
            earlyBytes = count <= 10'000 ? std::max(earlyBytes, simulation.footprint().own) : earlyBytes;
        }
        QVERIFY(simulation.footprint().own <= earlyBytes);
        VERIFY_CLOSE(simulation.ball(1)->position, (Vec2{300, 0}), 1e-9);
    }
};

CAROM_TEST(PublicGameTest);

}  // namespace carom::test

#include "public_game_test.moc"
