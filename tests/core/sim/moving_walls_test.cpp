#include "tests/support/closeness.h"
#include "tests/support/logged_run.h"
#include "tests/support/registry.h"
#include "tests/support/scene_builder.h"

using namespace carom;
using namespace carom::test;

class MovingWallsTest : public QObject {
    Q_OBJECT

    static Motion shuttle(Vec2 offset, double speed) {
        return {.kind = Motion::Kind::Shuttle, .offset = offset, .speed = speed};
    }

    static Scene withFlipper(double speed, const Ball& one, double gravity = 0) {
        const Motion motion{.kind = Motion::Kind::Flipper, .angle = -60, .speed = speed, .returnSpeed = 600};
        Scene scene = sceneOf({moving(segment({0, 0}, {100, 0}), motion)}, {one}, gravity);
        scene.inputs = {{.time = 0.5, .control = Control::Left, .down = true}};
        return scene;
    }

private Q_SLOTS:
    void movingWallDoublesItsSpeedIntoTheBall() {
        const Scene scene =
            sceneOf({moving(segment({0, -50}, {0, 50}), shuttle({500, 0}, 100))}, {ball({55, 0}, {}, 5)});
        VERIFY_CLOSE(ballsAt(scene, 1).at(0).velocity.x, 200, 1e-9);
        VERIFY_CLOSE(ballsAt(scene, 1).at(0).position.x, 155, 1e-6);
    }

    void fastestFlipperHitsTheSmallestBall() {
        for (const double radius : {2, 0}) {
            for (const double speed : {3600.0, 1e6}) {
                Scene scene = withFlipper(speed, ball({60, -45}, {}, radius));
                scene.world.maxSpeed = 1e8;
                const double turned = std::atan2(45, 60) - std::asin(radius / 75);
                const double leaves = 2 * speed * radiansPerDegree * std::sqrt(75 * 75 - radius * radius);
                VERIFY_CLOSE(impactsUntil(scene, 1).at(0).velocityOut / leaves,
                             (Vec2{-std::sin(turned), -std::cos(turned)}), 1e-6);
            }
        }
    }

    void aFlipperAnswersToItsOwnControlOnly() {
        constexpr std::array controls{Control::Left, Control::Right, Control::Launch};
        for (const Control own : controls) {
            for (const Control pressed : controls) {
                const Motion motion{.kind = Motion::Kind::Flipper, .angle = 90, .speed = 900, .control = own};
                Scene scene = sceneOf({moving(segment({0, 0}, {100, 0}), motion)}, {});
                scene.inputs = {{0.5, pressed, true}, {1.5, pressed, false}};
                Simulation run(scene);
                const auto tipAt = [&](double time) {
                    run.advanceTo(time);
                    return run.game().movingWalls.at(0).placement.map({100, 0});
                };
                VERIFY_CLOSE(tipAt(1), (own == pressed ? Vec2{0, 100} : Vec2{100, 0}), 1e-9);
                VERIFY_CLOSE(tipAt(2), (Vec2{100, 0}), 1e-9);
            }
        }
    }

    void speedLimitNeverLetsAWallCatchTheBallAgain() {
        Scene scene = sceneOf({moving(segment({0, -50}, {0, 50}), shuttle({5000, 0}, 100))}, {ball({55, 0}, {}, 5)});
        scene.world.maxSpeed = 40;
        VERIFY_CLOSE(ballsAt(scene, 2).at(0).position.x, 205, 1e-6);
        QCOMPARE(impactsUntil(scene, 2).size(), 1U);
    }

    void ballLyingOnAFlipperIsHitExactly() {
        const Impact blow =
            impactsUntil(withFlipper(600, ball({60, -5}, {}, 5, surface(0.5)), earthGravity), 0.51).at(0);
        VERIFY_CLOSE(blow.time, 0.5, 1e-9);
        VERIFY_CLOSE(blow.velocityOut, (Vec2{0, -1.5 * 600 * radiansPerDegree * 60}), 1e-3);
    }

    void ballRestsInTheCrookOfARaisedFlipper() {
        for (const double radius : {5, 0}) {
            Scene scene = withFlipper(600, ball({-20, -900}, {}, radius, surface(0.3, 0.98)), earthGravity);
            scene.add(segment({-100, -100 * std::sqrt(3.0)}, {0, 0}));
            const BallSample end = ballsAt(scene, 10).at(0);
            QVERIFY(end.resting);
            VERIFY_CLOSE(end.position, (Vec2{0, -2 * radius}), 1e-3);
        }
    }

