#include <QTest>

#include "core/scene/edit.h"
#include "core/scene/excerpt.h"
#include "core/scene/schema.h"
#include "core/sim/simulation.h"
#include "tests/core/io/io_fixtures.h"
#include "tests/support/registry.h"

namespace carom::test {

class IdsTest : public QObject {
    Q_OBJECT

    /// Each launcher leaves its balls lying on a line of its own.
    static constexpr auto firstLauncher = R"({"id": 1, "position": [0, 0], "count": 3, "interval": 1})";
    static constexpr auto secondLauncher = R"({"id": 2, "position": [0, 50], "count": 3, "interval": 0.4})";

    static Scene reread(const Scene& scene) { return sceneOf(sceneText(scene)); }

    /// Where the balls that have moved are after 5 s.
    static std::vector<Vec2> puttedBalls(Simulation simulation) {
        simulation.advanceTo(5);
        std::vector<Vec2> places;
        for (const BallSample& ball : simulation.balls()) {
            if (ball.position.x != 0) {
                places.push_back(ball.position);
            }
        }
        return places;
    }

private Q_SLOTS:
    void theIdOfADeletedObjectIsNotGivenAgain() {
        Scene scene = sceneOf(sceneWith(R"("balls": [{"id": 7, "position": [0, 0]}])"));
        scene.balls = {};
        QCOMPARE(reread(scene).add(Ball{}), 8);
        QCOMPARE(scene.add(Ball{}), 8);
        scene.balls = {};
        QCOMPARE(reread(scene).add(Ball{}), 9);
    }

    void nextIdIsAboveAllThatAFileNames() {
        const std::string ball = R"("balls": [{"id": 7, "position": [0, 0]}])";
        QCOMPARE(sceneOf(sceneWith(ball)).nextId(), 8);
        QCOMPARE(sceneOf(sceneWith(ball + R"(, "nextId": 3)")).nextId(), 8);
        QCOMPARE(sceneOf(sceneWith(ball + R"(, "expect": [{"ball": 7, "zone": 11}])")).nextId(), 12);
        QCOMPARE(sceneOf(sceneWith(ball + R"(, "inputs": [{"ball": 9}])")).nextId(), 10);
        const Scene assigned = sceneOf(sceneWith(R"("balls": [{"position": [0, 0]}], "nextId": 20)"));
        QCOMPARE(assigned.balls[0].id, 20);
        QCOMPARE(assigned.nextId(), 21);
    }

    void undoRestoresTheSceneButNotTheId() {
        const Scene before = sceneOf(sceneWith(R"("balls": [{"position": [0, 0]}])"));
        Scene scene = before;
        QCOMPARE(scene.add(Ball{}), 2);
        Edit::between(before, scene).inverted().applyTo(scene);
        QCOMPARE(sceneText(scene), sceneText(before));
        QCOMPARE(scene.add(Ball{}), 3);
    }

    void launchedBallsAreNumberedFromNextId() {
        Simulation simulation(sceneOf(sceneWith(std::string(R"("nextId": 40, "launchers": [)") + firstLauncher + "]")));
        simulation.advanceTo(1.5);
        QCOMPARE(simulation.balls().at(0).id, 40);
        QCOMPARE(simulation.balls().at(1).id, 41);
        QCOMPARE(simulation.balls().at(1).origin, (Origin{1, 1}));
    }

    // Balls leave launcher 1 at 0, 1 and 2 s, and launcher 2 at 0, 0.4 and 0.8 s.
    void aPuttOfVersionOneKeepsItsBallThroughEdits_data() {
        QTest::addColumn<bool>("hasTwo");
        QTest::addColumn<int>("ball");
        QTest::addColumn<int>("launcher");
        QTest::addColumn<int>("shot");
        QTest::newRow("the only launcher") << false << 3 << 1 << 1;
        QTest::newRow("the first of two") << true << 7 << 1 << 1;
        QTest::newRow("the second of two") << true << 6 << 2 << 2;
    }

    void aPuttOfVersionOneKeepsItsBallThroughEdits() {
        QFETCH(bool, hasTwo);
        QFETCH(int, ball);
        QFETCH(int, launcher);
        QFETCH(int, shot);
        Scene scene = sceneOf(sceneWith(std::string(R"("launchers": [)") + firstLauncher + "," +
                                        (hasTwo ? secondLauncher : "") + R"(], "inputs": [{"time": 3, "ball": )" +
                                        std::to_string(ball) + R"(, "velocity": [10, 0]}])"));
        QCOMPARE(scene.inputs,
                 (std::vector<Input>{{.time = 3, .launcher = launcher, .shot = shot, .velocity = {10, 0}}}));
        const std::vector<Vec2> expected{{20, launcher == 1 ? 0.0 : 50.0}};
        Simulation running(scene);
        QCOMPARE(puttedBalls(running), expected);

        running.advanceTo(2.5);
        scene.add(Ball{{}, {0, -50}});
        scene.add(Launcher{{}, {0, 100}, {}, {}, 2});
        running.changeScene(scene);
        QCOMPARE(puttedBalls(running), expected);
        QCOMPARE(puttedBalls(Simulation(reread(scene))), expected);
    }

    void aPuttOfABallNotYetLaunchedFindsNoOther() {
        Scene scene = sceneOf(sceneWith(std::string(R"("launchers": [)") + firstLauncher + "," + secondLauncher +
                                        R"(], "inputs": [{"time": 0.1, "ball": 5, "velocity": [10, 0]}])"));
        for (int i = 0; i < 4; ++i) {
            QVERIFY(puttedBalls(Simulation(scene)).empty());
            scene.add(Ball{{}, {0, -50}});
        }
    }

    void raisingIdsTakesTheReferencesAlong() {
        const Scene scene = withIdsRaised(sceneOf(everyKeyText()), 100);
        QCOMPARE(idsOf(scene), (std::vector<Id>{101, 102, 103, 105, 106, 107, 115, 104, 116, 109, 110,
                                                111, 117, 112, 118, 122, 123, 113, 114, 119, 120, 121}));
        QCOMPARE(scene.rules[0].actions[1].on.id, 117);
        std::vector<Id> named;
        forEachReference(scene, [&](Id id) { named.push_back(id); });
        QCOMPARE(named, (std::vector<Id>{104, 112, 118, 104, 109, 112, 110}));
        QCOMPARE(scene.nextId(), 124);
        QCOMPARE(scene.art[1].follows.id, 105);
    }
};

CAROM_TEST(IdsTest);

}  // namespace carom::test

#include "ids_test.moc"
