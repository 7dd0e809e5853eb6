#include <numbers>

#include "tests/support/closeness.h"
#include "tests/support/registry.h"
#include "tests/support/scene_builder.h"

using namespace carom;
using namespace carom::test;

/// Sliding, leaving a wall and coming to rest, each against a closed form.
class ContactTest : public QObject {
    Q_OBJECT

    static constexpr double g = earthGravity;

private Q_SLOTS:
    void noBounceLeavesTheMotionAlongTheWall() {
        const Scene scene = sceneOf({segment({0, 100}, {900, 100}, surface(0))}, {ball({}, {300, 400})});
        const BallSample end = ballsAt(scene, 1).at(0);
        VERIFY_CLOSE(end.position, (Vec2{300, 100}), 1e-4);
        VERIFY_CLOSE(end.velocity, (Vec2{300, 0}), 1e-4);
    }

    void movingBesideAWallUnpressedCostsNothing() {
        const Scene scene = sceneOf({segment({5, -9}, {5, 9000}, surface(0, 0))}, {ball({}, {}, 5)}, g);
        VERIFY_CLOSE(ballsAt(scene, 2).at(0).position, (Vec2{0, 2 * g}), 1e-9);
    }

    void glueHoldsABallOnASlope() {
        const BallSample end = ballsAt(sceneOf({segment({0, 0}, {100, 100}, surface(0, 0))}, {ball({50, 0})}, g), 5)[0];
        VERIFY_CLOSE(end.position, (Vec2{50, 50}), 1e-3);
        QVERIFY(end.resting && end.velocity == Vec2{});
    }

    void ballDropsOffAGlueCeiling() {
        const Scene scene = sceneOf({segment({-90, 0}, {90, 0}, surface(0, 0))}, {ball({0, 15}, {50, -500}, 5)}, g);
        const Impact impact = impactsUntil(scene, 1).at(0);
        VERIFY_CLOSE(ballsAt(scene, impact.time + 1).at(0).position, (Vec2{impact.position.x, 5 + g / 2}), 1e-9);
    }

    void dullBallComesToRest() {
        const Scene scene = sceneOf({segment({-50, 405}, {50, 405}, surface(0.8))}, {ball({}, {}, 5)}, g);
        const double fall = std::sqrt(800 / g);
        VERIFY_CLOSE(impactsUntil(scene, 20).at(10).time, fall * (1 + 8 * (1 - std::pow(0.8, 10))), 1e-7);
        const BallSample end = ballsAt(scene, 20).at(0);
        VERIFY_CLOSE(end.position.y, 400, 1e-5);
        QVERIFY(end.resting && end.velocity == Vec2{});
    }

    void ballRestsInAWedgeAndThenCostsNothing() {
        Simulation simulation(sceneOf({chain({{{-300, -400}}, {{0, 0}}, {{300, -400}}}, surface(0.6, 0.95))},
                                      {ball({-100, -380}, {}, 6), ball({-100, -380})}, g));
        simulation.advanceTo(20);
        VERIFY_CLOSE(simulation.balls().at(0).position, (Vec2{0, -10}), 1e-3);
        VERIFY_CLOSE(simulation.balls().at(1).position, (Vec2{0, 0}), 1e-3);
        QVERIFY(simulation.balls()[0].resting && simulation.balls()[1].resting);
        QVERIFY(simulation.advanceTo(1e9, {}, 0));
    }

    void slideFollowsTheFrictionLaw() {
        const double pull = 0.6 * g;
        for (const double f : {1.0, 0.98, 0.9, 1e-3}) {
            const double k = -60 * std::log(f);
            const double speed = f == 1 ? 2 * pull : pull / k * (1 - std::exp(-2 * k));
            const double covered = f == 1 ? 2 * pull : (2 * pull - speed) / k;
            const Scene scene = sceneOf({segment({-8, -6}, {4000, 3000}, surface(0.5, f))}, {ball({3, -4}, {}, 5)}, g);
            const BallSample end = ballsAt(scene, 2).at(0);
            VERIFY_CLOSE(end.position, (Vec2{3, -4} + covered * Vec2{0.8, 0.6}), 1e-9);
            VERIFY_CLOSE(end.velocity, (speed * Vec2{0.8, 0.6}), 1e-9);
        }
    }

    void seamsAreNotFelt() {
        std::vector<Wall> tiles(200);
        for (int i = 0; i < 200; ++i) {
            tiles[i] = segment({16.0 * i, 0}, {16.0 * i + 16, 0}, surface(0.7));
        }
        const Scene scene = sceneOf(tiles, {ball({5, -8}, {600, 0}, 8)}, g);
        Simulation simulation(scene);
        for (int frame = 0; frame <= 300; ++frame) {
            simulation.advanceTo(frame / 60.0);
            VERIFY_CLOSE(simulation.balls().at(0).position, (Vec2{5 + 10.0 * frame, -8}), 1e-7);
            VERIFY_CLOSE(simulation.balls().at(0).velocity, (Vec2{600, 0}), 1e-7);
        }
        QVERIFY(impactsUntil(scene, 5).empty());
    }

