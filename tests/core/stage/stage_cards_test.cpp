#include <QTest>

#include "core/stage/score_line.h"
#include "core/stage/sketch.h"
#include "tests/core/sim/example_games.h"
#include "tests/core/stage/stage_rig.h"
#include "tests/support/registry.h"

namespace carom::test {

class StageCardsTest : public QObject {
    Q_OBJECT

    using Key = stage::Key;
    using Phase = stage::Stage::Phase;
    using Request = stage::Request;

    /// It is won by the action key, with that many putts and 10 points, and lost by a nudge.
    static Scene hole(int putts, const std::string& game) {
        const QString keys = R"("game": {%1}, "rules": [{"when": "press", "of": "action", "do": [
            {"action": "add", "counter": "score", "value": 10}, {"action": "add", "counter": "putts", "value": %2},
            {"action": "win"}]}, {"when": "press", "of": "nudgeLeft", "do": [{"action": "lose"}]}])";
        return StageRig::levelOf(keys.arg(QString::fromStdString(game)).arg(putts).toStdString());
    }

    static void end(StageRig& rig, Key key = Key::Action) {
        rig.tap(key);
        rig.wait(1);
    }

    static bool asksFor(StageRig& rig, const std::vector<Request>& requests) {
        return rig.game.takeRequests() == requests;
    }

    /// What is wrong with the buttons of a view of this size, or nothing.
    static QString faultOfTargets(const stage::Stage& game, Vec2 size, const Box& keptClear = {}) {
        const std::vector<stage::Target> targets = game.targets();
        for (const stage::Target& target : targets) {
            const Box inner = target.box.widened(-0.01);
            const auto covers = [&](const stage::Target& other) {
                return &other != &target && other.box.overlaps(inner);
            };
            if (std::min(target.box.size().x, target.box.size().y) < 43.99 || !Box{{}, size}.contains(inner) ||
                std::ranges::any_of(targets, covers) || inner.overlaps(keptClear)) {
                return QString("%1 at %2 by %3").arg(QString::fromStdString(target.label)).arg(size.x).arg(size.y);
            }
        }
        return targets.size() < 2 ? "too few" : "";
    }

