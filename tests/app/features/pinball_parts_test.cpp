#include <QTest>

#include "app/document/examples.h"
#include "app/features/parts/part_library.h"
#include "core/io/scene_file.h"
#include "core/scene/groups.h"
#include "core/scene/validation.h"
#include "core/sim/simulation.h"
#include "tests/app/features/three_figures.h"
#include "tests/support/registry.h"
#include "tests/support/scene_builder.h"

namespace carom::test {

/// Each part with rules is the second of its kind in a table, which may be mirrored, turned or made for another ball.
/// Places, speeds and times are those of the part's file.
class PinballPartsTest : public QObject {
    Q_OBJECT

    static constexpr Id shooter = 1;
    static constexpr Vec2 overOuthole{3000, -30};

    std::vector<Part> parts_ = shippedParts();
    Affine frame_;
    double size_ = 1;
    /// The table's gravity is 980, and the files' is 700.
    double second_ = 1;

    Vec2 at(Vec2 point) const { return frame_.map(size_ * point); }
    Vec2 going(Vec2 velocity) const { return frame_.mapVector(size_ / second_ * velocity); }
    /// A speed of the file, as the placed part has it.
    double paced(double speed) const { return toThreeFigures(speed * size_ / second_); }
    bool isNear(Vec2 a, Vec2 b) const { return distance(a, b) < 1e-6 * size_; }
    void pass(Simulation& run, double seconds) const { run.advanceTo(run.time() + seconds * second_); }
    Id send(Simulation& run, Vec2 from, Vec2 velocity = {}) const {
        return run.addBall(ball(at(from), going(velocity), 8 * size_));
    }
    static void tap(Simulation& run, Control control) {
        run.apply({.control = control, .down = true});
        run.apply({.control = control, .down = false});
    }
    static int extrasOf(const Simulation& run) { return run.game().readyLaunchers.at(0).extras; }

    Scene bareTable() const {
        Scene scene = newScene();
        scene.world.gravity = frame_.mapVector({0, 980});
        Launcher launcher;
        launcher.position = at({-3000, 0});
        launcher.trigger = Launcher::Trigger::Plunger;
        launcher.count = 3;
        launcher.ball.radius = 8 * size_;
        scene.add(launcher);
        scene.add(zoneOf(Zone::Kind::Drain, Outline::ring(at({3000, 0}), 20 * size_)));
        return scene;
    }

    const Part& named(const QString& name) const { return *std::ranges::find(parts_, "add-" + name, &Part::id); }

    Scene twice(const Scene& level, const Part& part) const {
        const std::array placements{Affine::translation(at({1000, 0})) * frame_, frame_};
        return withPart(level, part, placements).value().scene;
    }

    Simulation tableWith(const QString& name) const { return Simulation(twice(bareTable(), named(name))); }

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<double>("size");
        QTest::addColumn<double>("degrees");
        QTest::addColumn<double>("side");
        QTest::newRow("upright") << 1.0 << 0.0 << 1.0;
        QTest::newRow("small and mirrored") << 0.25 << 0.0 << -1.0;
        QTest::newRow("large and turned") << 5.0 << 50.0 << 1.0;
    }

    void init() {
        QFETCH_GLOBAL(double, size);
        QFETCH_GLOBAL(double, degrees);
        QFETCH_GLOBAL(double, side);
        size_ = size;
        second_ = std::sqrt(size * 700 / 980);
        frame_ = Affine::rotation(degrees, {}) * Affine::scaling({side, 1});
    }

    void thePlungerIsDrawnAndServesOneBallAtATime() {
        Scene level = bareTable();
        level.launchers.edit(shooter).count = 0;
        Simulation run(withPart(level, named("plunger"), {&frame_, 1}).value().scene);
        run.apply({.control = Control::Launch, .down = true});
        pass(run, 0.5);
        QCOMPARE(run.ballCount(), 0U);
        run.apply({.control = Control::Launch, .down = false});
        pass(run, 0.1);
        const double drawn = 0.5 * second_ / toThreeFigures(second_);
        const double speed = std::lerp(paced(880), paced(1080), drawn) - 980 * 0.1 * second_;
        QVERIFY(isNear(run.balls().at(0).velocity, -speed * frame_.yAxis));
        tap(run, Control::Launch);
        pass(run, 0.1);
        QCOMPARE(run.ballCount(), 1U);
    }