    void ballRidesALift() {
        for (const double radius : {5, 0}) {
            const Scene scene = sceneOf({moving(segment({-50, 0}, {50, 0}, surface(0)), shuttle({0, -300}, 50))},
                                        {ball({0, -radius - 1}, {}, radius)}, earthGravity);
            // Up for six seconds, then down again.
            for (const auto [time, height, climb] : {std::array{3.001, 150.05, 50.0}, std::array{9.0, 150.0, -50.0}}) {
                const BallSample rider = ballsAt(scene, time).at(0);
                VERIFY_CLOSE(rider.position, (Vec2{0, -radius - height}), 1e-5);
                VERIFY_CLOSE(rider.velocity, (Vec2{0, -climb}), 1e-5);
            }
        }
    }

    void pointPlacedOnALiftIsOnTopOfIt() {
        for (const double end : {-50, 50}) {
            const Scene scene = sceneOf({moving(segment({-end, 0}, {end, 0}, surface(0)), shuttle({0, -300}, 50))},
                                        {ball({})}, earthGravity);
            VERIFY_CLOSE(ballsAt(scene, 2).at(0).position.y, -100, 1e-5);
        }
    }

    // Each rebound is half the last, so the ball is within any distance of the wall after a few dozen.
    void ballPushedAgainstItsResistanceSettlesOnTheWall() {
        Scene scene = sceneOf({moving(segment({0, -50}, {0, 50}, surface(0.5)), shuttle({5000, 0}, 100))},
                              {ball({55, 0}, {}, 5)});
        scene.world.resistance = 200;
        VERIFY_CLOSE(ballsAt(scene, 5).at(0).position, (Vec2{505, 0}), 1e-2);
        QVERIFY(impactsUntil(scene, 5).size() < 100);
    }

    // A bead on a smooth turning rod moves out as cosh(wt), plus r sinh(wt) where it lies r beside the rod.
    void ballSweptByADeadSpinnerSlidesOutAlongIt() {
        const Motion spin{.kind = Motion::Kind::Spin, .speed = 1 / radiansPerDegree};
        const Scene scene = sceneOf({moving(segment({0, 0}, {1000, 0}, surface(0)), spin)}, {ball({50, 1}, {}, 1)});
        VERIFY_CLOSE(length(ballsAt(scene, 2).at(0).position), 50 * std::cosh(2.0) + std::sinh(2.0), 1);
        QVERIFY(impactsUntil(scene, 2).size() < 100);
    }

    void paddleFollowsItsKeysWithinItsRange() {
        Scene scene = sceneOf(
            {moving(segment({0, 0}, {9, 0}), {.kind = Motion::Kind::Paddle, .offset = {100, 0}, .speed = 50})}, {});
        scene.inputs = {{1, Control::Right, true}, {5, Control::Right, false}, {6, Control::Left, true}};
        Simulation simulation(scene);
        for (const auto [time, x] : {std::array{0.5, 0.0}, {2.0, 50.0}, {5.5, 100.0}, {6.5, 75.0}, {20.0, 0.0}}) {
            simulation.advanceTo(time);
            VERIFY_CLOSE(simulation.game().movingWalls.at(0).placement.origin.x, x, 1e-9);
        }
    }

    void crushedBallStaysInAndIsReported() {
        for (const double radius : {8, 0}) {
            for (const double bounce : {0.0, 0.5, 1.0}) {
                LoggedRun simulation(
                    sceneOf({box(200, 100), moving(segment({150, -10}, {150, 110}), shuttle({-200, 0}, 100))},
                            {ball({60, 50}, {}, radius, surface(bounce))}));
                for (int frame = 0; frame <= 480; ++frame) {
                    simulation.advanceTo(frame / 60.0);
                    VERIFY_CLOSE(simulation.balls().at(0).position.x, 100, 100 - radius + 1e-7);
                }
                QCOMPARE(simulation.crushes().at(0).wall, 3);
                VERIFY_CLOSE(simulation.crushes()[0].time, (150 - 2 * radius) / 100, 0.01);
            }
        }
    }

    void keysAddedDuringARunGiveTheBitsOfTheRecording() {
        Scene recorded = withFlipper(900, ball({60, -90}, {}, 5, surface(0.6)), earthGravity);
        recorded.add(ring({50, -50}, 200));
        recorded.inputs = {{0.5, Control::Left, true},
                           {0.5, Control::Right, true},
                           {0.9, Control::Left, false},
                           {2, Control::Left, true}};
        Scene live = recorded;
        live.inputs.clear();
        Simulation simulation(live);
        for (const Input& input : recorded.inputs) {
            simulation.advanceTo(input.time);
            live.inputs.push_back(input);
            simulation.changeScene(live);
        }
        simulation.advanceTo(6);
        QVERIFY(simulation.balls() == ballsAt(recorded, 6));
    }
};

CAROM_TEST(MovingWallsTest);
#include "moving_walls_test.moc"
