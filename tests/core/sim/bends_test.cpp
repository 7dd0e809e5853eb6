#include "tests/core/audit/small_steps.h"
#include "tests/core/sim/trial.h"
#include "tests/support/registry.h"

using namespace carom;
using namespace carom::test;

/// The joints of moving and one-way walls hold as those of plain walls do.
class BendsTest : public QObject {
    Q_OBJECT

    static constexpr double g = earthGravity;

    /// A floor along y = 0, and from the origin a rim that rises to the right.
    static Wall tray(double degrees) {
        return chain({{{-500, 0}}, {{0, 0}}, {400 * std::sqrt(2.0) * portable::direction(-degrees)}}, surface(0));
    }

    static Wall oneWay(Wall wall) {
        wall.oneWay = true;
        return wall;
    }

    static void verifySameGame(const Scene& scene, const Scene& plain, double seconds) {
        LoggedRun run(scene);
        Simulation expected(plain);
        for (int sample = 1; sample <= 20; ++sample) {
            playTo(run, seconds * sample / 20);
            playTo(expected, seconds * sample / 20);
            for (const BallSample& each : expected.balls()) {
                VERIFY_CLOSE(run.balls().at(each.id - 1).position, each.position, 1e-3);
            }
        }
        QVERIFY(run.crushes().empty());
    }

    static void addRadii() {
        QTest::addColumn<double>("radius");
        for (const double radius : {0.0, 1.0, 10.0}) {
            QTest::addRow("radius %g", radius) << radius;
        }
    }

private Q_SLOTS:
    void noBallPassesTheBendOfAnIdleTray_data() { addRadii(); }

    void noBallPassesTheBendOfAnIdleTray() {
        QFETCH(const double, radius);
        for (const double pace : {50, 500}) {
            // They arrive at twenty instants within 1/240 s.
            std::vector<Ball> balls(20);
            for (int i = 0; i < 20; ++i) {
                balls[i] = ball({-pace * (0.1 + i / 4800.0), -std::max(radius, 1e-3)}, {pace, 0}, radius);
            }
            Simulation run(sceneOf({moving(tray(45), idlePaddle())}, balls, g));
            for (int frame = 1; frame <= 18; ++frame) {
                playTo(run, frame / 60.0);
                for (const BallSample& each : run.balls()) {
                    QVERIFY(each.position.y <= std::min(0.0, -each.position.x));
                }
            }
        }
    }

    void ballSlidesUpTheRimOfAShuttlingTray_data() {
        QTest::addColumn<double>("radius");
        QTest::addColumn<Vec2>("drift");
        for (const double radius : {0.0, 1.0, 10.0}) {
            for (const Vec2 drift : {Vec2{}, {70, 0}, {-300, 0}, {0, -90}, {40, 120}}) {
                QTest::addRow("radius %g, drift %g %g", radius, drift.x, drift.y) << radius << drift;
            }
        }
    }

    // Seen from the tray nothing moves but the ball, which keeps the part of its speed that is along the rim.
    void ballSlidesUpTheRimOfAShuttlingTray() {
        QFETCH(const double, radius);
        QFETCH(const Vec2, drift);
        const Motion motion = drift == Vec2{} ? idlePaddle() : shuttling(10 * drift, length(drift));
        for (const double degrees : {5, 45, 80}) {
            const Ball slider = ball({-61, -radius - 1e-4}, drift + Vec2{400, 0}, radius);
            const Vec2 up = portable::direction(-degrees);
            const Vec2 corner{-radius * std::tan(degrees * radiansPerDegree / 2), -radius};
            const double climb = 0.05;
            const double time = (corner.x + 61) / 400 + climb;
            const BallSample end = played(sceneOf({moving(tray(degrees), motion)}, {slider}, g), time).balls().at(0);
            VERIFY_CLOSE(end.velocity - drift, (400 * up.x + g * up.y * climb) * up, 0.01);
            VERIFY_CLOSE(end.position - time * drift, corner + climb * (400 * up.x + g * up.y * climb / 2) * up, 1e-3);
        }
    }

    void ballSlidesUpTheRimOfASpinningTray_data() {
        QTest::addColumn<double>("radius");
        QTest::addColumn<double>("spin");
        for (const double radius : {0.0, 1.0, 10.0}) {
            for (const double spin : {-60, -5, 40}) {
                QTest::addRow("radius %g, spin %g", radius, spin) << radius << spin;
            }
        }
    }

