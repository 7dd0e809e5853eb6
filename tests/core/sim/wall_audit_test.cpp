#include "tests/core/audit/wall_audit.h"

#include <QTest>

#include "tests/core/audit/crush_audit.h"
#include "tests/support/closeness.h"
#include "tests/support/registry.h"
#include "tests/support/scene_builder.h"

using namespace carom;
using namespace carom::test;

/// An audit that finds nothing proves something only if it would have found a fault.
class WallAuditTest : public QObject {
    Q_OBJECT

    /// Audits one second, in one step, of a run that lacks the wall.
    static bool noticesLeak(const Wall& wall, const Ball& thrown, double gravity = 0) {
        const Wall outline = ring({}, 1000);
        const Room room{.scene = sceneOf({outline, wall}, {thrown}, gravity), .size = 2000};
        const Simulation run(sceneOf({outline}, {thrown}, gravity));
        const RoomSurvey survey(room);
        return !WallAudit(survey).check(run, Moment(run), Moment(carriedOn(run, 1)), {}).empty();
    }

    /// A ram at x = 0 and a still wall, with balls between them. The first ball is said to be crushed.
    static bool acceptsCrush(const Wall& still, const std::vector<Ball>& balls) {
        const Wall ram = moving(segment({0, -50}, {0, 50}), {.kind = Motion::Kind::Paddle, .offset = {9, 0}});
        const Room room{.scene = colliding(sceneOf({still, ram}, balls)), .size = 100, .moves = true};
        const Crush crush{.ball = 1, .wall = room.scene.walls[1].id, .position = balls[0].position};
        return faultOfCrush(RoomSurvey(room), Moment(Simulation(room.scene)), crush).empty();
    }

private Q_SLOTS:
    // The first ball rises at cot a, and the second goes as high and cot b times as far to the side.
    void wedgesInAChainMultiplyASquirt() {
        for (const auto& [a, b] : {std::pair{0.5, 0.7}, {0.1, 0.2}}) {
            const std::vector<Push> pushes{
                {0, {-std::cos(a), std::sin(a)}}, {1, {0, 1}, 0}, {1, {std::sin(b), -std::cos(b)}}};
            const double rise = 1 / std::tan(a);
            VERIFY_CLOSE(leastSquirt({0, {1, 0}}, pushes, 2, infinity),
                         std::sqrt(1 + square(rise) * (2 + 1 / square(std::tan(b)))), 1e-9);
        }
    }

    void noticesACrossingOfAnOpenWall() {
        for (const double radius : {0, 5}) {
            for (const double bulge : {0.0, 0.5, -2.0}) {
                Wall wall = chain({{{-50, 0}, bulge}, {{50, 0}}});
                const Ball falling = ball({3, -301}, {0, 700}, radius);
                const Ball rising = ball({3, 301}, {0, -700}, radius);
                QVERIFY(noticesLeak(wall, falling) && noticesLeak(wall, rising));
                wall.oneWay = true;
                QVERIFY(noticesLeak(wall, falling) && !noticesLeak(wall, rising));
            }
        }
    }

    void noticesALeakAtAOneWayRidge() {
        Wall roof = chain({{{-50, 50}}, {{0, 0}}, {{50, 50}}});
        roof.oneWay = true;
        QVERIFY(noticesLeak(roof, ball({1, -301}, {0, 700}, 10)));
    }

    void takesNoLobOverAWallForACrossing() {
        QVERIFY(!noticesLeak(segment({0, -100}, {0, 100}), ball({-200, 0}, {400, -490}, 5), earthGravity));
        QVERIFY(noticesLeak(segment({0, -130}, {0, 100}), ball({-200, 0}, {400, -490}, 5), earthGravity));
    }

    void tellsTrueCrushesFromFalse() {
        const Ball first = ball({10, 0}, {}, 10);
        QVERIFY(acceptsCrush(segment({20, -50}, {20, 50}), {first}));
        QVERIFY(acceptsCrush(segment({40, -50}, {40, 50}), {first, ball({30, 0}, {}, 10)}));
        QVERIFY(!acceptsCrush(segment({21, -50}, {21, 50}), {first}));
        QVERIFY(!acceptsCrush(segment({41, -50}, {41, 50}), {first, ball({30, 0}, {}, 10)}));
        QVERIFY(!acceptsCrush(segment({15, -50}, {25, 50}), {first}));
    }
};

CAROM_TEST(WallAuditTest);
#include "wall_audit_test.moc"