private Q_SLOTS:
    void theCardsAndTheScoreTellOfTheGame() {
        const Scene level = StageRig::levelOf(R"("game": {"title": "Table", "help": "<b>Win %1"},
            "counters": {"lives": 3, "flag": 1, "_own": 0, "gems": 0},
            "zones": [{"kind": "sensor", "center": [90, 90], "radius": 5, "score": 5,
                       "motion": {"kind": "flipper", "pivot": [80, 90], "angle": 9, "speed": 9, "control": "right"}}],
            "launchers": [{"id": 9, "position": [0, 0], "angle": 0, "speed": 9, "count": 2, "trigger": "control"}],
            "rules": [{"when": "change", "of": "lives", "if": [["lives", "<", 1]], "do": [{"action": "lose"}]},
              {"when": "press", "of": "nudgeLeft", "message": "{lives} to go", "do": [{"action": "disable", "target": "right"},
                {"action": "add", "counter": "lives", "value": -1}, {"action": "set", "counter": "flag", "value": 2},
                {"action": "add", "counter": "_own", "value": 1}, {"action": "add", "counter": "gems", "value": 4},
                {"action": "set", "counter": "multiplier", "value": 3}, {"action": "launch", "target": 9}]}])");
        StageRig rig(level);
        rig.wait(1);
        QCOMPARE(rig.time(), 0);
        QCOMPARE(rig.says(), "Table|<b>Win %1|Click or →: flippers|↓: launch|Z: nudge|P pauses · R restarts · M mutes");
        QCOMPARE(StageRig(level, {360, 640}, {.prefersTouch = true}).says(),
                 "Table|<b>Win %1|Touch left or right: flippers");
        rig.click({5, 590});
        QCOMPARE(rig.says(), "Score 0|Balls left 2|Lives 3");
        end(rig, Key::NudgeLeft);
        const QString tilted = "Score 0|Multiplier ×3|Balls left 2 + 1|Lives 2|Gems 4|Tilt! Disabled: flippers";
        QCOMPARE(rig.says(), tilted + "|2 to go");
        rig.wait(2);
        QCOMPARE(rig.says(), tilted);
    }

    void troublesAreNamed() {
        StageRig loop(
            R"("counters": {"n": 0}, "rules": [{"when": "start", "do": [{"action": "set", "counter": "n", "value": 1}]},
            {"name": "echo", "when": "change", "of": "n", "do": [{"action": "add", "counter": "n", "value": 1}]}])");
        loop.wait(0.1);
        QVERIFY2(loop.says().startsWith("Stopped by a loop of rules|") && loop.says().contains("echo"),
                 qPrintable(loop.says()));
        StageRig blocked(R"("balls": [{"position": [0, 0], "radius": 5}],
            "launchers": [{"position": [1, 0], "angle": 0, "speed": 50}])");
        blocked.wait(5);
        QVERIFY2(blocked.says().endsWith("Launcher 2 is blocked by a ball"), qPrintable(blocked.says()));
    }

    void aGameIsOverOnlyWhenNoBallCanComeBack_data() {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<bool>("isOver");
        const QString reset = R"("do": [{"action": "reset", "target": 1, "after": 90}]})";
        QTest::newRow("no rule") << "" << true;
        QTest::newRow("delayed") << R"({"when": "empty", )" + reset << false;
        QTest::newRow("by a key") << R"({"when": "press", "of": "action", )" + reset << false;
        QTest::newRow("held back") << R"({"when": "empty", "if": [["score", ">", 0]], )" + reset << true;
        QTest::newRow("ends by rule") << R"({"when": "hit", "do": [{"action": "win"}]})" << false;
    }

    void aGameIsOverOnlyWhenNoBallCanComeBack() {
        QFETCH(const QString, rules);
        QFETCH(const bool, isOver);
        const QString keys = R"("balls": [{"id": 1, "position": [0, 0], "velocity": [400, 0]}],
            "zones": [{"id": 2, "kind": "drain", "center": [40, 0], "radius": 20}], "rules": [%1])";
        StageRig rig(keys.arg(rules).toStdString());
        rig.wait(2);
        QVERIFY(rig.game.simulation().balls().empty());
        QCOMPARE(rig.says() == "Game over", isOver);
        QCOMPARE(rig.hasEnded(), isOver);
    }

    void aRoundKeepsItsScorecardAndItsBest() {
        StageRig rig(hole(5, R"("par": 3, "next": "two")"), {800, 600}, {}, {.best = 7});
        end(rig);
        QCOMPARE(rig.says(), "You won!|Putts 5, par 3");
        rig.tap(Key::Confirm);
        QVERIFY(asksFor(rig, {Request::NextLevel}));
        rig.game.playNext(hole(1, R"("par": 2)"));
        // A hole that is lost is not under par, and makes no best.
        end(rig, Key::NudgeLeft);
        QCOMPARE(rig.says(), "You lost|Hole 1 2 Total|Par 3 2 5|Putts 5 0 5|Total 5, 2 over par");
        rig.click(rig.button("Play again"));
        QCOMPARE(rig.says(), "Score 0|Putts 0|Par 2|Total 5");
        end(rig);
        QCOMPARE(rig.says(),
                 "You won!|The round is complete|Hole 1 2 Total|Par 3 2 5|Putts 5 1 6|Total 6, 1 over par|"
                 "A new best! It was 7");
        rig.tap(Key::Confirm);
        QVERIFY(asksFor(rig, {Request::KeepPreferences, Request::FirstLevel}) && rig.game.preferences().best == 6);
    }

    void aHigherScoreIsBetterButNotInAReplay() {
        StageRig rig(hole(0, ""), {800, 600}, {.offersRecordedGame = true}, {.best = 1200});
        end(rig);
        QCOMPARE(rig.says(), "You won!|Score 10|Best 1,200");
        QVERIFY(asksFor(rig, {}));
        StageRig viewer(rig.game.recording(), {800, 600}, {.offersRecordedGame = true});
        viewer.click(viewer.button("Watch the recording"));
        end(viewer, Key::NudgeLeft);
        QCOMPARE(viewer.says(), "You won!|Score 10");
        QVERIFY(!viewer.game.preferences().best && !viewer.game.lastPlayed());
        viewer.game.playNext(hole(0, ""));
        end(viewer);
        QVERIFY(viewer.says().endsWith("Total 20") && !viewer.game.preferences().best);
    }

    void keysAndButtonsWorkTheCards() {
        StageRig rig(hole(0, ""), {800, 600}, {.canFillScreen = true, .canLeave = true});
        rig.click(rig.button("Play"));
        rig.click(rig.button("Pause"));
        QVERIFY(rig.game.phase() == Phase::Paused);
        for (const Key key : {Key::Right, Key::Right, Key::Right, Key::Confirm, Key::FullScreen}) {
            rig.tap(key);
        }
        // A press that ends elsewhere is not meant.
        rig.drag(rig.button("Restart"), rig.button("Leave"));
        QVERIFY(asksFor(rig, {Request::SaveRecording, Request::FullScreen}) && rig.game.phase() == Phase::Paused);
        rig.click(rig.button("Leave"));
        rig.click(rig.button("Resume"));
        QVERIFY(asksFor(rig, {Request::Leave}) && rig.game.phase() == Phase::Playing && rig.inputs().empty());
        // The finger that ends a game cannot hit the card that follows.
        rig.tap(Key::Action);
        rig.wait(0.2);
        QVERIFY(rig.hasEnded() && rig.game.targets().size() == 3);
    }

    void aMutedStageHasNoSounds() {
        StageRig rig(hole(0, ""));
        end(rig);
        const std::vector<look::SoundCue> cues = rig.game.takeSounds();
        QCOMPARE(std::ranges::count(cues, "win", &look::SoundCue::name), 1);
        rig.click(rig.button("Mute"));
        rig.tap(Key::Restart);
        end(rig);
        QVERIFY(rig.hasEnded() && rig.game.takeSounds().empty() && rig.game.preferences().isMuted);
    }

    void allFitsFromAPhoneToADesktop() {
        for (const char* name : {"pinball", "pool", "breakout"}) {
            Scene level = shipped(name);
            level.game.help.append(3000, 'w');
            const Box bounds = level.walls[0].outline.bounds();
            StageRig rig(level, {}, {.canFillScreen = true, .canLeave = true, .offersRecordedGame = true});
            for (const Phase phase : {Phase::Title, Phase::Playing, Phase::Paused}) {
                QVERIFY(rig.game.phase() == phase);
                for (const Vec2 size :
                     {Vec2{360, 640}, {640, 360}, {320, 480}, {768, 1024}, {1366, 768}, {1920, 1080}}) {
                    rig.game.resize(size);
                    const Box shown{rig.pixelOf(bounds.low), rig.pixelOf(bounds.high)};
                    QVERIFY((Box{{}, size}.contains(shown)));
                    QVERIFY(std::max(shown.size().x / size.x, shown.size().y / size.y) > 0.65);
                    QCOMPARE(faultOfTargets(rig.game, size, phase == Phase::Playing ? shown : Box()), "");
                }
                rig.tap(Key::Pause);
            }
        }
    }

    void theViewFollowsTheBallWithinTheLevel() {
        StageRig rig(
            R"("stage": {"follow": 300}, "walls": [{"points": [[0, 0], [9000, 0], [9000, 100], [0, 100]], "closed": true}],
            "balls": [{"position": [20, 50], "velocity": [3000, 0], "radius": 5}])");
        QVERIFY(rig.pixelOf({0, 0}).x < 100);
        for (int frame = 0; frame < 200; ++frame) {
            rig.game.advance(1.0 / 60);
            QVERIFY((Box{{0, 56}, {800, 600}}.contains(rig.pixelOf(rig.game.simulation().balls().at(0).position))));
        }
        // What the score leaves of the view's height.
        QVERIFY(std::abs(300 * rig.game.placement().meanScale() - 538) < 1e-9);
    }

    void onlyTheSensorsThatAPlayerMeetsAreShown() {
        const auto marksWith = [](const QString& sensor, const QString& action) {
            const QString keys = R"("walls": [{"points": [[0, 0], [500, 0], [500, 500], [0, 500]], "closed": true}],
                "balls": [{"position": [9, 9]}], "zones": [{"id": 9, "kind": "sensor", "center": [200, 200], "radius": 40%1}],
                "rules": [{"when": "enter", "of": 9, "do": [%2]}])";
            std::size_t marks = 0;
            for (const look::Sprite& sprite : StageRig(keys.arg(sensor, action).toStdString()).game.draw().sprites) {
                marks += sprite.drawing->marks.size();
            }
            return marks;
        };
        const QString lift = R"({"action": "deck", "value": 1})";
        const std::size_t bare = marksWith(R"(, "look": {"hidden": true})", lift);
        QCOMPARE(marksWith("", lift), bare);
        QVERIFY(marksWith("", R"({"action": "remove"})") > bare && marksWith("", R"({"action": "toggle"})") > bare);
    }

    void wordsAreBrokenAtSpacesAndNeverWithinALetter() {
        using Lines = std::vector<std::string>;
        const stage::Type type{10};
        QCOMPARE(stage::wrapped("one two\nsix", type, 1000, 9), (Lines{"one two", "six"}));
        QCOMPARE(stage::wrapped("one two six", type, 30, 2), (Lines{"one", "two…"}));
        QCOMPARE(stage::wrapped("가나다", type, 25, 9), (Lines{"가나", "다"}));
        QCOMPARE(stage::figureText(-1234567.1 - 0.2), "-1,234,567.3");
    }
};

CAROM_TEST(StageCardsTest);

}  // namespace carom::test

#include "stage_cards_test.moc"
