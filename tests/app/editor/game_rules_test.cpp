#include <QDialogButtonBox>
#include <QDir>
#include <QLabel>
#include <QPushButton>
#include <QTest>
#include <QUndoStack>

#include "app/canvas/canvas_view.h"
#include "app/document/next_level.h"
#include "app/features/game/game.h"
#include "app/features/game/referee.h"
#include "app/features/game/scoreboard.h"
#include "app/shell/scene_files.h"
#include "core/io/scene_file.h"
#include "core/scene/recorded_game.h"
#include "tests/app/editor/window_fixture.h"
#include "tests/app/support/canvas_driver.h"
#include "tests/app/support/playback_rig.h"
#include "tests/support/registry.h"

using namespace carom;

class GameRulesTest : public QObject {
    Q_OBJECT

    /// Its ball drains at once.
    static constexpr auto drain = R"("balls": [{"id": 1, "position": [0, 0], "velocity": [400, 0]}],
        "zones": [{"id": 2, "kind": "drain", "center": [40, 0], "radius": 20}])";

    std::unique_ptr<test::WindowFixture> editor_;

    Document& document() const { return editor_->window().document(); }
    Playback& playback() const { return editor_->window().playback(); }
    CanvasView& canvas() const { return editor_->window().canvas(); }
    Game& game() const { return *editor_->window().findChild<Game*>(); }
    const std::vector<Input>& inputs() const { return playback().inputs(); }
    QString figures() const { return Scoreboard(game(), "F6").text(canvas().state()).figures.join('|'); }
    QString hints() const { return Scoreboard(game(), "F6").text(canvas().state()).hints.join('|'); }

    QString banner() const {
        const Scoreboard::Text text = Scoreboard(game(), "F6").banner(canvas().state());
        return (text.figures + text.hints).join('|');
    }

    static QByteArray fileOf(const QByteArray& keys) { return R"({"format": "carom", "version": 2, )" + keys + "}"; }

    /// Pauses there. A key then acts 0.0001 s later.
    const Frame& goTo(double time) const {
        playback().pause();
        playback().seek(time);
        return test::settled(playback());
    }

    void play(const QByteArray& keys, double until = 0.1) const {
        document().reset(parseScene(fileOf(keys).toStdString(), "level").scene);
        editor_->press(Qt::Key_F6);
        goTo(until);
    }

    /// No time passes between its press and its release.
    void tap(Qt::Key key) const { QTest::keyClick(&canvas(), key); }

    void compareWithReplay(double time) const {
        const Frame& live = goTo(time);
        Scene scene = document().scene();
        scene.inputs = inputs();
        Simulation replay(scene);
        replay.advanceTo(time);
        QVERIFY(replay.balls() == live.balls && replay.game() == live.game);
    }

    /// It is won by the action key, with that many putts and 10 points.
    static QByteArray hole(int putts, const QByteArray& game) {
        return fileOf(R"("game": {)" + game + R"(}, "rules": [{"when": "press", "of": "action", "do": [
            {"action": "add", "counter": "score", "value": 10}, {"action": "add", "counter": "putts", "value": )" +
                      QByteArray::number(putts) + R"(}, {"action": "win"}]}])");
    }

    void win() const {
        goTo(0.1);
        tap(Qt::Key_C);
        QTRY_VERIFY_WITH_TIMEOUT(game().hasEnded() && !playback().isPlaying(), 20'000);
    }

private Q_SLOTS:
    void init() { editor_ = std::make_unique<test::WindowFixture>(); }
    void cleanup() { editor_.reset(); }

    void aKeyAtTheInstantOfARuleReplaysToTheSameBits() {
        play(R"("world": {"gravity": [3, 7]}, "balls": [{"id": 1, "position": [0, 0]}],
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
        for (const auto& [key, instant] : {std::pair{Qt::Key_Z, 0.5}, {Qt::Key_X, 1.25}}) {
            goTo(instant - 0.00005);
            tap(key);
            QVERIFY(inputs().back().time == instant);
            compareWithReplay(instant);
            tap(key);
            QVERIFY(inputs().back().time > instant);
        }
        compareWithReplay(1.4);
        QCOMPARE(inputs().size(), 8U);
        QCOMPARE(counterOf(playback().frame().game, "sawTick"), 1);
        QCOMPARE(counterOf(playback().frame().game, "sawLate"), 1);
    }

    void aCannonIsAimedAndOnlyItsShotsAreRecorded() {
        play(R"("launchers": [{"id": 1, "position": [0, 0], "angle": [20, 160], "speed": 100, "count": 5, "aim": true,
                               "trigger": "control"}])");
        QVERIFY2(hints().startsWith("Mouse or ← →  aim|Click or ↑ or ↓  fire|R  restart"), qPrintable(hints()));
        test::CanvasDriver user(canvas());
        playback().play();
        user.move({-50, 80});
        user.move({100, 100});
        QVERIFY(inputs().empty());
        user.click({100, 100});
        QCOMPARE(inputs().size(), 3U);
        const Vec2 first = goTo(1).balls.at(0).velocity;
        QVERIFY(distance(first, std::sqrt(5000.0) * Vec2{1, 1}) < 1);
        tap(Qt::Key_Up);
        QCOMPARE(inputs().size(), 5U);
        QVERIFY(goTo(2).balls.at(1).velocity == first);
        // Above the cannon, the nearest aim is the range's end. Left turns the muzzle to the left.
        user.move({100, -20});
        tap(Qt::Key_Left);
        tap(Qt::Key_Down);
        QCOMPARE(inputs().size(), 8U);
        QCOMPARE(inputs()[5].angle.value_or(0), 20.5);
        compareWithReplay(3);
    }

    void aCannonThatFiresByItselfFollowsThePlayer() {
        play(R"("launchers": [{"id": 1, "position": [0, 0], "angle": [0, 180], "speed": 100, "count": 2, "aim": true,
                               "interval": 500}])");
        playback().play();
        test::CanvasDriver(canvas()).move({100, -20});
        QTRY_VERIFY_WITH_TIMEOUT(!inputs().empty(), 20'000);
        QVERIFY((goTo(500).balls.at(1).velocity == Vec2{100, 0}));
        QCOMPARE(inputs().size(), 1U);
    }

    void aPlungerShowsItsCharge() {
        play(R"("launchers": [{"id": 1, "position": [0, 0], "angle": 0, "speed": [100, 300], "trigger": "plunger"}])");
        QVERIFY(hints().startsWith("Hold ↑ or ↓  plunger|"));
        Scene scene = document().scene();
        scene.inputs = {{.time = 1, .control = Control::Launch, .down = true}};
        document().reset(scene);
        // The ring fills clockwise from its top.
        const auto isFilled = [&](double pixelsRight) {
            const QImage image = canvas().viewport()->grab().toImage();
            const QPointF at = (canvas().toViewport({}) + QPointF(pixelsRight, 11)) * image.devicePixelRatio();
            return image.pixelColor(at.toPoint()) == canvas().state().theme.selection;
        };
        goTo(1.5);
        QVERIFY(isFilled(11) && !isFilled(-12));
        goTo(2);
        QVERIFY(isFilled(-12));
    }

    void aDragGivesTheSameShareAtAnyZoom() {
        for (const double zoom : {0.25, 4.0}) {
            play(R"("balls": [{"id": 1, "position": [0, 0], "radius": 9, "puttSpeed": 600}])");
            canvas().setZoom(zoom, canvas().toViewport({}));
            test::CanvasDriver(canvas()).drag({}, Vec2{-50, 0} / zoom);
            QVERIFY(distance(inputs().at(0).velocity, {150, 0}) < 1e-6);
            editor_->press(Qt::Key_R);
            QVERIFY(game().isOn() && inputs().empty() && playback().time() < 0.1);
            goTo(0.1);
            test::CanvasDriver(canvas()).drag(Vec2{80, 0} / zoom, Vec2{80, 250} / zoom);
            QVERIFY(distance(inputs().at(0).velocity, {0, -600}) < 1e-6);
        }
    }

    void onlySomeBallsCanBePutted() {
        play(R"("balls": [{"id": 1, "position": [0, 0], "puttSpeed": 0}, {"id": 2, "position": [100, 0]},
                          {"id": 3, "position": [200, 0], "velocity": [0, 1]}, {"id": 4, "position": [300, 0]}],
            "rules": [{"when": "start", "do": [{"action": "hold", "target": 2}]}])");
        for (const double x : {0, 100, 200, 300}) {
            test::CanvasDriver(canvas()).drag({x, 0}, {x, 30});
        }
        QCOMPARE(inputs().size(), 1U);
        QCOMPARE(inputs()[0].ball, 4);
    }

    void aShotSaysHowToPlayIt() {
        play(R"("balls": [{"id": 1, "position": [0, 50], "velocity": [900, 0], "puttSpeed": 300},
                          {"id": 2, "position": [0, 90], "puttSpeed": 0}],
            "launchers": [{"id": 3, "position": [0, 0], "angle": 0, "speed": [100, 300], "trigger": "plunger",
                           "charge": 3}])");
        editor_->press(Qt::Key_Escape);
        const auto tryShotOf = [&](Id source) {
            document().select(Selection::of(source));
            editor_->press(Qt::Key_F4);
            return playback().shot().value_or(Expectation());
        };
        const auto* words = editor_->window().findChild<QLabel*>("shot.ending");
        QVERIFY(tryShotOf(2) == Expectation());
        QVERIFY((tryShotOf(1).velocity == Vec2{300, 0}));
        QTRY_VERIFY_WITH_TIMEOUT(words->text().endsWith("It takes 100% of the hardest putt."), 20'000);
        QCOMPARE(tryShotOf(3).speed, 200);
        QTRY_VERIFY_WITH_TIMEOUT(words->text().endsWith("Hold the plunger for 1.50 s."), 20'000);
    }

    void keysCanBeChanged() {
        play(R"("rules": [{"when": "press", "of": "action", "do": [{"action": "lose"}]}])");
        QCOMPARE(hints(), "C  action|R  restart|Space  pause|Esc  edit");
        const auto openDialog = [&] {
            editor_->window().findChild<QAction*>("game-keys")->trigger();
            return QApplication::activeModalWidget();
        };
        QWidget* dialog = openDialog();
        auto* action = dialog->findChild<QPushButton*>("keys.5.0");
        action->click();
        for (const auto& [key, reason] : {std::pair{Qt::Key_Down, "↓ is already a key for “Launch”"},
                                          {Qt::Key_Space, "pauses"},
                                          {Qt::Key_F6, "The editor needs"},
                                          {Qt::Key_Delete, "needs a key"}}) {
            QTest::keyClick(action, key);
            QVERIFY(dialog->findChild<QLabel*>("refusal")->text().contains(reason));
        }
        // The Wall tool's key.
        QTest::keyClick(action, Qt::Key_P);
        dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->click();
        QVERIFY(hints().startsWith("P  action|"));
        QCOMPARE(GameKeys::remembered().nameOf(GameKeys::Use::Action), "P");
        QVERIFY(test::CanvasDriver(canvas()).activate());
        editor_->press(Qt::Key_P);
        QTRY_COMPARE_WITH_TIMEOUT(banner(), "You lost|R plays again", 20'000);
        // What comes after the end is no part of the game.
        editor_->press(Qt::Key_Z);
        QVERIFY(inputs().size() == 2 && !playback().isPlaying());

        const auto* buttons = openDialog()->findChild<QDialogButtonBox*>();
        buttons->button(QDialogButtonBox::RestoreDefaults)->click();
        buttons->button(QDialogButtonBox::Ok)->click();
        QVERIFY(GameKeys::remembered() == GameKeys() && hints().startsWith("C  action|"));
    }

    void theScoreboardTellsOfTheGame() {
        play(R"("game": {"title": "Table", "help": "<b>Win"}, "counters": {"lives": 3, "flag": 1, "_own": 0, "gems": 0},
            "zones": [{"kind": "sensor", "center": [90, 90], "radius": 5, "score": 5,
                       "motion": {"kind": "flipper", "pivot": [80, 90], "angle": 9, "speed": 9, "control": "right"}}],
            "launchers": [{"id": 9, "position": [0, 0], "angle": 0, "speed": 9, "count": 2, "trigger": "control"}],
            "rules": [{"when": "change", "of": "lives", "if": [["lives", "<", 1]], "do": [{"action": "lose"}]},
              {"when": "press", "of": "nudgeLeft", "do": [{"action": "disable", "target": "right"},
                {"action": "add", "counter": "lives", "value": -1}, {"action": "set", "counter": "flag", "value": 2},
                {"action": "add", "counter": "_own", "value": 1}, {"action": "add", "counter": "gems", "value": 4},
                {"action": "set", "counter": "multiplier", "value": 3}, {"action": "launch", "target": 9}]}])");
        QCOMPARE(banner(), "Table|<b>Win");
        QCOMPARE(figures(), "Score 0|Balls left 2|Lives 3");
        QVERIFY2(hints().startsWith("→  flippers|↑ or ↓  launch|Z  nudge|R"), qPrintable(hints()));
        QTest::keyPress(&canvas(), Qt::Key_Z);
        goTo(1);
        QVERIFY(!endsHeld(inputs(), Control::NudgeLeft));
        QCOMPARE(banner(), "");
        QCOMPARE(figures(), "Score 0|Multiplier ×3|Balls left 2 + 1 extra|Lives 2|Gems 4|Tilt! Disabled: flippers");

        play(
            R"("counters": {"n": 0}, "rules": [{"when": "start", "do": [{"action": "set", "counter": "n", "value": 1}]},
            {"name": "echo", "when": "change", "of": "n", "do": [{"action": "add", "counter": "n", "value": 1}]}])");
        QVERIFY2(banner().startsWith("Stopped by a loop of rules|") && banner().contains("echo"), qPrintable(banner()));
    }

    void aGameIsOverOnlyWhenNoBallCanComeBack_data() {
        QTest::addColumn<QByteArray>("rule");
        QTest::addColumn<bool>("isOver");
        const QByteArray reset = R"("do": [{"action": "reset", "target": 1, "after": 90}])";
        QTest::newRow("delayed") << R"("when": "empty", )" + reset << false;
        QTest::newRow("by a key") << R"("when": "press", "of": "action", )" + reset << false;
        QTest::newRow("held back") << R"("when": "empty", "if": [["score", ">", 0]], )" + reset << true;
        QTest::newRow("ends by rule") << QByteArray(R"("when": "hit", "do": [{"action": "win"}])") << false;
    }

    void aGameIsOverOnlyWhenNoBallCanComeBack() {
        QFETCH(const QByteArray, rule);
        QFETCH(const bool, isOver);
        play(drain + (R"(, "rules": [{)" + rule + "}]"), 1);
        QVERIFY(playback().frame().balls.empty());
        QTRY_VERIFY_WITH_TIMEOUT(!editor_->window().findChild<Referee*>()->isLookingAhead(), 20'000);
        QCOMPARE(banner().startsWith("Game over"), isOver);
    }

    void aWinLeadsToTheNextLevel() {
        QVERIFY(QDir(editor_->path("")).mkdir("more"));
        const QString first = editor_->write("one.carom", hole(5, R"("par": 3, "next": "more/two.carom")"));
        const QString second = editor_->write("more/two.carom", hole(1, R"("par": 2, "next": "three.carom")"));
        QVERIFY(editor_->window().files().open(first));
        Scene scene = document().scene();
        scene.game.title = "Unsaved";
        document().apply("Title", scene);
        editor_->press(Qt::Key_F6);
        QVERIFY(editor_->press(Qt::Key_Return));
        win();
        QCOMPARE(banner(), "You won!|Putts 5, par 3|Enter goes on to the next level|R plays again");
        QVERIFY(editor_->press(Qt::Key_Return, {test::WindowFixture::click(QMessageBox::Cancel)}));
        QVERIFY(document().path() == first && document().isModified());
        QVERIFY(editor_->press(Qt::Key_Enter, {test::WindowFixture::click(QMessageBox::Save)}));
        QCOMPARE(loadScene(first.toStdU16String()).scene.game.title, "Unsaved");
        QVERIFY(document().path() == second && game().isOn() && playback().isPlaying());
        win();
        editor_->press(Qt::Key_R);
        QVERIFY2(figures().endsWith("Putts 0, par 2|Total 5, 2 over par"), qPrintable(figures()));
        win();
        QVERIFY(figures().endsWith("Total 6, 1 over par"));
        tap(Qt::Key_Return);
        QVERIFY(editor_->takeMessage().contains(editor_->path("more/three.carom")));

        editor_->write("more/three.carom", hole(0, R"("next": ":/examples/box.carom")"));
        tap(Qt::Key_Return);
        win();
        QCOMPARE(figures(), "Score 10|Total 30");
        tap(Qt::Key_Return);
        QVERIFY(document().displayName() == "A Point in a Box" && document().path().isEmpty() && game().isOn());
        QCOMPARE(nextLevelPath("loop.carom", document().home()), ":/examples/loop.carom");
        QCOMPARE(movedNextLevel("loop.carom", document().home(), first), ":/examples/loop.carom");
        QVERIFY(editor_->window().files().open(second));
        QCOMPARE(game().roundBefore().levels, 0);
    }

    void saveAsKeepsTheNextLevel() {
        QVERIFY(QDir(editor_->path("")).mkdir("more"));
        QVERIFY(editor_->window().files().open(editor_->write("one.carom", hole(0, R"("next": "two.carom")"))));
        Scene scene = document().scene();
        scene.game.par = 4;
        document().apply("Par", scene);
        const QString copy = editor_->path("more/copy.carom");
        QVERIFY(editor_->press(Qt::CTRL | Qt::SHIFT | Qt::Key_S, {test::WindowFixture::typePath(copy)}));
        QCOMPARE(loadScene(copy.toStdU16String()).scene.game.next, "../two.carom");
        QVERIFY(document().scene().game.next == "../two.carom" && !document().isModified());
        document().undoStack()->undo();
        QVERIFY(editor_->window().files().save());
        QVERIFY((loadScene(copy.toStdU16String()).scene.game == GameInfo{.next = "../two.carom"}));
    }
};

CAROM_TEST(GameRulesTest);
#include "game_rules_test.moc"
