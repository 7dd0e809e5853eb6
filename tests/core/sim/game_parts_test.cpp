#include "tests/support/closeness.h"
#include "tests/support/logged_run.h"
#include "tests/support/registry.h"
#include "tests/support/scene_builder.h"

using namespace carom;
using namespace carom::test;

class GamePartsTest : public QObject {
    Q_OBJECT

    static Launcher launcherOf(int count, double interval, Launcher::Trigger trigger = Launcher::Trigger::Timer) {
        Launcher launcher;
        launcher.speed = {100, 100};
        launcher.count = count;
        launcher.interval = interval;
        launcher.trigger = trigger;
        launcher.ball.radius = 5;
        return launcher;
    }

private Q_SLOTS:
    void oneWayWallHoldsOnlyWhatComesFromWhollyAbove() {
        Wall shelf = segment({-50, 0}, {50, 0}, surface(0));
        shelf.oneWay = true;
        // The second ball's centre gets above the shelf, but not all of it.
        const double nearly = std::sqrt(2 * earthGravity * 103);
        const Scene scene =
            sceneOf({shelf}, {ball({0, 100}, {0, -600}, 5), ball({0, 100}, {0, -nearly}, 5)}, earthGravity);
        const std::vector<BallSample> ends = ballsAt(scene, 3);
        QVERIFY(ends.at(0).resting);
        VERIFY_CLOSE(ends.at(0).position.y, -5, 1e-9);
        VERIFY_CLOSE(ends.at(1).velocity.y, 3 * earthGravity - nearly, 1e-9);
    }

    void pointPlacedOnAOneWayWallLiesOnIt() {
        Wall shelf = segment({-50, 0}, {50, 0});
        shelf.oneWay = true;
        VERIFY_CLOSE(ballsAt(sceneOf({shelf}, {ball({})}, earthGravity), 1).at(0).position.y, 0, 1e-5);
    }

    void brickScoresAndBreaksAfterItsHits() {
        Wall brick = segment({100, -9}, {100, 9});
        brick.hits = 2;
        brick.score = 10;
        Simulation simulation(sceneOf({segment({0, -9}, {0, 9}), brick}, {ball({50, 0}, {100, 0})}));
        simulation.advanceTo(6);
        VERIFY_CLOSE(simulation.balls().at(0).position.x, 250, 1e-4);
        QCOMPARE(simulation.game().score, 20.0);
        QCOMPARE(simulation.game().brokenWalls.at(0).wall, 3);
        VERIFY_CLOSE(simulation.game().brokenWalls[0].time, 2.5, 1e-6);
    }

    void ballLyingOnABrickFallsWhenAnotherBreaksIt() {
        Wall brick = segment({-50, 5}, {50, 5});
        brick.hits = 1;
        const Scene scene =
            sceneOf({brick}, {ball({-20, 0}, {}, 5), ball({20, -earthGravity / 2}, {}, 5)}, earthGravity);
        VERIFY_CLOSE(ballsAt(scene, 2).at(0).position.y, earthGravity / 2, 1e-6);
    }

    void kickAddsToTheRebound() {
        const Scene scene = sceneOf({ring({100, 0}, 20, {.bounce = 0.5, .kick = 300})}, {ball({}, {100, 0}, 5)});
        VERIFY_CLOSE(ballsAt(scene, 1).at(0).velocity.x, -350, 1e-6);
    }

    void puttStopsSoonerInSand() {
        Scene scene = sceneOf({}, {ball({}, {}, 5)});
        scene.inputs = {{.time = 1, .ball = 1, .velocity = {300, 0}}};
        scene.world.resistance = 100;
        VERIFY_CLOSE(ballsAt(scene, 9).at(0).position.x, 450, 1e-9);
        Zone sand = zoneOf(Zone::Kind::Field, Outline::ring({350, 0}, 100));
        sand.resistance = 500;
        scene.add(sand);
        VERIFY_CLOSE(ballsAt(scene, 9).at(0).position.x, 290, 1e-6);
        QVERIFY(ballsAt(scene, 9).at(0).resting);
    }

    void resistanceHoldsABallWhereGravityIsTheWeaker() {
        // Thrown across a pull g against a resistance r, a ball stops after v r / (r^2 - g^2), 2 v^2 r / (4 r^2 - g^2)
        // on.
        Scene scene = sceneOf({}, {ball({}, {300, 0})}, 60);
        scene.world.resistance = 100;
        QVERIFY(!ballsAt(scene, 4.68).at(0).resting && ballsAt(scene, 4.69).at(0).resting);
        VERIFY_CLOSE(ballsAt(scene, 9).at(0).position.x, 2 * 300 * 300 * 100.0 / (4 * 100 * 100 - 60 * 60), 0.2);
        scene.world.resistance = 40;
        scene.balls.edit(1).velocity = {};
        VERIFY_CLOSE(ballsAt(scene, 2).at(0).position.y, 40, 1e-9);
    }

    void laterFieldWinsAndEachEntryScores() {
        Scene scene = sceneOf({box(200, 100)}, {ball({10, 50}, {100, 0})});
        for (const double pull : {50, 0}) {
            Zone field = zoneOf(Zone::Kind::Field, Outline::rectangle({{50, -9}, {150, 109}}));
            field.gravity = {0, pull};
            field.score = 1;
            scene.add(field);
        }
        Simulation simulation(scene);
        simulation.advanceTo(5);
        QCOMPARE(simulation.balls().at(0).position.y, 50.0);
        QCOMPARE(simulation.game().score, 6.0);
    }

