#include "tests/core/sim/trial.h"
#include "tests/support/registry.h"
#include "tests/support/stock_scenes.h"

using namespace carom;
using namespace carom::test;

/// Piles are stiff at any depth, scale and ratio of masses, and hold nothing that should fall.
class PilesTest : public QObject {
    Q_OBJECT

    static constexpr double g = earthGravity;

    /// Open at the top, with its floor at y = 0.
    static Wall tube(double halfWidth, double height) {
        return chain({{{-halfWidth, -height}}, {{-halfWidth, 0}}, {{halfWidth, 0}}, {{halfWidth, -height}}},
                     surface(0));
    }

    /// Dead balls of radius 10 that start just apart, from the bottom up.
    static void verifyColumn(const std::vector<double>& masses) {
        std::vector<Ball> balls(masses.size());
        for (std::size_t i = 0; i < masses.size(); ++i) {
            balls[i] = withMass(masses[i], ball({0, -10 - 20.1 * i}, {}, 10, surface(0)));
        }
        const std::vector<BallSample> ends = played(colliding(sceneOf({tube(10.01, 3000)}, balls, g)), 10).balls();
        VERIFY_CLOSE(ends.at(0).position.y, -10, 0.3);
        for (std::size_t i = 1; i < ends.size(); ++i) {
            VERIFY_CLOSE(ends[i - 1].position.y - ends[i].position.y, 20, 0.3);
        }
        QVERIFY(std::ranges::all_of(ends, &BallSample::resting));
    }

private Q_SLOTS:
    void deepColumnDoesNotSquash() { verifyColumn(std::vector<double>(100, 1)); }

    // A tick takes it 4 radii. It lands on two rows of balls, at several places and at several stages of a tick.
    void fastBallDoesNotPlungeIntoAPile() {
        constexpr double speed = 9600;
        const double above = -10 - std::sqrt(300.0);
        for (int shot = 0; shot < 12; ++shot) {
            std::vector balls{ball({1 + 1.5 * shot, -50 - speed * (0.1 + 5e-4 * shot)}, {0, speed}, 10)};
            for (const Vec2 place : {Vec2{-20, -10}, {0, -10}, {20, -10}, {-10, above}, {10, above}}) {
                balls.push_back(ball(place, {}, 10, surface(0.3)));
            }
            Simulation run(colliding(sceneOf({tube(30.01, 3000)}, balls, g)));
            for (int step = 900; step < 1300; ++step) {
                run.advanceTo(step * 1e-4);
                const std::vector<BallSample> now = run.balls();
                for (const BallSample& a : now) {
                    for (const BallSample& b : now) {
                        QVERIFY(a.id == b.id || distance(a.position, b.position) > 20 - 0.3);
                    }
                }
            }
        }
    }

    void anyBallRestsOnAnyOther_data() {
        QTest::addColumn<std::vector<double>>("masses");
        QTest::newRow("1,000 on 1") << std::vector{1.0, 1e3};
        QTest::newRow("10,000 on 1") << std::vector{1.0, 1e4};
        QTest::newRow("1 on 10,000") << std::vector{1e4, 1.0};
        QTest::newRow("1 between two of 10,000") << std::vector{1e4, 1.0, 1e4};
        QTest::newRow("10,000 on five of 1") << std::vector{1.0, 1.0, 1.0, 1.0, 1.0, 1e4};
        QTest::newRow("each ten times the last") << std::vector{1.0, 10.0, 100.0, 1e3, 1e4};
    }

    void anyBallRestsOnAnyOther() {
        QFETCH(const std::vector<double>, masses);
        verifyColumn(masses);
    }

    // With room to the side, the column buckles into a zigzag, whose height follows from the tube's width.
    void heavyBallRestsOnADeepColumnThatBuckles() {
        for (const double gravity : {g, 4000.0}) {
            std::vector<Ball> balls(40);
            for (int i = 0; i < 40; ++i) {
                balls[i] = withMass(i == 39 ? 1e4 : 1, ball({0.01 * (i % 2), -5.0 - 10 * i}, {}, 5, surface(0.3)));
            }
            const std::vector<BallSample> ends =
                played(colliding(sceneOf({tube(5.5, 600)}, balls, gravity)), 10).balls();
            VERIFY_CLOSE(worstSquash(ends), 0, 0.03);
            VERIFY_CLOSE(ends.back().position.y, -5 - 39 * std::sqrt(99), 39 * 0.15);
            QVERIFY(std::ranges::all_of(ends, &BallSample::resting));
        }
    }

    void heapComesToRestUnderHeavyBalls() {
        std::vector<Ball> balls(84);
        for (int i = 0; i < 84; ++i) {
            const int row = i / 7;
            const Vec2 place{-50.0 + 16 * (i % 7) + 3 * (row % 2), -10.0 - 16 * row};
            balls[i] = withMass(row == 11 ? 1e4 : 1, ball(place, {}, 7, surface(0.4, 0.98)));
        }
        const std::vector<BallSample> ends = played(colliding(sceneOf({tube(60, 6000)}, balls, g)), 12).balls();
        VERIFY_CLOSE(worstSquash(ends), 0, 0.03);
        QVERIFY(std::ranges::all_of(ends, &BallSample::resting));
    }

    void heavyBallPlacedOnALightOneStaysThere() {
        for (const double mass : {1e4, 1e3}) {
            const std::vector<Ball> balls{ball({0, -10}, {}, 10, surface(0)),
                                          withMass(mass, ball({0, -30}, {}, 10, surface(0)))};
            const Simulation end = played(colliding(sceneOf({tube(10.01, 200)}, balls, g)), 10);
            VERIFY_CLOSE(end.balls().at(1).position.y, -30, 0.3);
        }
    }

