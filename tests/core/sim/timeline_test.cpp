#include <thread>

#include "core/sim/timeline/queries.h"
#include "tests/support/closeness.h"
#include "tests/support/dice.h"
#include "tests/support/registry.h"
#include "tests/support/scene_builder.h"
#include "tests/support/stock_scenes.h"
#include "tests/support/stopped_token.h"

using namespace carom;
using namespace carom::test;

class TimelineTest : public QObject {
    Q_OBJECT

    static std::vector<BallSample> seen(const Timeline& timeline, double time) {
        Replay replay(timeline);
        return replay.seek(time) ? replay.simulation().balls() : std::vector<BallSample>{};
    }

    static Scene withShelf(Scene scene, double y) {
        scene.add(segment({0, y}, {2000, y}, surface(0.8)));
        return scene;
    }

    /// Two impacts at time 0, then two at each of 1, 2, 3...
    static Scene twins() {
        const Ball twin = ball({99, 50}, {98, 0}, 1);
        return sceneOf({box(100, 100)}, {twin, twin});
    }

private Q_SLOTS:
    void anyOrderOfSeeksGivesTheBitsOfPlayingStraightThrough() {
        const Scene scene = pegField(30);
        Simulation straight(scene);
        std::vector<std::vector<BallSample>> expected;
        for (int step = 0; step <= 200; ++step) {
            straight.advanceTo(step / 10.0);
            if (step == 70 || step == 130) {
                straight.changeScene(withShelf(scene, step * 10 + 15));
                // A ball that the new shelf overlaps hits it at this very instant.
                straight.advanceTo(step / 10.0);
            }
            expected.push_back(straight.balls());
        }
        for (const std::size_t cap : {Timeline::defaultMemoryCap, std::size_t{1}}) {
            Replay replay(Timeline(scene, cap).edited(7, withShelf(scene, 715)).edited(13, withShelf(scene, 1315)));
            Dice dice(cap);
            for (int i = 0; i < 60; ++i) {
                const int step =
                    dice.chance(0.2) ? static_cast<int>(dice.oneOf({0, 70, 130})) : dice.wholeBetween(0, 200);
                QVERIFY(replay.seek(step / 10.0));
                QVERIFY(replay.simulation().balls() == expected[step]);
            }
        }
    }

    void threadsShareOneTimeline() {
        const Scene scene = pegField(30);
        const Timeline timeline(scene);
        std::array<std::vector<BallSample>, 4> found;
        {
            std::array<std::jthread, 4> threads;
            for (std::size_t i = 0; i < threads.size(); ++i) {
                threads[i] = std::jthread([&, i] {
                    seen(timeline.edited(20, withShelf(scene, 15)), 21);
                    found[i] = seen(timeline, 9.0 + static_cast<double>(i));
                });
            }
        }
        for (std::size_t i = 0; i < found.size(); ++i) {
            QVERIFY(found[i] == ballsAt(scene, 9.0 + static_cast<double>(i)));
        }
    }

    void editKeepsThePastAndADragLeavesNoTrace() {
        const Scene scene = pegField(10);
        const Timeline original(scene);
        seen(original, 30);
        const Timeline dragged = original.edited(5, withShelf(scene, 1015));
        QVERIFY(seen(dragged, 20) != ballsAt(scene, 20));
        QVERIFY(seen(dragged, 4.9) == ballsAt(scene, 4.9));
        QVERIFY(dragged.sceneAt(4.9) == scene && dragged.sceneAt(5) != scene);
        const Timeline undone = dragged.edited(5, scene);
        QVERIFY(undone.editTimes().empty());
        QVERIFY(seen(undone, 20) == ballsAt(scene, 20));
        QVERIFY(seen(dragged.edited(0, withShelf(scene, 15)), 9) == ballsAt(withShelf(scene, 15), 9));
    }

    void checkpointsStayUnderTheCapAndSpreadOverTheRun() {
        constexpr std::size_t cap = 100'000;
        const Timeline timeline(heptagon(1e4, 2, 20), cap);
        Replay replay(timeline);
        QVERIFY(replay.seek(200));
        QVERIFY(timeline.checkpointBytes() <= cap && timeline.checkpointBytes() > cap / 2);
        for (const double time : {50, 100, 150}) {
            // Stopped at once, a seek gets as far as its checkpoint.
            Replay other(timeline);
            QVERIFY(!other.seek(time, stoppedToken()));
            QVERIFY(other.simulation().time() > time - 40 && other.simulation().time() <= time);
        }
    }

