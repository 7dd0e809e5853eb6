#include <QTest>

#include "core/sim/executor.h"
#include "tests/core/sim/trial.h"
#include "tests/support/registry.h"
#include "tests/support/stock_scenes.h"

namespace carom::test {

class EventsTest : public QObject {
    Q_OBJECT

    using Stream = std::vector<std::variant<Impact, WallBreak, ZoneEntry, ZoneExit, Launch, Crush, WallTouch>>;

    static Stream streamOf(Simulation& simulation, double time) {
        Stream stream;
        simulation.advanceTo(
            time, [&](const std::convertible_to<Stream::value_type> auto& event) { stream.emplace_back(event); });
        return stream;
    }

    /// Runs each part on the calling thread, the last first.
    struct Backwards : Executor {
        std::size_t threadCount() const override { return 5; }
        void run(std::size_t parts, const Job& job) const override {
            while (parts > 0) {
                job(--parts);
            }
        }
    };

private Q_SLOTS:
    void tellsABallsStoryInOrder() {
        Wall brick = segment({100, -50}, {100, 50});
        brick.hits = 1;
        Scene scene = sceneOf({brick}, {});
        const Id field = scene.add(zoneOf(Zone::Kind::Field, Outline::ring({0, 0}, 20)));
        const Id goal = scene.add(zoneOf(Zone::Kind::Goal, Outline::ring({-100, 0}, 10)));
        Launcher launcher;
        launcher.trigger = Launcher::Trigger::Control;
        launcher.angle = {0, 0};
        launcher.speed = {100, 100};
        launcher.count = 1;
        const Id source = scene.add(launcher);
        const Id id = scene.nextId();
        Simulation simulation(scene);
        simulation.apply({.control = Control::Launch, .down = true});
        const Stream stream = streamOf(simulation, 10);
        QCOMPARE(stream.size(), 8U);
        QVERIFY(std::get<Launch>(stream[0]) == (Launch{0, id, source}));
        QVERIFY(std::get<ZoneEntry>(stream[1]) == (ZoneEntry{0, id, field, Zone::Kind::Field}));
        VERIFY_CLOSE(std::get<ZoneExit>(stream[2]).time, 0.2, 1e-6);
        QVERIFY(std::get<WallBreak>(stream[4]) == (WallBreak{scene.walls[0].id, std::get<Impact>(stream[3]).time, id}));
        QCOMPARE(std::get<ZoneEntry>(stream[5]).zone, field);
        QCOMPARE(std::get<ZoneExit>(stream[6]).zone, field);
        QCOMPARE(std::get<ZoneEntry>(stream[7]).zone, goal);
    }

    void whatHappensBetweenAdvancesIsToldOnceByTheNext() {
        Scene scene = sceneOf({}, {ball({}, {})});
        scene.add(zoneOf(Zone::Kind::Drain, Outline::ring({}, 10)));
        Simulation simulation(scene);
        const Id added = simulation.addBall(ball({1, 1}, {}));
        const Stream stream = streamOf(simulation, 0);
        QCOMPARE(stream.size(), 2U);
        QCOMPARE(std::get<ZoneEntry>(stream[1]).ball, added);
        QVERIFY(streamOf(simulation, 1).empty());
    }

    void tellsWhichWallTheTrackedBallLiesOn() {
        const Scene scene = sceneOf({segment({-50, 0}, {50, 0})}, {ball({0, -5}, {}, 5), ball({20, -5}, {}, 5)}, 100);
        Simulation simulation(scene);
        simulation.trackWallContacts(scene.balls[1].id);
        QVERIFY(streamOf(simulation, 1) == (Stream{WallTouch{0, scene.balls[1].id, scene.walls[0].id}}));
    }

    void noExecutorChangesTheStream() {
        Scene scene = pegField(200);
        scene.add(zoneOf(Zone::Kind::Field, Outline::ring({1000, 800}, 400)));
        scene.add(zoneOf(Zone::Kind::Drain, Outline::ring({1000, 1500}, 150)));
        Launcher launcher;
        launcher.position = {1000, 15};
        launcher.count = 5;
        scene.add(launcher);
        Simulation inOrder(scene);
        const Stream expected = streamOf(inOrder, 3);
        QVERIFY(
            std::ranges::any_of(expected, [](const auto& event) { return std::holds_alternative<ZoneExit>(event); }));
        for (const auto& executor :
             std::vector<std::shared_ptr<Executor>>{std::make_shared<ThreadPool>(3), std::make_shared<Backwards>()}) {
            Simulation spread(scene);
            spread.setExecutor(executor);
            QVERIFY(streamOf(spread, 3) == expected);
        }
    }
};

CAROM_TEST(EventsTest);

}  // namespace carom::test

#include "events_test.moc"