    void heavyBallRestsInTheHollowOfTwoLightOnes() {
        const Surface dead = surface(0);
        const std::vector<Ball> balls{ball({-12, -10}, {}, 10, dead), ball({12, -10}, {}, 10, dead),
                                      withMass(1e4, ball({0, -27}, {}, 10, dead))};
        const std::vector<BallSample> ends = played(colliding(sceneOf({tube(22, 200)}, balls, g)), 5).balls();
        VERIFY_CLOSE(worstSquash(ends), 0, 0.03);
        VERIFY_CLOSE(ends.at(2).position, (Vec2{0, -26}), 0.4);
    }

    void pachinkoTrayDoesNotSquash_data() {
        QTest::addColumn<double>("millimetre");
        QTest::newRow("in millimetres") << 1.0;
        QTest::newRow("in metres") << 1e-3;
    }

    // 11 mm balls, 30 deep, under true gravity.
    void pachinkoTrayDoesNotSquash() {
        QFETCH(const double, millimetre);
        std::vector<Ball> balls(480);
        for (int i = 0; i < 480; ++i) {
            const int row = i / 16;
            const Vec2 place{7 + 11.5 * (i % 16) + row % 2, 393 - 11.5 * row};
            balls[i] = ball(millimetre * place, {}, 5.5 * millimetre, surface(0.5, 0.99));
        }
        const Scene scene = colliding(sceneOf({box(190 * millimetre, 400 * millimetre)}, balls, 9810 * millimetre));
        const std::vector<BallSample> ends = played(scene, 6).balls();
        VERIFY_CLOSE(worstSquash(ends), 0, 0.03);
        for (const BallSample& end : ends) {
            QVERIFY((Box{{0, 0}, {190, 400}}.widened(-5.499).contains(end.position / millimetre)));
        }
    }

    // Nothing can hold a ball without friction 3 degrees off the top of another.
    void slipperyMarbleSlidesOffAStack() {
        for (const double topMass : {1, 20, 1000}) {
            std::vector<Ball> balls(10);
            for (int i = 0; i < 10; ++i) {
                balls[i] = withMass(i == 9 ? topMass : 1, ball({0, -20.0 - 40 * i}, {}, 20, surface(0)));
            }
            balls.push_back(ball(Vec2{0, -380} + 25 * portable::direction(-87), {}, 5, surface(0)));
            QVERIFY(played(colliding(sceneOf({tube(20, 380)}, balls, g)), 3).balls().back().position.x > 19);
        }
    }

    void overlappingBallsPartGently_data() {
        QTest::addColumn<double>("resistance");
        QTest::newRow("on cloth") << 100.0;
        QTest::newRow("in the void") << 0.0;
    }

    void overlappingBallsPartGently() {
        QFETCH(const double, resistance);
        Scene scene = colliding(
            sceneOf({}, {ball({0, 0}, {}, 10), ball({5, 0}, {}, 10), ball({100, 0}, {}, 10), ball({100, 0}, {}, 10)}));
        scene.world.resistance = resistance;
        Simulation run(scene);
        for (int frame = 1; frame <= 300; ++frame) {
            const std::vector<BallSample> before = run.balls();
            playTo(run, frame / 60.0);
            // No ball jumps by half its radius in a frame, nor is it shot away.
            for (const BallSample& each : run.balls()) {
                VERIFY_CLOSE(each.position, before.at(each.id - 1).position, 5);
                VERIFY_CLOSE(each.position, scene.balls.find(each.id)->position, 100);
            }
        }
        VERIFY_CLOSE(worstSquash(run.balls()), 0, 0.03);
    }

    void overlappingBallsNeverPartThroughAWall_data() {
        QTest::addColumn<double>("width");
        QTest::newRow("with room") << 200.0;
        QTest::newRow("without room") << 50.0;
    }

    void overlappingBallsNeverPartThroughAWall() {
        QFETCH(const double, width);
        const std::vector<Ball> balls{ball({10, 10}, {}, 10), withMass(1e4, ball({12, 11}, {}, 10)),
                                      ball({12, 11}, {}, 10), ball({20, 14}, {}, 10), ball({2, 12}, {}, 2)};
        for (const double gravity : {0.0, g}) {
            Simulation run(colliding(sceneOf({box(width, width / 2, surface(0.3, 0.9))}, balls, gravity)));
            for (int frame = 1; frame <= 300; ++frame) {
                playTo(run, frame / 60.0);
                for (const BallSample& each : run.balls()) {
                    QVERIFY((Box{{0, 0}, {width, width / 2}}.widened(1e-7 - each.radius).contains(each.position)));
                }
            }
            QVERIFY(width < 100 || worstSquash(run.balls()) < 0.03);
        }
    }

    void stirredHopperStaysFirm() {
        Simulation run(hopper(600));
        std::vector<double> squashes;
        for (int sample = 0; sample < 9; ++sample) {
            playTo(run, 1.5 + sample / 7.0);
            squashes.push_back(worstSquash(run.balls()));
        }
        std::ranges::sort(squashes);
        VERIFY_CLOSE(squashes[4], 0, 0.02);
    }

    void stirredHopperKeepsItsBalls() {
        const Scene scene = hopper(300);
        const std::vector<BallSample> ends = played(scene, 4).balls();
        QCOMPARE(ends.size(), 300U);
        for (const BallSample& end : ends) {
            QVERIFY(scene.walls[0].outline.encloses(end.position));
        }
        QVERIFY(!std::ranges::all_of(ends, &BallSample::resting));
    }
};

CAROM_TEST(PilesTest);
#include "piles_test.moc"
