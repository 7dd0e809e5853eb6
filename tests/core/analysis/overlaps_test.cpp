#include <QTest>

#include "tests/core/analysis/check_fixture.h"
#include "tests/support/registry.h"
#include "tests/support/stock_scenes.h"

namespace carom::test {

class OverlapsTest : public QObject, CheckFixture {
    Q_OBJECT

    static constexpr double pi = 180 * radiansPerDegree;

private Q_SLOTS:
    void findsABallInAWall() {
        const Scene scene = sceneOf({thick(box(600, 400), 4)}, {ball({9, 393}, {}, 10)});
        const Problem problem = sole(scene, Kind::BallInWall);
        VERIFY_CLOSE(problem.size, 5, 1e-9);
        QCOMPARE(problem.first, Id{1});
        QCOMPARE(problem.second, Id{2});
        QVERIFY(isMended(scene, problem));
        VERIFY_CLOSE(withFix(scene, problem).value().balls[0].position, (Vec2{12, 388}), 1e-5);
        QCOMPARE(countIn(sceneOf({thick(box(600, 400), 4)}, {ball({12, 388.0001}, {}, 10)})), 0U);
    }

    void findsALauncherInAWall() {
        Scene scene = sceneOf({ring({}, 50)}, {});
        Launcher launcher;
        launcher.position = {33, 44};
        launcher.ball.radius = 8;
        const Id id = scene.add(launcher);
        const Problem problem = sole(scene, Kind::BallInWall);
        VERIFY_CLOSE(problem.size, 3, 1e-9);
        QCOMPARE(problem.first, id);
        QVERIFY(isMended(scene, problem));
    }

    void aBallWithoutRoomHasNoFix() {
        QVERIFY(hasNoFix(sceneOf({box(12, 400)}, {ball({5, 100}, {}, 10)}), Kind::BallInWall));
    }

    void aOneWayWallIsAFaultOnlyWhereTheBallShouldRestOnIt() {
        const Wall shelf = oneWay(segment({}, {200, 0}));
        const Scene sunk = sceneOf({shelf}, {ball({100, -8}, {}, 10)}, earthGravity);
        const Problem problem = sole(sunk, Kind::BallInWall);
        VERIFY_CLOSE(problem.size, 2, 1e-9);
        QVERIFY(ballsAt(sunk, 1)[0].position.y > 0);
        QVERIFY(ballsAt(withFix(sunk, problem).value(), 1)[0].position.y < 0);
        QCOMPARE(countIn(sceneOf({shelf}, {ball({100, 8}, {}, 10)})), 0U);
    }

    void findsBallsInEachOther() {
        const Scene apart = sceneOf({}, {ball({}, {}, 10), ball({6, 8}, {}, 4)});
        QCOMPARE(countIn(apart), 0U);
        const Problem problem = sole(colliding(apart), Kind::BallInBall);
        VERIFY_CLOSE(problem.size, 4, 1e-9);
        QVERIFY(isMended(colliding(apart), problem));
        const Scene stacked = colliding(sceneOf({box(600, 400)}, {ball({50, 50}, {}, 10), ball({50, 50}, {}, 10)}));
        QVERIFY(isMended(stacked, sole(stacked, Kind::BallInBall)));
        const Scene cornered = colliding(sceneOf({box(600, 400)}, {ball({25, 50}, {}, 10), ball({10, 50}, {}, 10)}));
        QVERIFY(isMended(cornered, sole(cornered, Kind::BallInBall)));
        QCOMPARE(countIn(colliding(sceneOf({}, {ball({}, {}, 10), ball({20, 0}, {}, 10)}))), 0U);
        QCOMPARE(countIn(colliding(sceneOf({}, {ball({}), ball({})}))), 0U);
    }

    void findsAndRemovesACopy() {
        const Wall arc = chain({{{-100, 0}, 1}, {{100, 0}}});
        const std::vector<std::tuple<Wall, Wall, double>> cases{
            {segment({}, {300, 400}), segment({300, 400}, {}), 500},
            {segment({}, {300, 400}), segment({30, 40}, {60, 80}), 50},
            {box(600, 400), box(600, 400), 2000},
            {box(600, 400), segment({100, 0}, {200, 0}), 100},
            {ring({}, 100), ring({}, 100), 200 * pi},
            {arc, chain({{{100, 0}, -1}, {{-100, 0}}}), 100 * pi},
            {ring({}, 100), chain({{{0, -100}, 1}, {{0, 100}}}), 100 * pi}};
        for (const auto& [original, copy, length] : cases) {
            const Scene scene = sceneOf({original, copy}, {});
            const Problem problem = sole(scene, Kind::DoubledWall);
            VERIFY_CLOSE(problem.size, length, 1e-9);
            QVERIFY(withFix(scene, problem).value().walls == sceneOf({original}, {}).walls);
        }
        QCOMPARE(countIn({arc, arc, arc}), 2U);
    }

    void keepsADoubleThatAddsSomething() {
        const Wall plain = segment({}, {300, 0});
        const Scene partial = sceneOf({plain, segment({200, 0}, {500, 0})}, {});
        VERIFY_CLOSE(sole(partial, Kind::DoubledWall).size, 100, 1e-9);
        QVERIFY(hasNoFix(partial, Kind::DoubledWall));
        std::vector<Wall> copies(6, plain);
        copies[0].surface = surface(0.5);
        copies[1].score = 10;
        copies[2].hits = 1;
        copies[3].thickness = 4;
        copies[4].oneWay = true;
        copies[5].pieces[0].kick = 100;
        for (const Wall& copy : copies) {
            QVERIFY(hasNoFix(sceneOf({plain, copy}, {}), Kind::DoubledWall));
        }
        Wall named = plain;
        named.name = "gate";
        const Scene scene = sceneOf({plain, named}, {});
        QCOMPARE(withFix(scene, sole(scene, Kind::DoubledWall)).value().walls[0].name, "gate");
    }

    void aDoubleMayBeOffByAnEighthOfTheThicknessOrOfTheBall() {
        for (const auto& [offset, faults] : {std::pair{0.9, 1U}, {1.3, 0U}}) {
            const Wall plain = segment({}, {300, 0});
            const Wall beside = segment({0, offset}, {300, offset});
            QCOMPARE(countIn({thick(plain, 8), thick(beside, 8)}), faults);
            QCOMPARE(countIn(withBigBall({plain, beside})), faults);
        }
    }

    void aLaneInMetresIsNoDouble() {
        const Scene scene = sceneOf({box(1, 1), segment({0.5, 0.2}, {0.5, 0.8}), segment({0.508, 0.2}, {0.508, 0.8})},
                                    {ball({0.504, 0.5}, {}, 0.003)});
        QVERIFY(checkLevel(scene).problems.empty());
    }

    void neighboursAreNoDoubles() {
        QCOMPARE(countIn({box(600, 400), brick({0, 0}), brick({40, 0}), brick({20, 20})}), 0U);
        QCOMPARE(countIn({segment({-200, 20}, {200, 20}), brick({0, 0})}), 0U);
        QCOMPARE(countIn({segment({}, {300, 0}), segment({299, 0}, {600, 0})}), 0U);
        QCOMPARE(countIn({segment({-200, 100}, {200, 100}), ring({}, 100)}), 0U);
        QCOMPARE(countIn({oneWay(segment({}, {300, 0})), oneWay(segment({300, 0}, {}))}), 0U);
    }
};

CAROM_TEST(OverlapsTest);

}  // namespace carom::test

#include "overlaps_test.moc"
