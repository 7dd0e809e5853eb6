#include <QTest>

#include "core/scene/recorded_game.h"
#include "tests/core/stage/stage_rig.h"
#include "tests/support/registry.h"

namespace carom::test {

class StageControlsTest : public QObject {
    Q_OBJECT

    using Key = stage::Key;
    using Touch = StageRig::Touch;

    static constexpr auto flippers = R"("walls": [
        {"id": 1, "points": [[0, 0], [100, 0]], "motion": {"kind": "flipper", "pivot": [0, 0], "angle": -90, "speed": 600}},
        {"id": 2, "points": [[300, 0], [200, 0]],
         "motion": {"kind": "flipper", "pivot": [300, 0], "angle": 90, "speed": 600, "control": "right"}}],
        "launchers": [{"position": [0, 300], "angle": 0, "speed": [100, 300], "trigger": "plunger"}],
        "rules": [{"when": "press", "of": "nudgeLeft", "do": [{"action": "add", "counter": "score", "value": 1}]},
                  {"when": "press", "of": "action", "do": [{"action": "add", "counter": "score", "value": 10}]}])";
    static constexpr auto green = R"("balls": [{"id": 1, "position": [0, 0], "radius": 9, "puttSpeed": 600}],
        "zones": [{"kind": "goal", "center": [0, 4000], "radius": 20}])";

    /// L and R for the sides that are down once all inputs have acted.
    static QString sidesOf(const StageRig& rig) {
        return QString(endsHeld(rig.inputs(), Control::Left) ? "L" : "") +
               (endsHeld(rig.inputs(), Control::Right) ? "R" : "");
    }

