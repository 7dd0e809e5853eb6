#include "core/scene/parts.h"
#include "core/scene/transform.h"
#include "tests/support/closeness.h"
#include "tests/support/dice.h"
#include "tests/support/registry.h"
#include "tests/support/scene_builder.h"

using namespace carom;
using namespace carom::test;

class DraggedWallsTest : public QObject {
    Q_OBJECT

    /// The run at 1 s, just after `change` has been made to the last wall.
    template <class Change>
    static Simulation afterEdit(Scene scene, Change change) {
        Simulation run(scene);
        run.advanceTo(1);
        change(scene.walls.edit(scene.largestId()));
        run.changeScene(scene);
        return run;
    }

    static auto shift(Vec2 offset) {
        return [=](Wall& wall) { transform(wall, Affine::translation(offset)); };
    }

    static Vec2 centerIn(const Simulation& run) { return run.balls().at(0).position; }

    static double clearanceOf(const Outline& outline, Vec2 point) {
        double least = infinity;
        for (std::size_t i = 0; i < outline.pieceCount(); ++i) {
            least = std::min(least, distance(point, outline.piece(i).closestPoint(point)));
        }
        return least;
    }

private Q_SLOTS:
    void aRaisedFloorLiftsItsRestingBall() {
        for (const double radius : {5.0, 0.0}) {
            const Scene scene = sceneOf({segment({-99, radius}, {99, radius})}, {ball({}, {}, radius)}, earthGravity);
            Simulation run = afterEdit(scene, shift({20, -300}));
            run.advanceTo(3);
            VERIFY_CLOSE(centerIn(run), (Vec2{0, -300}), 1e-5);
            QVERIFY(run.balls().at(0).resting);
        }
    }

    void aRaisedEndLeavesTheBallOnTheSlope() {
        const Scene scene = sceneOf({segment({0, 0}, {200, 0})}, {ball({100, -5}, {}, 5)}, earthGravity);
        const Simulation run = afterEdit(scene, [](Wall& wall) { wall.outline.nodes[1].point = {200, -150}; });
        VERIFY_CLOSE(dot(centerIn(run), {-0.6, -0.8}), 5, 1e-7);
        // Pushed along the normal of a line that turns about the origin, it keeps its distance along that line, but
        // for the radius times the angle.
        VERIFY_CLOSE(dot(centerIn(run), {0.8, -0.6}), 100 + 5 * std::atan(0.75), 0.5);
    }

    void aBallInFlightIsPushedAndKeepsItsVelocity() {
        const Scene scene = sceneOf({segment({100, -50}, {100, 50})}, {ball({}, {10, 3}, 2)});
        Simulation run = afterEdit(scene, shift({-200, 0}));
        run.advanceTo(2);
        VERIFY_CLOSE(centerIn(run), (Vec2{-102 - 10, 6}), 1e-7);
    }

    void aPushedBallSlidesAlongTheWallsThatStand() {
        for (const double radius : {4.0, 0.0}) {
            // From the level floor up a ramp of 3 in 4.
            const Scene scene =
                sceneOf({chain({{{-50, 0}}, {{20, 0}}, {{100, 0}}, {{500, -300}}}), segment({-20, -400}, {-20, 50})},
                        {ball({0, -radius}, {}, radius)}, earthGravity);
            const Simulation run = afterEdit(scene, shift({320 - radius, 0}));
            VERIFY_CLOSE(centerIn(run), (Vec2{300, -150 - radius / 0.8}), 1e-5);
        }
    }

    void thickeningBendingAndGrowingPushToo() {
        const Scene flat = sceneOf({segment({-50, 5}, {50, 5})}, {ball({}, {}, 5)});
        VERIFY_CLOSE(centerIn(afterEdit(flat, [](Wall& wall) { wall.thickness = 40; })), (Vec2{0, -20}), 1e-7);
        VERIFY_CLOSE(centerIn(afterEdit(flat, [](Wall& wall) { wall.outline.nodes[0].bulge = 1; })), (Vec2{0, -50}),
                     1e-6);
        const Scene peg = sceneOf({ring({}, 10)}, {ball({30, 40}, {}, 5)});
        VERIFY_CLOSE(centerIn(afterEdit(peg, [](Wall& wall) { wall.outline = Outline::ring({}, 95); })), (Vec2{60, 80}),
                     1e-7);
    }

    void aMovingWallPushesFromWhereItIs() {
        const Motion shuttle{.kind = Motion::Kind::Shuttle, .offset = {500, 0}, .speed = 100};
        const Scene scene = sceneOf({moving(segment({0, -50}, {0, 50}), shuttle)}, {ball({150, 0}, {}, 5)});
        VERIFY_CLOSE(centerIn(afterEdit(scene, shift({80, 0}))), (Vec2{185, 0}), 1e-7);
    }

