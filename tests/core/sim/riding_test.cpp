#include "tests/core/audit/small_steps.h"
#include "tests/core/audit/surveyor.h"
#include "tests/core/sim/trial.h"
#include "tests/support/registry.h"

using namespace carom;
using namespace carom::test;

/// Balls that lie on flippers, in drums and in lifts.
class RidingTest : public QObject {
    Q_OBJECT

    static constexpr double g = earthGravity;

    static void verifyShot(Vec2 velocity, Vec2 expected) {
        VERIFY_CLOSE(length(velocity) / length(expected), 1, 0.01);
        const double degreesOff = std::atan2(cross(expected, velocity), dot(expected, velocity)) / radiansPerDegree;
        VERIFY_CLOSE(degreesOff, 0, 0.5);
    }

    static void addFlips(const std::vector<double>& radii) {
        QTest::addColumn<double>("speed");
        QTest::addColumn<double>("radius");
        QTest::addColumn<double>("place");
        for (const double speed : {600, 1500, 3000}) {
            for (const double radius : radii) {
                for (const double place : {40, 60, 80}) {
                    QTest::addRow("speed %g, radius %g, at %g", speed, radius, place) << speed << radius << place;
                }
            }
        }
    }

    static Motion flipper(double degrees, double speed) {
        return {.kind = Motion::Kind::Flipper, .angle = degrees, .speed = speed, .returnSpeed = 600};
    }

    /// A tall cup that is open at the top, with its floor at y = 0.
    static Wall cup(double halfWidth) {
        return chain({{{-halfWidth, -2000}}, {{-halfWidth, 0}}, {{halfWidth, 0}}, {{halfWidth, -2000}}}, surface(0));
    }

private Q_SLOTS:
    void deadBallLeavesAFlipperAsTheorySays_data() { addFlips({0, 2, 8}); }

    // Along a turning rod d'' = w^2 d, from d' = w r. At the tip the ball has d' - w r along the rod and w L across it.
    void deadBallLeavesAFlipperAsTheorySays() {
        QFETCH(const double, speed);
        QFETCH(const double, radius);
        QFETCH(const double, place);
        Scene scene = sceneOf({moving(segment({0, 0}, {100, 0}, surface(0)), flipper(-120, speed))},
                              {ball({place, -radius}, {}, radius)});
        scene.inputs = {{0.1, Control::Left, true}};
        const double root = std::sqrt(100 * 100 - square(place) + square(radius));
        const double swung = std::log((100 + root) / (place + radius)) / radiansPerDegree;
        verifyShot(played(scene, 0.5).balls().at(0).velocity,
                   speed * radiansPerDegree * turned({root - radius, -100}, portable::direction(-swung)));
    }

    void flipFromACradleIsOnLine_data() { addFlips({2, 9}); }

    // The ball lies between the inlane and the raised flipper. That drops, and flips when the ball is at the place.
    void flipFromACradleIsOnLine() {
        QFETCH(const double, speed);
        QFETCH(const double, radius);
        QFETCH(const double, place);
        const Vec2 downhill = portable::direction(30);
        const Wall inlane = segment(-100 * downhill, {}, surface(0));
        const Wall bat = segment({}, 100 * downhill, surface(0));
        const Ball cradled = ball({0, -radius / downhill.x - 1e-6}, {}, radius);
        const double roll = std::sqrt(2 * place / (g * downhill.y));
        const double seconds = roll + 60 / speed + 0.01;

        Scene scene = sceneOf({inlane, moving(bat, flipper(-60, speed))}, {}, g);
        scene.inputs = {{0, Control::Left, true}, {2, Control::Left, false}, {2 + roll, Control::Left, true}};
        LoggedRun run = played(scene, 0.5);
        run.addBall(cradled);
        playTo(run, 2 + seconds);

        const auto degrees = [&](double time) {
            return time < roll ? std::min(600 * time - 60, 0.0) : std::max(speed * (roll - time), -60.0);
        };
        const Vec2 expected = inSmallSteps(cradled, {{inlane.outline}, {bat.outline, degrees}}, g, seconds).velocity;
        QVERIFY(expected.y < -200);
        verifyShot(run.balls().at(0).velocity, expected);
    }