private Q_SLOTS:
    void aKeyAtTheInstantOfARuleReplaysToTheSameBits() {
        StageRig rig(R"("world": {"gravity": [3, 7]}, "balls": [{"id": 1, "position": [0, 0]}],
            "counters": {"ticks": 0, "late": 0, "sawTick": 0, "sawLate": 0}, "rules": [
            {"when": "every", "seconds": 0.5, "do": [{"action": "add", "counter": "ticks", "value": 1},
                                                     {"action": "throw", "target": 1, "velocity": [9, 1]}]},
            {"when": "start", "do": [{"action": "add", "counter": "late", "value": 1, "after": 1.25}]},
            {"when": "press", "do": [{"action": "push", "target": 1, "velocity": [0.1, -5]}]},
            {"when": "press", "of": "nudgeLeft", "if": [["ticks", ">", 0]],
             "do": [{"action": "add", "counter": "sawTick", "value": 1}]},
            {"when": "press", "of": "nudgeRight", "if": [["late", ">", 0]],
             "do": [{"action": "add", "counter": "sawLate", "value": 1}]}])");
        // The first key of each pair comes just before the rule acts, and the second when that has been shown.
        for (const auto& [key, instant] : {std::pair{Key::NudgeLeft, 0.5}, {Key::NudgeRight, 1.25}}) {
            rig.waitUntil(instant - 0.00005);
            rig.game.setKey(key, true);
            QVERIFY(rig.inputs().back().time == instant);
            rig.waitUntil(instant);
            QVERIFY(rig.time() == instant && rig.replaysExactly());
            rig.game.setKey(key, false);
            rig.tap(key);
            QVERIFY(rig.inputs().rbegin()[2].time > instant);
        }
        rig.waitUntil(1.4);
        QVERIFY(rig.replaysExactly());
        QCOMPARE(rig.inputs().size(), 8U);
        QCOMPARE(rig.game.simulation().counter("sawTick"), 1);
        QCOMPARE(rig.game.simulation().counter("sawLate"), 1);
    }

    void aTapWithinOneFrameSwingsAFlipperInTheNext() {
        StageRig rig(flippers);
        rig.tap(Key::Left);
        rig.game.advance(0.0201);
        const Vec2 axis = rig.game.simulation().game().movingWalls.at(0).placement.xAxis;
        QVERIFY(distance(axis, {std::cos(12 * radiansPerDegree), -std::sin(12 * radiansPerDegree)}) < 1e-9);
        QCOMPARE(sidesOf(rig), "");
    }

    void aPauseLetsGoOfAllAndStopsTime() {
        StageRig rig(flippers);
        rig.game.setKey(Key::Left, true);
        rig.game.setKey(Key::Left, true);
        QCOMPARE(rig.inputs().size(), 1U);
        rig.point(Touch::Down, {600, 300});
        rig.wait(0.2);
        QCOMPARE(sidesOf(rig), "LR");
        rig.game.pause();
        const double time = rig.time();
        rig.wait(1);
        QVERIFY(sidesOf(rig).isEmpty() && rig.time() == time && !rig.game.isAnimated());
        rig.tap(Key::Pause);
        rig.wait(0.1);
        QVERIFY(rig.time() > time && rig.inputs().size() == 4 && rig.replaysExactly());
    }

    void twoFingersWorkTwoFlippers() {
        StageRig rig(flippers);
        rig.usesTouch = true;
        rig.point(Touch::Down, {100, 300}, 1);
        rig.point(Touch::Down, {700, 300}, 2);
        rig.point(Touch::Down, {120, 300}, 3);
        // A finger keeps its flipper wherever it slides.
        rig.point(Touch::Move, {100, 300}, 2);
        rig.point(Touch::Up, {100, 300}, 1);
        QCOMPARE(sidesOf(rig), "LR");
        rig.point(Touch::Cancel, {}, 3);
        QCOMPARE(sidesOf(rig), "R");
    }

    void twoMouseButtonsWorkTwoFlippers() {
        StageRig rig(flippers);
        rig.game.point({.phase = Touch::Down, .position = {700, 300}, .isSecondary = true});
        rig.point(Touch::Down, {700, 300});
        QCOMPARE(sidesOf(rig), "LR");
        rig.game.point({.phase = Touch::Up, .position = {700, 300}, .isSecondary = true});
        QCOMPARE(sidesOf(rig), "L");
    }

    void buttonsWorkThePlungerTheNudgeAndTheAction() {
        StageRig rig(flippers);
        rig.click(rig.button("‹ Nudge"));
        rig.click(rig.button("Action"));
        rig.point(Touch::Down, rig.button("Launch"));
        rig.wait(0.5);
        rig.point(Touch::Up, {});
        rig.wait(0.1);
        QCOMPARE(rig.game.simulation().counter("score"), 11);
        QVERIFY(std::abs(rig.game.simulation().balls().at(0).velocity.x - 200) < 0.1);
        QVERIFY(std::ranges::none_of(rig.inputs(), [](const Input& input) { return input.control <= Control::Right; }));
    }

    void aPlungerShowsItsCharge() {
        StageRig rig(flippers);
        rig.game.setKey(Key::Launch, true);
        rig.wait(0.5);
        // The ring fills clockwise from its top, so half of it ends straight below the plunger.
        const Vec2 seat = rig.pixelOf({0, 300});
        int halfRings = 0;
        for (const look::Sprite& sprite : rig.game.draw().sprites) {
            for (const look::Mark& mark : sprite.drawing->marks) {
                const auto* shape = std::get_if<look::Shape>(&mark);
                if (shape && shape->path.points.size() > 2) {
                    const Vec2 first = sprite.placement.map(shape->path.points.front()) - seat;
                    const Vec2 second = sprite.placement.map(shape->path.points[1]) - seat;
                    const Vec2 last = sprite.placement.map(shape->path.points.back()) - seat;
                    halfRings += first.y < -9 && first.x == 0 && second.x > 0 && length(first + last) < 0.1 ? 1 : 0;
                }
            }
        }
        QCOMPARE(halfRings, 1);
    }

    void aPaddleGoesToThePointerAndStays() {
        StageRig rig(
            R"("walls": [{"points": [[0, 0], [80, 0]], "motion": {"kind": "paddle", "offset": [400, 0], "speed": 500}}],
            "balls": [{"position": [0, -300], "puttSpeed": 0}])");
        const auto travel = [&] { return rig.game.simulation().game().movingWalls.at(0).placement.origin.x; };
        rig.point(Touch::Move, rig.pixelOf({253, -100}));
        rig.wait(1);
        QVERIFY(std::abs(travel() - 213) < 0.1);
        QCOMPARE(rig.inputs().size(), 2U);
        // A key takes over until the pointer moves.
        rig.hold(Key::Left, 0.2);
        rig.point(Touch::Move, rig.pixelOf({253, -100}));
        rig.wait(0.5);
        QVERIFY(std::abs(travel() - 113) < 0.2);
        rig.point(Touch::Move, {799, 300});
        rig.wait(1);
        QVERIFY(std::abs(travel() - 400) < 0.1 && sidesOf(rig).isEmpty() && rig.replaysExactly());
    }

    void aCannonIsAimedAndOnlyItsShotsAreRecorded() {
        StageRig rig(R"("walls": [{"points": [[-900, 900], [900, 900]]}], "world": {"ballsCollide": false},
            "launchers": [{"id": 9, "position": [0, 0], "angle": [20, 160], "speed": 100, "count": 5, "aim": true,
                           "trigger": "control"}])");
        rig.point(Touch::Move, rig.pixelOf({-50, 80}));
        rig.wait(0.5);
        rig.point(Touch::Move, rig.pixelOf({300, 300}));
        rig.game.draw();
        QVERIFY(rig.inputs().empty());
        rig.click(rig.pixelOf({300, 300}));
        QCOMPARE(rig.inputs().size(), 3U);
        rig.wait(1);
        const Vec2 first = rig.game.simulation().balls().at(0).velocity;
        QVERIFY(distance(first, std::sqrt(5000.0) * Vec2{1, 1}) < 1e-9);
        rig.tap(Key::Launch);
        QCOMPARE(rig.inputs().size(), 5U);
        rig.wait(1);
        QVERIFY(rig.game.simulation().balls().at(1).velocity == first);
        // Above the cannon, the nearest aim is the range's end. Left turns the muzzle to the left.
        rig.point(Touch::Move, rig.pixelOf({100, -20}));
        rig.tap(Key::Left);
        rig.tap(Key::Launch);
        QCOMPARE(rig.inputs().size(), 8U);
        QCOMPARE(rig.inputs()[5].angle.value_or(0), 20.5);
        rig.wait(1);

        // A finger aims while it is down, and fires when it is lifted.
        rig.usesTouch = true;
        rig.point(Touch::Down, rig.pixelOf({300, 300}));
        rig.point(Touch::Move, rig.pixelOf({0, 300}));
        QCOMPARE(rig.inputs().size(), 8U);
        rig.point(Touch::Up, rig.pixelOf({0, 300}));
        rig.wait(1);
        QVERIFY((rig.game.simulation().balls().at(3).velocity == Vec2{0, 100}) && rig.replaysExactly());
    }

    void aCannonThatFiresByItselfFollowsThePlayer() {
        StageRig rig(R"("launchers": [{"id": 1, "position": [0, 0], "angle": [0, 180], "speed": 100, "count": 2,
                                       "aim": true, "interval": 2}])");
        rig.point(Touch::Move, rig.pixelOf({100, -20}));
        rig.wait(2.5);
        QVERIFY((rig.game.simulation().balls().at(1).velocity == Vec2{100, 0}));
        QCOMPARE(rig.inputs().size(), 1U);
    }

    void aDragGivesTheSameShareAtAnyScale() {
        for (const Vec2 size : {Vec2{800, 600}, {1920, 1080}}) {
            StageRig rig(green);
            rig.game.resize(size);
            rig.drag({300, 300}, {250, 300});
            // The ball is on its way, though no frame has shown it.
            rig.drag({300, 300}, {300, 550});
            QCOMPARE(rig.inputs().size(), 1U);
            QVERIFY(distance(rig.inputs()[0].velocity, {150, 0}) < 1e-6);
            rig.tap(Key::Restart);
            QVERIFY(rig.inputs().empty() && rig.time() == 0 && rig.game.lastPlayed());
            rig.point(Touch::Down, {300, 300});
            QVERIFY(rig.game.dropPutt() && !rig.game.dropPutt());
            rig.point(Touch::Up, {300, 400});
            rig.drag({300, 300}, {300, 550});
            QVERIFY(distance(rig.inputs().at(0).velocity, {0, -600}) < 1e-6);
        }
    }

    void keysAimAndPutt() {
        StageRig rig(green);
        // The cue starts towards the goal, straight down. Each tap turns it half a degree clockwise.
        for (int taps = 0; taps < 60; ++taps) {
            rig.tap(Key::Right);
        }
        rig.hold(Key::Launch, 0.4);
        QCOMPARE(rig.inputs().size(), 1U);
        QVERIFY(distance(rig.inputs()[0].velocity, 150 * Vec2{-0.5, std::sqrt(0.75)}) < 1e-6);
        // Past its top, the strength falls again.
        rig.tap(Key::Restart);
        rig.hold(Key::Launch, 2);
        QVERIFY(distance(rig.inputs().at(0).velocity, {0, 450}) < 1e-6);
    }

    void onlySomeBallsCanBePutted() {
        StageRig rig(R"("balls": [{"id": 1, "position": [0, 0], "puttSpeed": 0}, {"id": 2, "position": [100, 0]},
            {"id": 3, "position": [200, 0], "velocity": [0, 1]}, {"id": 4, "position": [300, 0]},
            {"id": 5, "position": [400, 0]}], "rules": [{"when": "start", "do": [{"action": "hold", "target": 2}]}])");
        for (const double x : {0, 100, 200, 300}) {
            rig.drag(rig.pixelOf({x, 0}), rig.pixelOf({x, 30}));
        }
        QCOMPARE(rig.inputs().size(), 1U);
        QCOMPARE(rig.inputs()[0].ball, 4);
        // The action key goes on to the next ball.
        rig.tap(Key::Restart);
        rig.tap(Key::Action);
        rig.hold(Key::Launch, 0.1);
        QCOMPARE(rig.inputs().at(0).ball, 5);
    }

    void aLaunchedBallIsPuttedByItsLauncherAndShot() {
        StageRig rig(R"("launchers": [{"id": 6, "position": [0, 0], "angle": 0, "speed": 0, "trigger": "control",
                                       "ball": {"radius": 8, "puttSpeed": 200}}])");
        rig.click(rig.button("Launch"));
        rig.wait(0.1);
        rig.drag({300, 300}, {300, 400});
        rig.wait(0.1);
        const Input putt = rig.inputs().back();
        QVERIFY(putt.ball == 0 && putt.launcher == 6 && putt.shot == 0 && (putt.velocity == Vec2{0, -100}));
        QVERIFY(rig.replaysExactly());
    }

    void takingOverDropsWhatCameLater() {
        Scene level = StageRig::levelOf(flippers);
        level.inputs = {{.time = 5, .control = Control::Left}, {.time = 1, .control = Control::Left, .down = true}};
        level.unknown = {{std::string(engineKey), "999"}};
        StageRig rig(level);
        rig.game.takeOver(level, 2);
        QVERIFY(rig.time() == 2 && !rig.game.lastPlayed());
        QVERIFY((rig.inputs() == std::vector<Input>{level.inputs[1], {.time = 2.0001, .control = Control::Left}}));
        rig.hold(Key::Right, 0.1);
        QVERIFY(rig.replaysExactly() && !isRecordedOnOtherEngine(rig.game.recording()));
    }

    void aHeavyLevelSlowsDownAndStaysExact() {
        StageRig rig(R"("walls": [{"points": [[0, -9], [0, 9]]}, {"points": [[0.1, -9], [0.1, 9]]}],
            "balls": [{"id": 7, "position": [0.05, 0], "radius": 0, "velocity": [90000, 0]}],
            "rules": [{"when": "press", "do": [{"action": "push", "target": 7, "velocity": [0, 1]}]}])");
        rig.game.advance(1e9);
        QVERIFY(rig.time() > 0 && rig.time() < 0.05);
        rig.game.setKey(Key::Action, true);
        rig.game.advance(0.001);
        QVERIFY(rig.game.simulation().balls().at(0).velocity.y > 0.9 && rig.replaysExactly());
    }
};

CAROM_TEST(StageControlsTest);

}  // namespace carom::test

#include "stage_controls_test.moc"