    void rangesGiveEachImpactOnce() {
        const Scene scene = pegField(10);
        const Timeline timeline(scene);
        std::vector<Impact> joined;
        for (int second = -1; second < 30; ++second) {
            const EventList<Impact> part = eventsBetween<Impact>(timeline, second, second + 1, {}, 10'000);
            joined.insert(joined.end(), part.events.begin(), part.events.end());
        }
        QVERIFY(joined == impactsUntil(scene, 30));
        QVERIFY(eventsBetween<Impact>(timeline, 0, 30, {}, 5).truncated);
        QCOMPARE(eventsBetween<Impact>(Timeline(twins()), -1, 0.5, {}, 9).events.size(), 2U);
    }

    void steppingVisitsEveryImpactBothWays() {
        const Timeline timeline(twins());
        const std::vector<Impact> all = impactsUntil(twins(), 3.5);
        QCOMPARE(all.size(), 8U);
        for (std::size_t i = 0; i + 1 < all.size(); ++i) {
            QVERIFY(nextEvent<Impact>(timeline, all[i].time, all[i], 9, {}) == all[i + 1]);
            QVERIFY(previousEvent<Impact>(timeline, all[i + 1].time, all[i + 1], {}) == all[i]);
        }
        const EventFilter<Impact> second = [](const Impact& impact) { return impact.ball == 2; };
        QVERIFY(nextEvent<Impact>(timeline, 0.5, {}, 9, second) == all[3]);
        QVERIFY(previousEvent<Impact>(timeline, 2.5, {}, second) == all[5]);
        QVERIFY(!previousEvent<Impact>(timeline, 0, all[0], {}));
        QVERIFY(!nextEvent<Impact>(timeline, 0.1, {}, 0.9, {}));
    }

    void tracedPathIsWhatPlayingPassesThrough() {
        const Scene scene = pegField(3);
        const Paths paths = tracePaths(Timeline(scene), {.from = 1, .to = 3, .step = 0.25, .balls = {2}});
        QCOMPARE(paths.end, 3.0);
        QCOMPARE(paths.balls.size(), 1U);
        const BallPath& path = paths.balls[0];
        QVERIFY(!path.impacts.empty());
        QCOMPARE(path.points.size(), 9 + 2 * path.impacts.size());
        for (const PathPoint& point : path.points) {
            QVERIFY(ballsAt(scene, point.time).at(1).position == point.position);
        }
    }

    void aPathTurnsAndBreaksAtTheInstantsOfARulesActions() {
        using Kind = Action::Kind;
        Scene scene = sceneOf({}, {ball({}, {8, 0})});
        Rule rule;
        const auto after = [&](double seconds, Action action) {
            action.target.id = 1;
            action.after.seconds = seconds;
            rule.actions.push_back(std::move(action));
        };
        after(0.125, {.kind = Kind::Push, .velocity = {0, 16}});
        after(0.25, {.kind = Kind::Place, .at = {.point = Vec2{50, 50}}});
        after(0.375, {.kind = Kind::Hold});
        after(0.5, {.kind = Kind::Throw, .velocity = {-8, 0}});
        after(0.625, {.kind = Kind::Remove});
        after(0.75, {.kind = Kind::Reset});
        after(0.875, {.kind = Kind::Win});
        scene.add(rule);
        const std::vector<PathPoint> expected{{0, {0, 0}, {8, 0}},
                                              {0.125, {1, 0}, {8, 0}},
                                              {0.125, {1, 0}, {8, 16}},
                                              {0.25, {2, 2}, {8, 16}},
                                              {0.25, {50, 50}, {8, 16}, true},
                                              {0.375, {51, 52}, {8, 16}},
                                              {0.375, {51, 52}, {}},
                                              {0.5, {51, 52}, {}},
                                              {0.5, {51, 52}, {-8, 0}},
                                              {0.625, {50, 52}, {-8, 0}},
                                              {0.75, {0, 0}, {8, 0}, true},
                                              {0.875, {1, 0}, {8, 0}},
                                              {0.875, {1, 0}, {}},
                                              {1, {1, 0}, {}}};
        QVERIFY(tracePaths(Timeline(scene), {.from = -1, .to = 1, .step = 1}).balls.at(0).points == expected);
    }

    void aPathBreaksWhereAnEditMovesItsBall() {
        const Timeline run = Timeline(sceneOf({}, {ball({}, {8, 0})})).edited(0.5, sceneOf({}, {ball({0, 9}, {8, 0})}));
        const std::vector<PathPoint> points = tracePaths(run, {.to = 1, .step = 1}).balls.at(0).points;
        QVERIFY(points.at(1) == (PathPoint{0.5, {0, 9}, {8, 0}, true}));
    }

    void floodOfImpactsCutsAPathShort() {
        const Timeline timeline(heptagon(1e8, 2, 2));
        const Paths byImpacts = tracePaths(timeline, {.to = 1e6, .mostImpacts = 50});
        QCOMPARE(byImpacts.balls.at(0).impacts.size() + byImpacts.balls.at(1).impacts.size(), 50U);
        QVERIFY(byImpacts.end < 1e-3);
        QVERIFY(tracePaths(timeline, {.to = 1e6, .balls = {1}, .mostEvents = 1000}).end < 0.01);
    }
};

CAROM_TEST(TimelineTest);
#include "timeline_test.moc"