    void theBankPaysWhenAllAreDownAndComesBack() {
        Simulation run = tableWith("targets");
        for (const double x : {-26, 0, 26}) {
            send(run, {x, 30}, {0, -400});
        }
        pass(run, 0.9);
        QCOMPARE(run.game().brokenWalls.size(), 3U);
        QCOMPARE(run.counter("score"), 3 * 250 + 2000.0);
        pass(run, 0.3);
        QVERIFY(run.game().brokenWalls.empty() && run.game().disabled.empty());
    }

    void onlyAllThreeLanesRaiseTheMultiplier() {
        Simulation run = tableWith("rollovers");
        for (const auto& [x, multiplier] :
             {std::pair{-40.0, 1.0}, {-40, 1}, {0, 1}, {40, 2}, {0, 2}, {40, 2}, {-40, 3}}) {
            send(run, {x, -30});
            pass(run, 1.5);
            QCOMPARE(run.counter("multiplier"), multiplier);
        }
    }

    void theSaucerTakesASlowBallAndKicksItOut() {
        Simulation run = tableWith("kick-out");
        Simulation fast = run;
        const Id id = send(run, {0, 14}, {0, -650});
        pass(run, 0.99);
        QVERIFY(run.ball(id)->held && isNear(run.ball(id)->position, at({})));
        pass(run, 0.5);
        const Vec2 velocity = run.ball(id)->velocity;
        QCOMPARE(dot(velocity, frame_.xAxis), paced(150));
        QVERIFY(dot(velocity, frame_.yAxis) > 600 * size_ / second_);
        QCOMPARE(run.counter("score"), 500.0);
        send(fast, {0, 14}, {0, -750});
        pass(fast, 0.02);
        QVERIFY(!fast.ball(id)->held);
    }

    void theLockKeepsTwoAndLetsThreeGo() {
        Simulation run = tableWith("lock");
        // The other lock's ball does not count for this one.
        send(run, {1000, 60}, {0, -400});
        for (int round = 0; round < 2; ++round) {
            std::vector<Id> ids;
            for (const double inPlay : {0, 0, 3}) {
                ids.push_back(send(run, {0, 60}, {0, -400}));
                pass(run, 0.5);
                QVERIFY(run.ball(ids.back())->held);
                QCOMPARE(run.counter("balls"), inPlay);
            }
            QCOMPARE(extrasOf(run), 3 + 2 * round);
            pass(run, 3.5);
            for (const Id id : ids) {
                QVERIFY(dot(run.ball(id)->position, frame_.yAxis) > 100 * size_);
                run.removeBall(id);
            }
            pass(run, 12);
        }
    }

    void aLockInATableWithoutAPlungerServesItsOwnBalls() {
        Scene level = bareTable();
        level.launchers.edit(shooter).trigger = Launcher::Trigger::Rule;
        Simulation run(twice(level, named("lock")));
        send(run, {0, 60}, {0, -400});
        pass(run, 0.5);
        QCOMPARE(run.ballCount(), 2U);
        QCOMPARE(run.counter("balls"), 1.0);
    }

    void theSaverGivesBackAnEarlyBallOnce() {
        const Scene table = withPart(bareTable(), named("saver"), {&frame_, 1}).value().scene;
        QVERIFY(table.launchers.size() == 1 && table.zones.size() == 2);
        Simulation run(table);
        const auto extrasAfterADrain = [&](double seconds) {
            tap(run, Control::Launch);
            pass(run, seconds);
            send(run, overOuthole);
            pass(run, 0.5);
            return extrasOf(run);
        };
        pass(run, 5);
        QCOMPARE(extrasAfterADrain(9), 1);
        QCOMPARE(extrasAfterADrain(0), 0);
        QCOMPARE(extrasAfterADrain(10), 0);
        QCOMPARE(extrasAfterADrain(1), 1);
    }

    void nudgesPushAndTheThirdTiltsUntilTheBallIsGone() {
        Simulation run(withPart(bareTable(), named("nudge"), {&frame_, 1}).value().scene);
        const Id id = send(run, {});
        tap(run, Control::NudgeLeft);
        // Left stays left in a mirror.
        QVERIFY(isNear(run.ball(id)->velocity, frame_.mapVector({-paced(80) * frame_.determinant(), -paced(60)})));
        pass(run, 4.1);
        for (int nudge = 0; nudge < 3; ++nudge) {
            QVERIFY(run.game().disabledControls.empty());
            tap(run, Control::NudgeRight);
        }
        pass(run, 5);
        QCOMPARE(run.game().disabledControls.size(), 4U);
        run.removeBall(id);
        pass(run, 0.1);
        QVERIFY(run.game().disabledControls.empty());
    }

