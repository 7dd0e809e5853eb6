#include "core/analysis/shot_sweep.h"

#include <numeric>

#include "core/geometry/portable_math.h"
#include "core/io/scene_file.h"
#include "tests/support/closeness.h"
#include "tests/support/registry.h"
#include "tests/support/scene_builder.h"

namespace carom::test {

class ShotSweepTest : public QObject {
    Q_OBJECT

    using Kind = ShotEnd::Kind;

    static SweepPlan addLauncher(Scene& scene, Vec2 position, Range angle, Range speed, std::int64_t shots) {
        Launcher launcher;
        launcher.position = position;
        launcher.angle = angle;
        launcher.speed = speed;
        SweepPlan plan = sweepPlanFor(scene, scene.add(launcher)).value();
        plan.shots = shots;
        plan.seconds = 5;
        return plan;
    }

    static SweepOutcome outcomeOf(const SweepResult& result, Kind kind) {
        return *std::ranges::find(result.outcomes, kind, &SweepOutcome::kind);
    }

    static Scene example(const std::string& name) {
        return loadScene(CAROM_SOURCE_DIR "/resources/examples/" + name + ".carom").scene;
    }

private Q_SLOTS:
    // A circle of radius r at distance d takes up an angle of 2 asin(r / d).
    void sharesAreTheAnglesThatZonesTakeUp() {
        Scene scene;
        const Id goal = scene.add(zoneOf(Zone::Kind::Goal, Outline::ring(200 * portable::direction(30), 50)));
        scene.add(zoneOf(Zone::Kind::Drain, Outline::ring({0, -100}, 50)));
        const SweepResult result =
            sweepShots(scene, addLauncher(scene, {}, {-120, 120}, {300, 300}, 4000), ThreadPool(2));
        const double goalHalfAngle = std::asin(0.25) / radiansPerDegree;
        VERIFY_CLOSE(outcomeOf(result, Kind::Goal).share, 2 * goalHalfAngle / 240, 0.001);
        VERIFY_CLOSE(outcomeOf(result, Kind::Drain).share, 0.25, 0.001);
        VERIFY_CLOSE(outcomeOf(result, Kind::Escaped).share, 0.75 - 2 * goalHalfAngle / 240, 0.002);
        QCOMPARE(outcomeOf(result, Kind::Stuck).shots + outcomeOf(result, Kind::Moving).shots, 0);

        const OutcomeMap& map = result.outcomeMap;
        QCOMPARE(map.rows, 1);
        for (const OutcomeMap::Cell& cell : map.cells) {
            QCOMPARE(result.outcomes.at(cell.outcome).zone == goal, std::abs(cell.example.angle - 30) < goalHalfAngle);
        }
        QCOMPARE(result.bestShots.size(), 1U);
        VERIFY_CLOSE(result.bestShots[0].shot.angle, 30, 0.5);
        VERIFY_CLOSE(result.bestShots[0].angleError, goalHalfAngle, 0.8);
        VERIFY_CLOSE(result.bestShots[0].time, 0.5, 0.001);
        QCOMPARE(result.bestShots[0].share, 1.0);
    }

    // A throw lands at v^2 sin(2a) / g, so for each angle the speeds that land in a pit form a known range.
    void sharesOverAngleAndSpeedMatchTheRangeOfAThrow() {
        Scene scene = sceneOf({}, {}, 1000);
        scene.add(zoneOf(Zone::Kind::Goal, Outline::rectangle({{200, 0}, {300, 1e-3}})));
        SweepPlan plan = addLauncher(scene, {}, {-80, -10}, {300, 700}, 6000);
        double expected = 0;
        for (int i = 0; i < 7000; ++i) {
            const double lift = std::sin(2 * (10.005 + 0.01 * i) * radiansPerDegree);
            const auto speedFor = [&](double range) {
                return std::clamp(std::sqrt(1000 * range / lift), 300.0, 700.0);
            };
            expected += (speedFor(300) - speedFor(200)) / 400 / 7000;
        }
        std::vector<Shot> firstShots;
        for (plan.seed = 0; plan.seed < 3; ++plan.seed) {
            const SweepResult result = sweepShots(scene, plan, ThreadPool(2));
            const SweepOutcome goal = outcomeOf(result, Kind::Goal);
            VERIFY_CLOSE(goal.share, expected, goal.margin / 2);
            // A ball that flies out at the top comes back, and has not escaped.
            QCOMPARE(goal.shots + outcomeOf(result, Kind::Escaped).shots, 6000);
            QCOMPARE(std::ranges::count(firstShots, goal.example), 0);
            firstShots.push_back(goal.example);
        }
    }

    // Wilson's interval for none of n ends at z^2 / (n + z^2), and for half of 100 it is 0.4038 to 0.5962.
    void marginsAreWilsons() {
        Scene scene;
        scene.add(zoneOf(Zone::Kind::Goal, Outline::rectangle({{10, 0}, {20, 100}})));
        SweepPlan plan = addLauncher(scene, {}, {-45, 45}, {100, 100}, 100);
        SweepResult result = sweepShots(scene, plan, ThreadPool(1));
        while (outcomeOf(result, Kind::Goal).shots != 50 && ++plan.seed < 50) {
            result = sweepShots(scene, plan, ThreadPool(1));
        }
        VERIFY_CLOSE(outcomeOf(result, Kind::Goal).margin, 0.0962, 5e-5);
        VERIFY_CLOSE(outcomeOf(result, Kind::Stuck).margin, 3.8415 / 103.8415, 1e-5);
    }

