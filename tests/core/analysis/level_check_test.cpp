#include "core/analysis/level_check.h"

#include <set>

#include <QTest>

#include "core/io/scene_file.h"
#include "core/scene/excerpt.h"
#include "core/scene/transform.h"
#include "tests/core/analysis/check_fixture.h"
#include "tests/support/closeness.h"
#include "tests/support/dice.h"
#include "tests/support/registry.h"
#include "tests/support/scene_builder.h"
#include "tests/support/stock_scenes.h"
#include "tests/support/stopped_token.h"

using namespace carom;
using namespace carom::test;

class LevelCheckTest : public QObject, CheckFixture {
    Q_OBJECT

private Q_SLOTS:
    void examplesRaiseNoProblem() {
        int count = 0;
        for (const auto& file : std::filesystem::directory_iterator(CAROM_SOURCE_DIR "/resources/examples")) {
            const LevelCheck check = checkLevel(loadScene(file.path()).scene);
            for (const Problem& problem : check.problems) {
                qWarning() << file.path().c_str() << static_cast<int>(problem.kind) << problem.first << problem.second
                           << textOf(problem.position) << problem.size;
            }
            count += check.problems.empty() ? 0 : 1000;
            ++count;
        }
        QVERIFY(count >= 11 && count < 1000);
    }

    void movingWallsAndLayersThatAreOffTakeNoPart() {
        std::vector<Wall> walls = leakyRoom(1);
        walls.push_back(walls[1]);
        QCOMPARE(countIn({walls[0], moving(walls[1], {}), moving(walls[2], {})}), 0U);
        QCOMPARE(countIn(withBigBall({segment({}, {0, 200}), moving(segment({18, 0}, {18, 200}), {})})), 0U);
        walls[1].layer = walls[2].layer = "draft";
        Ball sunk = ball({1, 100}, {}, 5);
        sunk.layer = "draft";
        Scene scene = sceneOf(walls, {sunk});
        scene.layers.push_back({.name = "draft", .off = true});
        QCOMPARE(countIn(scene), 0U);
    }

    void aScaledLevelHasTheSameProblems() {
        Dice dice(11);
        std::set<Kind> seen;
        for (int level = 0; level < 60; ++level) {
            const double radius = level % 3 == 0 ? 0 : 10;
            const double apart = dice.scaleBetween(1e-4, 30);
            std::vector<Wall> walls = leakyRoom(dice.scaleBetween(1e-4, 200), dice.oneOf({0, 0, 4}));
            walls.push_back(segment({100, 100}, {100, 250}));
            walls.push_back(segment({100 + apart, 120}, {100 + apart, 280}));
            walls.push_back(ring({400, 100}, 20));
            walls.push_back(ring({dice.between(452, 462), 100}, 20));
            const Scene scene = colliding(
                sceneOf(walls, {ball({250, 300}, {}, radius), ball({250 + dice.between(10, 25), 300}, {}, radius),
                                ball({dice.between(5, 15), 50}, {}, radius)}));
            const std::vector<Problem> plain = checkLevel(scene).problems;
            for (const double scale : {1e-3, 100.0}) {
                const std::vector<Problem> scaled =
                    checkLevel(withTransformed(scene, idsOf(scene), Affine::scaling({scale, scale})).value()).problems;
                QCOMPARE(scaled.size(), plain.size());
                for (std::size_t i = 0; i < plain.size(); ++i) {
                    seen.insert(plain[i].kind);
                    QCOMPARE(scaled[i].kind, plain[i].kind);
                    QCOMPARE(scaled[i].first, plain[i].first);
                    QCOMPARE(scaled[i].second, plain[i].second);
                    QCOMPARE(scaled[i].hasFix, plain[i].hasFix);
                    VERIFY_CLOSE(scaled[i].size / scale, plain[i].size, 1e-8);
                    VERIFY_CLOSE(scaled[i].position / scale, plain[i].position, 1e-6);
                }
            }
        }
        QCOMPARE(seen.size(), 6U);
    }

    void aStaleProblemHasNoFix() {
        const Scene scene = sceneOf(leakyRoom(1), {});
        const Problem gap = sole(scene, Kind::Gap);
        QVERIFY(!withFix(withFix(scene, gap).value(), gap));
        QVERIFY(!withFix(sceneOf(leakyRoom(2), {}), gap));
        QVERIFY(!withFix({}, gap));
        Scene grown = scene;
        grown.add(ring({100, 100}, 10));
        QVERIFY(isMended(grown, gap));
    }

    void listsAThousandOfEachKindAndCountsTheRest() {
        const Scene scene =
            colliding(sceneOf(std::vector(5000, box(100, 100)), std::vector(20'000, ball({50, 50}, {}, 5))));
        const LevelCheck check = checkLevel(scene);
        QCOMPARE(std::ranges::count(check.problems, Kind::BallInBall, &Problem::kind), 1000);
        QCOMPARE(std::ranges::count(check.problems, Kind::DoubledWall, &Problem::kind), 1000);
        // Each ball or copy but one is a fault.
        QCOMPARE(check.unlisted, 19'999U + 4'999U - 2'000U);
        QVERIFY(checkLevel(scene).problems == check.problems);
    }

    void findsOneFaultInALargeLevel() {
        Scene scene = cave(100'000, 10);
        QCOMPARE(countIn(scene), 0U);
        scene.add(scene.walls[0]);
        QVERIFY(isMended(scene, sole(scene, Kind::DoubledWall)));
        QCOMPARE(countIn(gas(10'000)), 0U);
    }

    void stopsWhenAsked() {
        const Scene scene = sceneOf(leakyRoom(1), {});
        QCOMPARE(checkLevel(scene).problems.size(), 1U);
        QVERIFY(checkLevel(scene, stoppedToken()).problems.empty());
    }
};

CAROM_TEST(LevelCheckTest);
#include "level_check_test.moc"