    void ballSlidesUpTheRimOfASpinningTray() {
        QFETCH(const double, radius);
        QFETCH(const double, spin);
        const auto slider = [&](double size) {
            return ball({-61, -size - 1e-4}, {400, -61 * spin * radiansPerDegree}, size);
        };
        const BallSample expected = inSmallSteps(
            slider(std::max(radius, 0.01)), {{tray(45).outline, [&](double time) { return spin * time; }}}, g, 0.3);
        const BallSample end =
            played(sceneOf({moving(tray(45), spinning(spin))}, {slider(radius)}, g), 0.3).balls().at(0);
        QVERIFY2(expected.position.x > 0, "the ball is past the bend");
        VERIFY_CLOSE(end.position, expected.position, 0.5);
        VERIFY_CLOSE(end.velocity, expected.velocity, 4);
    }

    void perfectBowlWithAnIdleMotionKeepsTheEnergy() {
        const Wall bowl = moving(chain({{{-100, 0}, -1}, {{100, 0}}}), idlePaddle());
        const BallSample end = played(sceneOf({bowl}, {ball({0, 90}, {300, 0}, 10)}, g), 20).balls().at(0);
        VERIFY_CLOSE((lengthSquared(end.velocity) / 2 + g * (90 - end.position.y)) / (300 * 300 / 2.0), 1, 1e-6);
    }

    void idleWallPlaysAsAStillOne_data() {
        QTest::addColumn<Motion>("motion");
        QTest::newRow("paddle") << idlePaddle();
        QTest::newRow("flipper") << Motion{.kind = Motion::Kind::Flipper, .pivot = {9, 9}, .angle = 60, .speed = 900};
        QTest::newRow("spinner without speed") << spinning(0);
        QTest::newRow("shuttle without a track") << shuttling({}, 100);
    }

    void idleWallPlaysAsAStillOne() {
        QFETCH(const Motion, motion);
        for (const Surface& made : {surface(1), surface(0), surface(0.5, 0.99), surface(0.2, 0)}) {
            // A slope, a kink, a floor, a tangent curve and a side.
            const Wall track = chain(
                {{{-300, -200}}, {{-100, 0}}, {{100, 0}, 1 - std::sqrt(2.0)}, {{200, -100}}, {{200, -400}}}, made);
            const std::vector<Ball> balls{ball({-250, -200}), ball({-200, -150}, {}, 10), ball({0, -5}, {350, 0}, 5)};
            verifySameGame(sceneOf({moving(track, motion)}, balls, g), sceneOf({track}, balls, g), 2);
        }
    }

    void oneWayRoofHoldsABallFromAbove_data() { addRadii(); }

    void oneWayRoofHoldsABallFromAbove() {
        QFETCH(const double, radius);
        for (const double drop : {100, 500, 3000}) {
            const Wall roof = chain({{{-500, drop}}, {{0, 0}}, {{500, drop}}});
            std::vector<Ball> balls;
            for (const double x : {1.0, -1.0, 0.3, -7.0}) {
                balls.push_back(ball({x, -radius - 2}, {}, radius, surface(0)));
                balls.push_back(ball({x, -radius - 50}, {}, radius, surface(0.5)));
            }
            const Scene scene = sceneOf({oneWay(roof)}, balls, g);
            for (const BallSample& end : played(scene, 1).balls()) {
                QVERIFY(end.position.y < std::abs(end.position.x) * drop / 500);
            }
            verifySameGame(scene, sceneOf({roof}, balls, g), 1);
        }
    }

    void oneWayBendOfArcsHoldsABallFromAbove_data() { addRadii(); }

    void oneWayBendOfArcsHoldsABallFromAbove() {
        QFETCH(const double, radius);
        for (const double bulge : {0.2, -0.2}) {
            const Wall arch = chain({{{-300, 300}, bulge}, {{0, 0}, bulge}, {{300, 300}}});
            // Two are dropped on the ridge, and one is thrown up a side and over it.
            const std::vector<Ball> balls{ball({1, -radius - 2}, {}, radius, surface(0)),
                                          ball({-0.5, -radius - 40}, {}, radius, surface(0.6)),
                                          ball({-60, -20}, {300, 0}, radius, surface(0))};
            verifySameGame(sceneOf({oneWay(arch)}, balls, g), sceneOf({arch}, balls, g), 0.7);
        }
    }

    void oneWayRoofLetsABallUpThroughItsRidge_data() { addRadii(); }

    void oneWayRoofLetsABallUpThroughItsRidge() {
        QFETCH(const double, radius);
        const Wall roof = oneWay(chain({{{-500, 500}}, {{0, 0}}, {{500, 500}}}));
        for (const double x : {0.0, 1.0, -12.0}) {
            const Scene scene = sceneOf({roof}, {ball({x, 100}, {0, -300}, radius)});
            VERIFY_CLOSE(played(scene, 1).balls().at(0).position, (Vec2{x, -200}), 1e-9);
        }
    }
};

CAROM_TEST(BendsTest);
#include "bends_test.moc"