    void findsPocketsAndWallsNeverHit() {
        const Surface dead = surface(0.2, 0.5);
        Scene scene = sceneOf({chain({{{-200, -300}}, {{-100, 200}}, {{0, 100}}, {{100, 200}}, {{200, -300}}}, dead),
                               segment({-50, 400}, {50, 400})},
                              {}, earthGravity);
        SweepPlan plan = addLauncher(scene, {}, {60, 100}, {100, 100}, 400);
        plan.seconds = 100;
        const SweepResult result = sweepShots(scene, plan, ThreadPool(2));
        QCOMPARE(outcomeOf(result, Kind::Stuck).shots, 400);
        QCOMPARE(result.stuckPlaces.size(), 2U);
        VERIFY_CLOSE(result.stuckPlaces[0].position, (Vec2{100, 200}), 1e-3);
        VERIFY_CLOSE(result.stuckPlaces[1].position, (Vec2{-100, 200}), 1e-3);
        VERIFY_CLOSE(static_cast<double>(result.stuckPlaces[0].count), 300, 2);
        QCOMPARE(result.wallsNeverHit, std::vector<Id>{2});
    }

    void floorThatEveryShotSlidesOnIsHit() {
        Scene scene =
            sceneOf({segment({-50, 0}, {900, 0}, surface(0)), segment({-50, 400}, {50, 400})}, {}, earthGravity);
        const SweepPlan plan = addLauncher(scene, {0, -Launcher().ball.radius}, {0, 0}, {50, 100}, 20);
        QCOMPARE(sweepShots(scene, plan, ThreadPool(1)).wallsNeverHit, std::vector<Id>{2});
    }

    void puttsOfALevelInMetresAreAsStrongAsInPixels() {
        const auto speedsAt = [](double unit) {
            const Scene scene = sceneOf({box(420 * unit, 300 * unit)}, {ball(unit * Vec2{50, 50}, {}, 5 * unit)});
            const Range speed = sweepPlanFor(scene, 1).value().speed;
            return Vec2{speed.low, speed.high} / unit;
        };
        VERIFY_CLOSE(speedsAt(1e-3), speedsAt(1), 1e-9);
    }

    // Without gravity, each ball sticks to the floor where it is aimed. The divider halves the angles.
    void placesEitherSideOfAWallAreCountedApart() {
        Scene scene = sceneOf({box(1000, 1000, surface(0, 0)), segment({510, 600}, {510, 1000})}, {});
        const SweepResult result =
            sweepShots(scene, addLauncher(scene, {510, 500}, {89.7, 90.3}, {400, 400}, 400), ThreadPool(2));
        QCOMPARE(result.stuckPlaces.size(), 2U);
        QVERIFY((result.stuckPlaces[0].position.x < 510) != (result.stuckPlaces[1].position.x < 510));
        VERIFY_CLOSE(static_cast<double>(result.stuckPlaces[0].count), 200, 2);
    }

    void aBallUnderWayIsNotStuckInAShortSweep() {
        Scene scene = sceneOf({box(1000, 1000)}, {});
        SweepPlan plan = addLauncher(scene, {500, 500}, {0, 90}, {100, 100}, 20);
        plan.seconds = 0.05;
        QCOMPARE(outcomeOf(sweepShots(scene, plan, ThreadPool(1)), Kind::Moving).shots, 20);
    }

    void tellsARattleOnTheSpotFromABallUnderWay() {
        for (const auto& [side, kind] : {std::pair{1.0, Kind::Stuck}, {500.0, Kind::Moving}}) {
            Scene scene = sceneOf({box(side, side), ring({}, 2000)}, {});
            const SweepPlan plan = addLauncher(scene, {side / 2, side / 2}, {0, 90}, {100, 100}, 20);
            QCOMPARE(outcomeOf(sweepShots(scene, plan, ThreadPool(1)), kind).shots, 20);
        }
    }

    // Beyond x = 100 a field's pull speeds the ball up as sqrt(v^2 + 2 a d), and heat goes with the inverse of speed.
    void heatIsTheTimeSpent() {
        Scene scene;
        Zone field = zoneOf(Zone::Kind::Field, Outline::rectangle({{100, -10}, {254, 10}}));
        field.gravity = Vec2{400, 0};
        scene.add(field);
        const HeatMap map = sweepShots(scene, addLauncher(scene, {}, {0, 0}, {100, 100}, 500), ThreadPool(2)).heatMap;
        QCOMPARE(map.area.low, (Vec2{-1, -11}));
        QCOMPARE(map.columns, 256);
        const auto heatBetween = [&](int from, int to) {
            const auto row = map.heat.begin() + std::ptrdiff_t{11} * map.columns + 1;
            return std::accumulate(row + from, row + to, 0.0);
        };
        VERIFY_CLOSE(heatBetween(100, 200) / heatBetween(0, 100), (300.0 - 100) / 400, 0.002);
        QCOMPARE(heatBetween(0, 255), std::accumulate(map.heat.begin(), map.heat.end(), 0.0));
    }