    void tangentJointsAreNotFelt() {
        for (const double radius : {0, 5}) {
            for (const double gravity : {0.0, g}) {
                const double inset = std::max(radius, 1e-6);
                const Scene scene =
                    sceneOf({loop({{{0, 0}}, {{200, 0}, 1}, {{200, 200}}, {{0, 200}, 1}}, surface(0.5))},
                            {ball({50, 200 - inset}, {2000, 0}, radius)}, gravity);
                // Under gravity the ball falls from the straight top, so it is followed only that far.
                const double time = gravity == 0 ? 20 : 0.22;
                const BallSample end = ballsAt(scene, time).at(0);
                QVERIFY(impactsUntil(scene, time).empty());
                VERIFY_CLOSE(lengthSquared(end.velocity) + 2 * gravity * (200 - inset - end.position.y), 4e6, 1e-3);
            }
        }
    }

    void loopKeepsAFastBallAndDropsASlowOne() {
        const auto launched = [](double share) {
            const Ball start = ball({0, 100}, {share * std::sqrt(5 * g * 100), 0}, 5);
            return Simulation(sceneOf({ring({}, 105, surface(0))}, {start}, g));
        };
        Simulation fast = launched(1.02);
        Simulation slow = launched(0.9);
        double closest = 100;
        for (int frame = 0; frame <= 180; ++frame) {
            fast.advanceTo(frame / 60.0);
            slow.advanceTo(frame / 60.0);
            const BallSample now = fast.balls().at(0);
            VERIFY_CLOSE(length(now.position), 100, 1e-9);
            VERIFY_CLOSE((lengthSquared(now.velocity) + 2 * g * (100 - now.position.y)) / (1.02 * 1.02 * 500 * g), 1,
                         1e-9);
            closest = std::min(closest, length(slow.balls().at(0).position));
        }
        QVERIFY(closest < 95);
    }

    void ballLeavesADomeAtTwoThirdsOfItsHeight() {
        const BallSample end = ballsAt(sceneOf({ring({}, 295, surface(0))}, {ball({0, -300}, {1, 0}, 5)}, g), 6).at(0);
        const double cosine = (2 + 1 / (g * 300)) / 3;
        VERIFY_CLOSE(end.velocity.x, std::sqrt(g * 300 * cosine) * cosine, 1e-6);
    }

    void ballInABowlSwingsLikeAPendulum() {
        // Released 60 degrees up: the period is 4 sqrt(l / g) K(sin 30).
        const Vec2 start{50 * std::numbers::sqrt3, 50};
        const Scene scene = sceneOf({ring({}, 105)}, {ball(start, {}, 5)}, g);
        const double period = 4 * std::sqrt(100 / g) * std::comp_ellint_1(0.5);
        const BallSample end = ballsAt(scene, 1.25 * period).at(0);
        VERIFY_CLOSE(end.position.x / end.velocity.x / (1.25 * period), 0, 5e-5);
        VERIFY_CLOSE(end.velocity.x, -std::sqrt(2 * g * 50), 1e-3);
    }

    void ballInASlotOfItsOwnWidthMovesAlongIt() {
        const Scene scene =
            sceneOf({segment({0, 0}, {0, 900}), segment({16, 0}, {16, 900})}, {ball({8, 0}, {70, 100}, 8)});
        VERIFY_CLOSE(ballsAt(scene, 3).at(0).position, (Vec2{8, 300}), 1e-6);
        QVERIFY(impactsUntil(scene, 3).size() <= 2);
    }

    void overlappingBallCanOnlyMoveOut() {
        const Scene scene =
            sceneOf({segment({-99, 0}, {99, 0})}, {ball({0, -2}, {10, 0}, 5), ball({0, 2}, {0, -30}, 5)}, g);
        const std::vector<BallSample> ends = ballsAt(scene, 1);
        VERIFY_CLOSE(ends.at(0).position, (Vec2{10, -2}), 1e-6);
        VERIFY_CLOSE(ends.at(1).position.y, 2 + 30 + g / 2, 1e-6);
    }

    void centreOnAWallTakesTheSideOfMotionThenAgainstGravityThenLeft() {
        const Wall leftward = segment({99, 0}, {-99, 0});
        VERIFY_CLOSE(ballsAt(sceneOf({leftward}, {ball({}, {0, 30})}, g), 1).at(0).position.y, 30 + g / 2, 1e-5);
        VERIFY_CLOSE(ballsAt(sceneOf({leftward}, {ball({}, {30, 0})}, g), 1).at(0).position, (Vec2{30, -1e-6}), 1e-9);
        QVERIFY(ballsAt(sceneOf({leftward}, {ball({}, {30, 0})}), 1).at(0).position.y > 0);
    }
};

CAROM_TEST(ContactTest);
#include "contact_test.moc"
