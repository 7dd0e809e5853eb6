#include "tests/support/closeness.h"
#include "tests/support/registry.h"
#include "tests/support/scene_builder.h"
#include "tests/support/stock_scenes.h"

using namespace carom;
using namespace carom::test;

/// The simulation as a value: its bits depend on the scene and the time alone.
class StateTest : public QObject {
    Q_OBJECT

    static Scene dullPegField() {
        Scene scene = pegField(20);
        scene.walls.edit(21).surface = surface(0.4, 0.97);
        for (Id id = 1; id <= 20; ++id) {
            scene.balls.edit(id).surface.bounce = 0.7;
        }
        return scene;
    }

private Q_SLOTS:
    void frameRateChangesNoBit() {
        const Scene scene = dullPegField();
        const std::vector<BallSample> inOneStep = ballsAt(scene, 20);
        QCOMPARE(inOneStep.size(), 20U);
        for (const int rate : {1, 30, 60, 144, 1000}) {
            Simulation simulation(scene);
            for (int frame = 1; frame <= 20 * rate; ++frame) {
                simulation.advanceTo(1.0 * frame / rate);
            }
            QVERIFY(simulation.balls() == inOneStep);
        }
    }

    void copiesAndBudgetsChangeNoBit() {
        const Scene scene = dullPegField();
        std::vector<Impact> impacts;
        const auto record = [&](const Impact& impact) { impacts.push_back(impact); };
        Simulation simulation(scene);
        while (!simulation.advanceTo(5, record, 7)) {
            const Simulation copy = simulation;
            simulation.advanceTo(simulation.time() + 0.1);
            simulation = copy;
        }
        QVERIFY(simulation.balls() == ballsAt(scene, 5));
        QVERIFY(impacts == impactsUntil(scene, 5));
    }

    void impactsComeInOrderOfTimeThenId() {
        const Ball twin = ball({50, 50}, {70, 30}, 2);
        const std::vector<Impact> impacts =
            impactsUntil(sceneOf({box(100, 100)}, {twin, ball({9, 9}, {0, 99}), twin}), 9);
        QVERIFY(impacts.size() > 20);
        QVERIFY(std::is_sorted(impacts.begin(), impacts.end(), [](const Impact& a, const Impact& b) {
            return std::pair(a.time, a.ball) < std::pair(b.time, b.ball);
        }));
    }

    void editActsFromItsMoment() {
        Scene scene = sceneOf({segment({100, -9}, {100, 9})}, {ball({}, {10, 0}, 1)});
        Simulation simulation(scene);
        simulation.advanceTo(2);
        scene.walls.edit(2).outline.translate({-69, 0});
        const Id added = scene.add(ball({0, 50}, {1, 0}));
        simulation.changeScene(scene);
        simulation.advanceTo(4);
        VERIFY_CLOSE(simulation.balls().at(0).position.x, 20, 1e-9);
        QCOMPARE(simulation.balls().at(1).id, added);
        VERIFY_CLOSE(simulation.balls().at(1).position.x, 2, 1e-9);
    }

    void restingBallFallsWhenItsFloorIsDeleted() {
        Scene scene = sceneOf({segment({-9, 5}, {9, 5})}, {ball({}, {}, 5)}, earthGravity);
        Simulation simulation(scene);
        simulation.advanceTo(2);
        scene.walls = {};
        simulation.changeScene(scene);
        simulation.advanceTo(3);
        VERIFY_CLOSE(simulation.balls().at(0).position.y, earthGravity / 2, 1e-9);
    }

    void editOutOfTheWayChangesNoBit() {
        Scene scene = pegField(5);
        Simulation simulation(scene);
        simulation.advanceTo(1);
        scene.add(segment({-500, 0}, {-400, 0}));
        simulation.changeScene(scene);
        simulation.advanceTo(9);
        QVERIFY(simulation.balls() == ballsAt(pegField(5), 9));
    }

    void layerThatIsOffIsNotSimulated() {
        Scene scene = sceneOf({segment({5, -9}, {5, 9})}, {ball({}, {10, 0})});
        scene.walls.edit(2).layer = "draft";
        scene.layers = {{.name = "draft", .hidden = true}};
        QCOMPARE(impactsUntil(scene, 1).size(), 1U);
        scene.layers[0].off = true;
        QVERIFY(impactsUntil(scene, 1).empty());
    }
};

CAROM_TEST(StateTest);
#include "state_test.moc"