    void aTurnedOrStretchedRoomKeepsItsBall() {
        const std::array rooms{box(200, 100), ring({100, 50}, 90)};
        for (const Wall& room : rooms) {
            for (const Affine& change : {Affine::rotation(170, {-300, 0}), Affine::scaling({0.3, 1.1}, {-200, 50})}) {
                Wall changed = room;
                transform(changed, change);
                const Simulation run = afterEdit(sceneOf({room}, {ball({170, 60}, {}, 5)}),
                                                 [&](Wall& wall) { wall.outline = changed.outline; });
                QVERIFY(changed.outline.encloses(centerIn(run)));
                QVERIFY(clearanceOf(changed.outline, centerIn(run)) > 5 - 1e-6);
            }
        }
    }

    void whatComesNoWayThroughTheBallLeavesItAlone() {
        const Scene scene = sceneOf({chain({{{-50, 20}}, {{50, 9}}, {{90, -70}}})}, {ball({}, {}, 5)});
        QVERIFY(centerIn(afterEdit(scene, shift({3, 400}))) == Vec2{});
        QVERIFY(centerIn(afterEdit(scene, runBackwards)) == Vec2{});
        QVERIFY(centerIn(afterEdit(scene, [](Wall& wall) { transform(wall, Affine::scaling({1, -1})); })) == Vec2{});

        Wall oneWay = segment({-50, 20}, {50, 20});
        oneWay.oneWay = true;
        VERIFY_CLOSE(centerIn(afterEdit(sceneOf({oneWay}, {ball({}, {}, 5)}), shift({0, -60}))), (Vec2{0, -45}), 1e-7);
        runBackwards(oneWay);
        QVERIFY(centerIn(afterEdit(sceneOf({oneWay}, {ball({}, {}, 5)}), shift({0, -60}))) == Vec2{});
    }

    void aBallWithoutRoomIsNotPressedThroughTheFloor() {
        const Scene scene =
            sceneOf({segment({-99, 5}, {99, 5}), segment({-50, -40}, {50, -40})}, {ball({}, {}, 5)}, earthGravity);
        Simulation run = afterEdit(scene, shift({0, 100}));
        run.advanceTo(2);
        VERIFY_CLOSE(centerIn(run), Vec2{}, 1e-6);
    }

    void ballsThatArePushedTogetherPartOnTheirSide() {
        std::vector<Ball> row;
        row.reserve(5);
        for (int i = 0; i < 5; ++i) {
            row.push_back(ball({20.0 * i, 0}, {}, 5, surface(0.3, 0.9)));
        }
        const Scene scene =
            colliding(sceneOf({segment({-99, 5}, {999, 5}), segment({-20, -99}, {-20, 50})}, row, earthGravity));
        Simulation run = afterEdit(scene, shift({215, 0}));
        run.advanceTo(4);
        const std::vector<BallSample> balls = run.balls();
        for (const BallSample& one : balls) {
            QVERIFY(one.position.x > 200 - 1e-6 && one.position.y < 1e-6);
            const auto overlaps = [&](const BallSample& other) { return distance(one.position, other.position) < 9.8; };
            QCOMPARE(std::ranges::count_if(balls, overlaps), 1);
        }
    }

    void noDragOfARoomLetsItsBallsOut() {
        for (int seed = 0; seed < 60; ++seed) {
            Dice dice(seed);
            const auto corner = [&](int i) {
                return Node{dice.between(120, 300) * portable::direction(60 * i + dice.between(-15, 15)),
                            dice.chance(0.3) ? dice.between(-0.15, 0.15) : 0};
            };
            Scene scene = sceneOf({loop({corner(0), corner(1), corner(2), corner(3), corner(4), corner(5)},
                                        surface(dice.oneOf({0, 0.5, 1}), 0.9))},
                                  {ball({}, 300 * dice.heading(), 0), ball({}, 300 * dice.heading(), 8)}, earthGravity);
            Simulation run(scene);
            Vec2 middle;
            for (int step = 1; step <= 12; ++step) {
                run.advanceTo(0.4 * step);
                Outline& room = scene.walls.edit(3).outline;
                if (dice.chance(0.5)) {
                    const Vec2 offset = dice.scaleBetween(1, 900) * dice.heading();
                    room.translate(offset);
                    middle += offset;
                } else {
                    const int i = dice.wholeBetween(0, 5);
                    room.nodes[i] = corner(i);
                    room.nodes[i].point += middle;
                }
                run.changeScene(scene);
                for (const BallSample& each : run.balls()) {
                    QVERIFY2(room.encloses(each.position) && clearanceOf(room, each.position) > each.radius - 1e-6,
                             qPrintable(QString("seed %1, step %2, ball %3").arg(seed).arg(step).arg(each.id)));
                }
            }
        }
    }
};

CAROM_TEST(DraggedWallsTest);
#include "dragged_walls_test.moc"