    void twoPartsShareNoCounterOfTheirOwn() {
        Simulation run = tableWith("nudge");
        send(run, {});
        tap(run, Control::NudgeLeft);
        QVERIFY(run.counter("tilt") == 1 && run.counter("tilt 2") == 1);
    }

    void theRampCarriesAFastBallOverAndGivesASlowOneBack() {
        Scene table = twice(bareTable(), named("ramp"));
        table.add(segment(at({50, -200}), at({50, 0})));
        for (const auto& [speed, x, score] : {std::tuple{700.0, 100.0, 1000.0}, {350, 0, 0}}) {
            Simulation run(table);
            const Id id = send(run, {0, 30}, {0, -speed});
            pass(run, 0.2);
            QCOMPARE(run.ball(id)->deck, 1);
            pass(run, 1.5);
            QCOMPARE(run.ball(id)->deck, 0);
            QCOMPARE(run.counter("score"), score);
            QVERIFY(std::abs(dot(run.ball(id)->position, frame_.xAxis) / size_ - x) < 10);
        }
        Simulation below(table);
        const Id id = send(below, {3, -90});
        pass(below, 0.5);
        QCOMPARE(below.ball(id)->deck, 0);
    }

    void aRampCarriesTheBallWhereverItsRailsLead() {
        Scene table = withPart(bareTable(), named("ramp"), {&frame_, 1}).value().scene;
        // The bend goes higher than it has ever been.
        for (Node& node : table.walls.edit(table.walls[3].id).outline.nodes) {
            node.point += dot(node.point, frame_.yAxis) < -50 * size_ ? at({0, -100}) : Vec2{};
        }
        Simulation run(table);
        const Id id = send(run, {0, 30}, {0, -900});
        pass(run, 0.3);
        QVERIFY(run.ball(id)->deck == 1 && dot(run.ball(id)->position, frame_.yAxis) < -160 * size_);
        pass(run, 1.5);
        QVERIFY(run.ball(id)->deck == 0 && run.counter("score") == 1000);
    }

    void pullsAndBeltsKeepThePace() {
        const Part part = Part::of(parseScene(R"({"format": "carom", "version": 2, "world": {"gravity": [0, 700]},
            "walls": [{"points": [[0, 0], [9, 0]], "surfaceSpeed": 50}],
            "zones": [{"kind": "field", "center": [0, 0], "radius": 9, "pull": 350}]})",
                                              "toy")
                                       .scene,
                                   "Toy");
        const Scene table = twice(bareTable(), part);
        QCOMPARE(table.walls[1].surfaceSpeed, paced(50));
        QCOMPARE(table.zones[2].pull, 980 / 2.0);
    }

    void aSavedPartGoesOnNamingTheLevelsThings() {
        const Scene home = parseScene(R"({"format": "carom", "version": 2, "counters": {"lives": 3, "knocks": 0},
            "walls": [{"id": 1, "center": [0, 0], "radius": 5}, {"id": 2, "name": "Door", "center": [50, 0], "radius": 5}],
            "rules": [{"id": 3, "when": "hit", "of": 1, "do": [{"action": "disable", "target": 2},
                       {"action": "add", "counter": "lives", "value": 1}, {"action": "add", "counter": "knocks", "value": 1}]},
                      {"id": 4, "when": "empty", "if": [["lives", "==", 0]], "do": [{"action": "lose"}]}]})",
                                      "home")
                               .scene;
        const Part part =
            Part::of(parseScene(sceneText(partFileOf(home, std::vector<Id>{1, 3})), "bell").scene, "Bell");
        const Scene again = withPart(home, part, {&frame_, 1}).value().scene;
        QVERIFY(!findFault(again) && again.walls.size() == 3 && again.rules.size() == 3 && again.layers.empty());
        const std::vector<Action>& actions = again.rules[2].actions;
        QVERIFY(actions.at(0).target.id == 2 && actions.at(1).counter == "lives" &&
                actions.at(2).counter == "knocks 2");

        const Scene elsewhere = withPart(newScene(), part, {&frame_, 1}).value().scene;
        QVERIFY(!findFault(elsewhere) && rootsOf(elsewhere, idsOf(elsewhere)).size() == 1);
        QCOMPARE(elsewhere.findObject(elsewhere.rules[0].actions.at(0).target.id)->name, "Door");
    }
};

CAROM_TEST(PinballPartsTest);

}  // namespace carom::test

#include "pinball_parts_test.moc"
