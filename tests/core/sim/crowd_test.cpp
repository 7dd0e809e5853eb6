#include "core/sim/executor.h"
#include "tests/support/closeness.h"
#include "tests/support/logged_run.h"
#include "tests/support/registry.h"
#include "tests/support/scene_builder.h"
#include "tests/support/stock_scenes.h"

using namespace carom;
using namespace carom::test;

/// Balls that hit each other, against closed forms and conserved quantities.
class CrowdTest : public QObject {
    Q_OBJECT

    static Ball weighing(double mass, Ball each) {
        each.mass = mass;
        return each;
    }

    static double closestPair(const std::vector<BallSample>& balls) {
        double least = infinity;
        for (std::size_t i = 0; i < balls.size(); ++i) {
            for (std::size_t j = 0; j < i; ++j) {
                least = std::min(least, distance(balls[i].position, balls[j].position));
            }
        }
        return least;
    }

    static double squaredSpeeds(const std::vector<BallSample>& balls) {
        double sum = 0;
        for (const BallSample& each : balls) {
            sum += lengthSquared(each.velocity);
        }
        return sum;
    }

private Q_SLOTS:
    void twoBallsShareAnImpactByMass() {
        // They touch at 0.88 s along (0.6, 0.8), closing at 60; the impulse is 1.5 * 60 * 3/4.
        const Scene scene =
            colliding(sceneOf({}, {ball({}, {100, 0}, 10, surface(0.5)), weighing(3, ball({100, 16}, {}, 10))}));
        const std::vector<BallSample> ends = ballsAt(scene, 1);
        VERIFY_CLOSE(ends.at(0).velocity, (Vec2{100, 0} - 67.5 * Vec2{0.6, 0.8}), 1e-9);
        VERIFY_CLOSE(ends.at(1).velocity, (22.5 * Vec2{0.6, 0.8}), 1e-9);
        const std::vector<Impact> impacts = impactsUntil(scene, 1);
        QCOMPARE(impacts.size(), 2U);
        VERIFY_CLOSE(impacts[0].time, 0.88, 1e-12);
        QVERIFY(impacts[0].other == 2 && impacts[1].other == 1 && impacts[0].normal == -impacts[1].normal);
    }

    void cradlePassesOnAsManyBallsAsArrive() {
        for (const double gravity : {0.0, earthGravity}) {
            for (const int arriving : {1, 2}) {
                std::vector<Ball> balls;
                for (int i = -arriving; i < 5; ++i) {
                    balls.push_back(i < 0 ? ball({-80 + 20.0 * i, 0}, {200, 0}, 10) : ball({20.0 * i, 0}, {}, 10));
                }
                for (const BallSample& end :
                     ballsAt(colliding(sceneOf({segment({-999, 10}, {999, 10})}, balls, gravity)), 2)) {
                    VERIFY_CLOSE(end.velocity, (Vec2{end.id > 5 ? 200.0 : 0.0, 0}), 1e-6);
                }
            }
        }
    }

    void twoBallsAndAWallCountOutPi() {
        const Scene scene = colliding(sceneOf({segment({0, -50}, {0, 50})},
                                              {ball({100, 0}, {}, 5), weighing(1e4, ball({200, 0}, {-100, 0}, 5))}));
        QCOMPARE(std::ranges::count(impactsUntil(scene, 600), 1, &Impact::ball), 314);
    }

    void ballSlidingWithFrictionMeetsAnotherOnTime() {
        const Scene scene = colliding(sceneOf({segment({-99, 5}, {999, 5}, surface(1, 0.98))},
                                              {ball({}, {300, 0}, 5), ball({110, 0}, {}, 5)}, earthGravity));
        const double drag = -60 * std::log(0.98);
        const Impact impact = impactsUntil(scene, 2).at(0);
        VERIFY_CLOSE(impact.time, -std::log(1 - 100 * drag / 300) / drag, 1e-9);
        VERIFY_CLOSE(impact.velocityIn.x, 300 - 100 * drag, 1e-6);
    }