    void goalCatchesABallBetweenTwoFrames() {
        Scene scene = sceneOf({}, {ball({}, {60'000, 0}), ball({0, 50}, {60'000, 0})});
        const Id goal = scene.add(zoneOf(Zone::Kind::Goal, Outline::ring({500, 0}, 3)));
        LoggedRun simulation(scene);
        simulation.advanceTo(1.0 / 60);
        QCOMPARE(simulation.balls().size(), 1U);
        const ZoneEntry fate = simulation.fates().at(0);
        QVERIFY(fate.ball == 1 && fate.zone == goal && !simulation.ball(1));
        VERIFY_CLOSE(fate.time, 497.0 / 60'000, 1e-11);
    }

    void launcherDrawsFromItsRangesByItsSeed() {
        Scene scene = sceneOf({}, {});
        Launcher fan = launcherOf(400, 0);
        fan.angle = {-30, 30};
        fan.speed = {100, 200};
        scene.add(fan);
        const std::vector<BallSample> shots = ballsAt(scene, 0);
        QVERIFY(shots.size() == 400 && shots.front().id == 2 && shots.back().id == 401);
        double meanSpeed = 0;
        for (const BallSample& shot : shots) {
            VERIFY_CLOSE(length(shot.velocity), 150, 50);
            VERIFY_CLOSE(std::atan2(shot.velocity.y, shot.velocity.x), 0, 30 * radiansPerDegree);
            meanSpeed += length(shot.velocity) / 400;
        }
        // Three standard errors of a uniform draw.
        VERIFY_CLOSE(meanSpeed, 150, 3 * 100 / std::sqrt(12.0 * 400));
        scene.world.seed = 1;
        QVERIFY(ballsAt(scene, 0) != shots);
    }

    void launcherWaitsForRoomForItsKeyOrForAnEmptyTable() {
        Scene scene = colliding(sceneOf({}, {}));
        const Id id = scene.add(launcherOf(3, 0));
        QCOMPARE(ballsAt(scene, 0.09).size(), 1U);
        QCOMPARE(ballsAt(scene, 0.11).size(), 2U);

        scene.launchers.edit(id).trigger = Launcher::Trigger::Control;
        scene.inputs = {{2, Control::Launch, true}, {2.1, Control::Launch, false}};
        VERIFY_CLOSE(ballsAt(scene, 5).at(0).position.x, 300, 1e-9);
        QCOMPARE(ballsAt(scene, 5).size(), 1U);

        scene.launchers.edit(id).trigger = Launcher::Trigger::Empty;
        scene.add(zoneOf(Zone::Kind::Drain, Outline::ring({110, 0}, 10)));
        Simulation simulation(scene);
        simulation.advanceTo(1.5);
        VERIFY_CLOSE(simulation.balls().at(0).position.x, 50, 1e-6);
        QCOMPARE(simulation.game().ballsLeft, 1);
    }

    void launcherSaysThatABallRestsInItsMouth() {
        Scene scene = colliding(sceneOf({}, {ball({3, 0}, {}, 5)}));
        const Id id = scene.add(launcherOf(2, 1));
        scene.inputs = {{.time = 2, .ball = 1, .velocity = {0, 500}}};
        Simulation simulation(scene);
        simulation.advanceTo(0.4);
        QVERIFY(simulation.game().blockedLaunchers.empty());
        simulation.advanceTo(1.9);
        QCOMPARE(simulation.game().blockedLaunchers, (std::vector<BlockedLauncher>{{id, 1}}));
        QCOMPARE(simulation.game().ballsLeft, 2);
        simulation.advanceTo(2.1);
        QVERIFY(simulation.game().blockedLaunchers.empty());
        QCOMPARE(simulation.game().ballsLeft, 1);
    }

    void plungerShootsTheBallThatRestsInItsMouth() {
        Scene scene = colliding(sceneOf({}, {ball({3, 0}, {}, 5)}));
        scene.add(launcherOf(2, 0, Launcher::Trigger::Control));
        scene.inputs = {{2, Control::Launch, true}, {2.1, Control::Launch, false}};
        Simulation simulation(scene);
        simulation.advanceTo(3);
        QCOMPARE(simulation.balls().size(), 1U);
        VERIFY_CLOSE(simulation.balls().at(0).position, (Vec2{103, 0}), 1e-9);
        QCOMPARE(simulation.game().ballsLeft, 2);
    }

    void editKeepsLaunchedBallsAndBrokenWalls() {
        Wall brick = segment({105, -9}, {105, 9});
        brick.hits = 1;
        Scene scene = sceneOf({brick, segment({-5, -9}, {-5, 9})}, {});
        scene.add(launcherOf(1, 0));
        Simulation simulation(scene);
        simulation.advanceTo(1.5);
        const Id added = scene.add(segment({0, 500}, {9, 500}));
        simulation.changeScene(scene);
        simulation.advanceTo(4);
        QCOMPARE(simulation.balls().at(0).id, added + 1);
        VERIFY_CLOSE(simulation.balls().at(0).position.x, 200, 1e-9);
    }
};

CAROM_TEST(GamePartsTest);
#include "game_parts_test.moc"