    // The wide target lies across the seam of a whole turn.
    void theBestShotIsTheMostForgivingOne() {
        Scene scene = sceneOf({ring({}, 100, surface(0, 0))}, {ball({})});
        const Outline twoPatches{{{{50, -2}},
                                  {{50, 2}},
                                  {{200, 2}},
                                  {{200, 200}},
                                  {{-200, 200}},
                                  {{-200, 20}},
                                  {{-50, 20}},
                                  {{-50, -20}},
                                  {{-300, -20}},
                                  {{-300, 300}},
                                  {{300, 300}},
                                  {{300, -2}}},
                                 true};
        scene.add(zoneOf(Zone::Kind::Goal, twoPatches));
        const SweepResult result = sweepShots(scene, {1, {-180, 180}, {100, 100}, 3000, 2}, ThreadPool(2));
        QCOMPARE(result.bestShots.size(), 1U);
        VERIFY_CLOSE(std::abs(result.bestShots[0].shot.angle), 180, 1);
        VERIFY_CLOSE(result.bestShots[0].angleError, std::atan(0.4) / radiansPerDegree, 1.2);
    }

    // The hole takes up 2 asin(1 / 200), or 0.57 degrees, and a cell of the map 0.6.
    void aShotFinerThanTheMapIsLookedAtMoreClosely() {
        Scene scene = sceneOf({}, {ball({})});
        scene.add(zoneOf(Zone::Kind::Goal, Outline::ring(200 * portable::direction(77), 1)));
        const BestShot best = sweepShots(scene, {1, {-180, 180}, {400, 400}, 3000, 1}, ThreadPool(2)).bestShots.at(0);
        VERIFY_CLOSE(best.shot.angle, 77, 0.03);
        VERIFY_CLOSE(best.angleError, std::asin(0.005) / radiansPerDegree, 0.04);
        QCOMPARE(best.share, 1.0);
    }

    void aSmallSweepLooksCloserToo() {
        Scene scene = sceneOf({}, {ball({})});
        scene.add(zoneOf(Zone::Kind::Goal, Outline::ring(200 * portable::direction(77), 5)));
        const BestShot best = sweepShots(scene, {1, {-180, 180}, {400, 400}, 300, 1}, ThreadPool(2)).bestShots.at(0);
        VERIFY_CLOSE(best.shot.angle, 77, 0.2);
        QCOMPARE(best.share, 1.0);
    }

    void threadsChangeNothing() {
        for (const char* name : {"minigolf", "pinball", "pool"}) {
            const Scene scene = example(name);
            SweepPlan plan = sweepPlanFor(scene, shotSources(scene).front()).value();
            plan.shots = 60;
            plan.seconds = 4;
            const SweepResult alone = sweepShots(scene, plan, ThreadPool(1));
            QCOMPARE(alone.shots, 60);
            QVERIFY2(sweepShots(scene, plan, ThreadPool(2)) == alone && sweepShots(scene, plan, ThreadPool(5)) == alone,
                     name);
        }
    }

    void aHugeSweepReportsAndStopsInBoundedMemory() {
        Scene scene = sceneOf({box(100, 100)}, {});
        const SweepPlan plan = addLauncher(scene, {50, 50}, {0, 360}, {10, 100}, mostSweepShots);
        std::stop_source stop;
        std::vector<std::int64_t> reported;
        const auto note = [&](const SweepResult& soFar) {
            reported.push_back(soFar.shots);
            if (reported.size() == 2) {
                stop.request_stop();
            }
        };
        const SweepResult result = sweepShots(scene, plan, ThreadPool(2), note, stop.get_token());
        QVERIFY(reported.size() == 2 && reported[0] > 0 && reported[1] > reported[0]);
        QCOMPARE(result.shots, reported[1]);
        QCOMPARE(outcomeOf(result, Kind::Moving).share, 1.0);
        QCOMPARE(result.outcomeMap.cells.size(), 240U * 120U);
    }

    void aFloodOfImpactsIsGivenUp() {
        Scene scene = sceneOf({box(1, 1)}, {});
        scene.world.maxSpeed = 1e8;
        const SweepResult result =
            sweepShots(scene, addLauncher(scene, {0.5, 0.5}, {10, 10}, {1e8, 1e8}, 1), ThreadPool(1));
        QCOMPARE(result.cutShort, 1);
    }

    void refusesWhatCannotBeSwept() {
        const Scene scene = sceneOf({box(10, 10)}, {ball({5, 5})});
        QVERIFY(!sweepPlanFor(scene, 2));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, sweepShots(scene, {.source = 2}, ThreadPool(1)));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, sweepShots(scene, {.source = 1, .shots = 0}, ThreadPool(1)));
    }
};

CAROM_TEST(ShotSweepTest);

}  // namespace carom::test

#include "shot_sweep_test.moc"