    void dullRowOfBallsDoesNotHang() {
        for (const double bounce : {0.0, 0.3, 0.7}) {
            std::vector<Ball> balls{ball({-100, 0}, {600, 0}, 10, surface(bounce))};
            for (int i = 0; i < 15; ++i) {
                balls.push_back(ball({20.0 * i, 0}, {}, 10, surface(bounce)));
            }
            const std::vector<BallSample> ends = ballsAt(colliding(sceneOf({}, balls)), 2);
            double momentum = 0;
            for (const BallSample& end : ends) {
                momentum += end.velocity.x;
            }
            VERIFY_CLOSE(momentum, 600, 1e-6);
            QVERIFY(squaredSpeeds(ends) < 600 * 600 && closestPair(ends) > 19.8);
        }
    }

    void gasKeepsItsEnergy() {
        const std::vector<BallSample> ends = ballsAt(gas(400), 10);
        VERIFY_CLOSE(squaredSpeeds(ends) / (400 * 200 * 200), 1, 1e-9);
        QVERIFY(std::ranges::any_of(ends, [](const BallSample& end) { return length(end.velocity) > 300; }));
        QVERIFY(closestPair(ends) > 10 - 1e-5);
    }

    void pileComesToRestAndThenCostsNothing() {
        Simulation simulation(heap(800, 0.99));
        simulation.advanceTo(20);
        const std::vector<BallSample> ends = simulation.balls();
        QCOMPARE(ends.size(), 800U);
        for (const BallSample& end : ends) {
            QVERIFY(end.position.x > 7.99 && end.position.x < 992.01 && end.position.y < 1992.01);
            QVERIFY(length(end.velocity) < 1);
        }
        QVERIFY(closestPair(ends) > 16 - 0.16);
        QVERIFY(simulation.advanceTo(1e6, {}, 0));
    }

    void sleepingStackFallsWhenItsFloorIsGone() {
        const Surface dull = surface(0.3, 0.9);
        Scene scene = colliding(
            sceneOf({segment({-50, 5}, {50, 5})}, {ball({}, {}, 5, dull), ball({0, -11}, {}, 5, dull)}, earthGravity));
        Simulation simulation(scene);
        simulation.advanceTo(3);
        QVERIFY(simulation.balls().at(1).resting);
        VERIFY_CLOSE(simulation.balls().at(1).position, (Vec2{0, -10}), 0.01);
        scene.walls = {};
        simulation.changeScene(scene);
        simulation.advanceTo(4);
        VERIFY_CLOSE(simulation.balls().at(1).velocity.y, earthGravity, 1);
    }

    void neitherThreadsNorFrameRateChangeABit() {
        Scene drained = pegField(200);
        drained.add(zoneOf(Zone::Kind::Drain, Outline::rectangle({{0, 1900}, {900, 2100}})));
        drained.walls.edit(201).score = 0.1;
        Scene bins = heap(400);
        for (const double x : {234, 474, 714}) {
            bins.add(segment({x, 0}, {x, 2000}));
        }
        for (const Scene& scene : {gas(400), heap(200), bins, drained}) {
            LoggedRun once(scene);
            std::vector<Impact> expected;
            once.advanceTo(3, [&](const Impact& impact) { expected.push_back(impact); });
            LoggedRun framed(scene);
            framed.setExecutor(std::make_shared<ThreadPool>(2));
            std::vector<Impact> impacts;
            for (int frame = 1; frame <= 3 * 144; ++frame) {
                framed.advanceTo(frame / 144.0, [&](const Impact& impact) { impacts.push_back(impact); });
            }
            QVERIFY(!impacts.empty() && impacts == expected);
            QVERIFY(framed.balls() == once.balls() && framed.game() == once.game() && framed.fates() == once.fates());
        }
    }
};

CAROM_TEST(CrowdTest);
#include "crowd_test.moc"
