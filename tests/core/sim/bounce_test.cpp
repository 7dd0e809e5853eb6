#include <numbers>

#include "tests/support/closeness.h"
#include "tests/support/registry.h"
#include "tests/support/scene_builder.h"
#include "tests/support/stock_scenes.h"

using namespace carom;
using namespace carom::test;

/// Impacts on still walls, each against a closed form.
class BounceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void lawSplitsTheVelocityAndSpendsTheRestOfTheFrame() {
        // The wall runs along (0.8, 0.6), and is met at (40, 30) a quarter into the frame.
        const Scene scene =
            sceneOf({segment({0, 0}, {80, 60}, surface(0.5, 0.8))}, {ball({40, 20}, {0, 2400}, 0, surface(0.9, 0.5))});
        const Vec2 along = 1440 * Vec2{0.8, 0.6};
        const Vec2 across = 1920 * Vec2{-0.6, 0.8};
        const Vec2 out = 0.8 * 0.5 * along - 0.5 * 0.9 * across;
        const BallSample end = ballsAt(scene, 1.0 / 60).at(0);
        VERIFY_CLOSE(end.velocity, out, 1e-9);
        VERIFY_CLOSE(end.position, (Vec2{40, 30} + 0.75 / 60 * out), 1e-4);
        const Impact impact = impactsUntil(scene, 1).at(0);
        VERIFY_CLOSE(impact.along, along, 1e-9);
        VERIFY_CLOSE(impact.across, across, 1e-9);
        QCOMPARE(impact.bounce(), 0.45);
        QCOMPARE(impact.friction(), 0.4);
    }

    void nearestWallIsHitWhateverTheOrder() {
        const Wall far = segment({30, -9}, {30, 9}, surface(0.1));
        const Wall close = segment({10, -9}, {10, 9}, surface(0.5));
        for (const auto& walls : {std::vector{far, close}, std::vector{close, far}}) {
            const BallSample end = ballsAt(sceneOf(walls, {ball({0, 0}, {3000, 0})}), 1.0 / 60).at(0);
            VERIFY_CLOSE(end.velocity.x, -1500, 1e-4);
            VERIFY_CLOSE(end.position.x, -10, 1e-4);
        }
    }

    void twoWallsInOneFrame() {
        const BallSample end = ballsAt(sceneOf({box(100, 100)}, {ball({90, 95}, {1200, 1200})}), 1.0 / 60).at(0);
        VERIFY_CLOSE(end.position, (Vec2{90, 85}), 1e-4);
        VERIFY_CLOSE(end.velocity, (Vec2{-1200, -1200}), 1e-4);
    }

    void bumperAddsSpeed() {
        const BallSample end = ballsAt(sceneOf({ring({100, 0}, 20, surface(1.5))}, {ball({}, {150, 0}, 5)}), 1).at(0);
        VERIFY_CLOSE(end.velocity.x, -225, 1e-6);
        VERIFY_CLOSE(end.position.x, 75 - 225 * 0.5, 1e-6);
    }

    void facingBumpersStopAtTheSpeedLimit() {
        Scene scene = sceneOf({box(50, 50, surface(2))}, {ball({25, 25}, {100, 37}, 2)});
        scene.world.maxSpeed = 5000;
        const BallSample end = ballsAt(scene, 10).at(0);
        VERIFY_CLOSE(end.position, (Vec2{25, 25}), 23.0001);
        VERIFY_CLOSE(length(end.velocity), 5000, 1e-6);
    }

    void wallEndIsRound() {
        Wall post = segment({100, 3}, {100, 90});
        post.thickness = 4;
        const Impact impact = impactsUntil(sceneOf({post}, {ball({}, {100, 0}, 3)}), 2).at(0);
        VERIFY_CLOSE(impact.time, 0.96, 1e-6);
        VERIFY_CLOSE(impact.normal, (Vec2{-0.8, -0.6}), 1e-6);
        VERIFY_CLOSE(impact.velocityOut, (Vec2{-28, -96}), 1e-6);
    }

    void positiveBulgeBowsToTheLeftNormal() {
        const Scene scene = sceneOf({chain({{{0, 0}, 0.5}, {{200, 0}}})}, {ball({100, -150}, {0, 100})});
        const Impact impact = impactsUntil(scene, 2).at(0);
        VERIFY_CLOSE(impact.time, 1, 1e-4);
        VERIFY_CLOSE(impact.position.y, -50, 1e-4);
        VERIFY_CLOSE(impact.velocityOut.y, -100, 1e-4);
    }

    void nearlyStraightArcIsAsExactAsASegment() {
        // Its radius is 2.5e10, and its crown is 5e-6 above the chord.
        const Scene scene = sceneOf({chain({{{0, 0}, 1e-8}, {{1000, 0}}})}, {ball({500, -100}, {0, 100})});
        VERIFY_CLOSE(impactsUntil(scene, 2).at(0).position.y, -5e-6 - 1e-6, 1e-11);
    }

    void pointHitsATinyPegFromAfar() {
        const Scene scene = sceneOf({ring({9e5, 0.6e-3}, 1e-3 - 1e-6)}, {ball({-9e5, 0}, {1e5, 0})});
        VERIFY_CLOSE(impactsUntil(scene, 20).at(0).normal, (Vec2{-0.8, -0.6}), 1e-6);
    }

    void boxMatchesItsUnfolding() {
        const auto fold = [](double travel, double size) {
            return 5 + size - std::abs(std::fmod(travel - 5, 2 * size) - size);
        };
        const BallSample end = ballsAt(sceneOf({box(800, 600)}, {ball({400, 300}, {731, 417}, 5)}), 10).at(0);
        VERIFY_CLOSE(end.position, (Vec2{fold(400 + 7310, 790), fold(300 + 4170, 590)}), 1e-7);
    }

    void perfectBallKeepsItsHeight() {
        const Scene scene = sceneOf({segment({-50, 405}, {50, 405})}, {ball({}, {}, 5)}, earthGravity);
        const double fall = std::sqrt(800 / earthGravity);
        const Impact hundredth = impactsUntil(scene, 200).at(99);
        VERIFY_CLOSE(hundredth.time, 199 * fall, 1e-7);
        VERIFY_CLOSE(hundredth.velocityOut.y, -earthGravity * fall, 1e-7);
    }

    void slowestAndShallowestHitBouncesWhenNothingPresses() {
        const Scene scene = sceneOf({segment({0, 0}, {1e5, 0}, surface(0.5))}, {ball({0, -1.001}, {1, 1e-7}, 1)});
        VERIFY_CLOSE(impactsUntil(scene, 2e4).at(0).velocityOut.y, -0.5e-7, 1e-20);
    }

    void twinWallsGiveOneImpactOnTheLowerId() {
        for (int i = 0; i < 40; ++i) {
            const Scene scene = sceneOf({segment({-7, -2.1}, {100, 30}, surface(0)), segment({90, 27}, {-30, -9})},
                                        {ball({1.3 * i, -50}, {3, 170}, 2)});
            const std::vector<Impact> impacts = impactsUntil(scene, 0.6);
            QCOMPARE(impacts.size(), 1U);
            QCOMPARE(impacts[0].other, 2);
        }
    }

    void nothingTunnelsAtAnySpeed() {
        for (const double radius : {0, 2}) {
            for (const double speed : {1e3, 1e5, 1e7}) {
                for (const BallSample& end : ballsAt(heptagon(speed, radius, 20), 1)) {
                    QVERIFY(length(end.position) < 300.001);
                    VERIFY_CLOSE(length(end.velocity) / speed, 1, 1e-9);
                }
            }
        }
    }

    void pointAimedAtACornerStaysInside() {
        const std::array<Vec2, 3> corners{{{0, 0}, {1000, -10}, {1000, 10}}};
        std::vector<Wall> walls;
        std::vector<Ball> points;
        for (std::size_t i = 0; i < 3; ++i) {
            walls.push_back(segment(corners[i], corners[(i + 2) % 3]));
            points.push_back(ball({700, 1}, corners[i] - Vec2{700, 1}));
        }
        Simulation simulation(sceneOf(walls, points));
        for (int frame = 0; frame <= 1200; frame += 10) {
            simulation.advanceTo(frame / 60.0);
            for (const BallSample& point : simulation.balls()) {
                QVERIFY(point.position.x < 1000.001 && std::abs(point.position.y) < point.position.x / 100 + 1e-3);
                QVERIFY(length(point.velocity) > 299);
            }
        }
    }

    void pegFieldKeepsItsEnergy() {
        const Scene scene = pegField(200);
        const auto energy = [](const auto& b) {
            return lengthSquared(b.velocity) / 2 + earthGravity * (2000 - b.position.y);
        };
        for (const BallSample& end : ballsAt(scene, 10)) {
            VERIFY_CLOSE(energy(end) / energy(*scene.balls.find(end.id)), 1, 1e-6);
        }
    }

    void stadiumHasItsMeanFreePath() {
        const Scene scene =
            sceneOf({loop({{{0, 0}}, {{200, 0}, 1}, {{200, 200}}, {{0, 200}, 1}})}, {ball({50, 70}, {8000, 6000})});
        const double pi = std::numbers::pi;
        const double expected = pi * (200 * 200 + pi * 100 * 100) / (400 + 200 * pi);
        double count = 0;
        Simulation(scene).advanceTo(2000, [&](const Impact&) { ++count; });
        VERIFY_CLOSE(1e4 * 2000 / count / expected, 1, 0.02);
    }
};

CAROM_TEST(BounceTest);
#include "bounce_test.moc"