    void stickyDrumKeepsItsBalls() {
        const Wall drum = polygon(6, 200, surface(0.3, 0));
        std::vector<Ball> balls(27);
        for (int i = 0; i < 27; ++i) {
            const int row = i / 9;
            balls[i] = ball({-100.0 + 25 * (i % 9), -40.0 + 25 * row}, {}, 10);
        }
        const LoggedRun end = played(colliding(sceneOf({moving(drum, spinning(90))}, balls, g)), 30);
        QVERIFY(end.crushes().empty());
        // After 7.5 turns the drum looks as drawn.
        for (const BallSample& each : end.balls()) {
            QCOMPARE(Surveyor(drum.outline).winding(Surveyor::pointOf(each.position)), 1);
        }
    }

    void smoothRoundDrumIsAsGoodAsStill() {
        for (const double radius : {0, 10}) {
            const Ball swinger = ball({0, 200 - radius - 1e-5}, {400, 0}, radius, surface(0));
            const Vec2 expected = played(sceneOf({ring({}, 200)}, {swinger}, g), 3).balls().at(0).position;
            for (const double spin : {90, -720}) {
                const Scene scene = sceneOf({moving(ring({}, 200), spinning(spin))}, {swinger}, g);
                VERIFY_CLOSE(played(scene, 3).balls().at(0).position, expected, 2);
            }
        }
    }

    // Without gravity or loss, the energy less the spin times the angular momentum is constant.
    void perfectDrumKeepsJacobisIntegral() {
        const double spin = 120 * radiansPerDegree;
        const auto integral = [&](Vec2 at, Vec2 velocity) {
            return lengthSquared(velocity) / 2 - spin * cross(at, velocity);
        };
        for (const Wall& drum : {polygon(3, 200), polygon(6, 200), ring({40, 0}, 150)}) {
            for (const double radius : {0, 10}) {
                const Ball thrown = ball({20, 30}, {500, 100}, radius);
                const LoggedRun run = played(sceneOf({moving(drum, spinning(120))}, {thrown}), 5);
                const BallSample end = run.balls().at(0);
                QVERIFY(length(end.position) < 200 && run.crushes().empty());
                VERIFY_CLOSE(integral(end.position, end.velocity) / integral(thrown.position, thrown.velocity), 1,
                             1e-6);
            }
        }
    }

    void deadBallTumblesInADrum() {
        const Wall drum = polygon(6, 200, surface(0));
        const Ball dropped = ball({30, 150}, {}, 10);
        for (const double spin : {45, -120}) {
            const BallSample expected =
                inSmallSteps(dropped, {{drum.outline, [&](double time) { return spin * time; }}}, g, 1);
            const Scene scene = sceneOf({moving(drum, spinning(spin))}, {dropped}, g);
            VERIFY_CLOSE(played(scene, 1).balls().at(0).position, expected.position, 2);
        }
    }

    void fastDrumCarriesABallRoundInItsCorner() {
        for (const double radius : {0, 10}) {
            const double arm = 200 - radius * std::sqrt(2.0) - 1e-5;
            const Ball rider = ball({arm, 0}, {0, arm * 360 * radiansPerDegree}, radius);
            const LoggedRun run =
                played(sceneOf({moving(polygon(4, 200, surface(0)), spinning(360))}, {rider}, g), 3.3);
            QVERIFY(run.crushes().empty());
            VERIFY_CLOSE(run.balls().at(0).position, arm * portable::direction(3.3 * 360), 0.2);
        }
    }

    void liftKeepsABallThatAHeavyOneLandsOn() {
        for (const double mass : {30.0, 1e4}) {
            const std::vector<Ball> balls{ball({0, -10}, {}, 10, surface(0)),
                                          withMass(mass, ball({0, -200}, {}, 10, surface(0)))};
            const LoggedRun run = played(colliding(sceneOf({moving(cup(11), shuttling({0, -1000}, 50))}, balls, g)), 3);
            QVERIFY(run.crushes().empty());
            VERIFY_CLOSE(run.balls().at(0).position.y, -160, 0.3);
            VERIFY_CLOSE(run.balls().at(1).position.y, -180, 0.6);
        }
    }
};

CAROM_TEST(RidingTest);
#include "riding_test.moc"
