#include "app/features/game/game.h"

#include <QAbstractButton>
#include <QProcess>
#include <QTest>
#include <QUndoStack>

#include "app/base/saving.h"
#include "app/canvas/canvas_layer.h"
#include "app/canvas/canvas_view.h"
#include "app/features/game/game_window.h"
#include "app/features/game/run_caption.h"
#include "app/features/plots/impacts_panel.h"
#include "app/shell/scene_files.h"
#include "app/tools/edit_commands.h"
#include "core/io/scene_file.h"
#include "core/scene/recorded_game.h"
#include "core/scene/validation.h"
#include "tests/app/editor/stage_driver.h"
#include "tests/app/editor/window_fixture.h"
#include "tests/app/support/playback_rig.h"
#include "tests/support/registry.h"

using namespace carom;

class GameTest : public QObject {
    Q_OBJECT

    /// Ball 4 rests on the floor and ball 5 on a flipper. The launcher drops balls, from id 7 on, onto the floor.
    static constexpr auto table = R"({"format": "carom", "version": 2, "world": {"gravity": [0, 980], "maxSpeed": 800},
        "game": {"par": 2},
        "walls": [
          {"id": 1, "points": [[0, 0], [400, 0], [400, 400], [0, 400]], "closed": true, "bounce": 0.2, "friction": 0.5,
           "score": 10},
          {"id": 2, "points": [[40, 300], [140, 300]], "bounce": 0.3,
           "motion": {"kind": "flipper", "pivot": [40, 300], "angle": -40, "speed": 600, "control": "left"}}],
        "balls": [{"id": 4, "position": [220, 392], "radius": 8}, {"id": 5, "position": [110, 291], "radius": 8}],
        "launchers": [{"id": 6, "position": [330, 385], "angle": 90, "speed": 10, "count": 3, "trigger": "control",
                       "ball": {"radius": 8}}]})";

    std::unique_ptr<test::WindowFixture> editor_;

    Document& document() const { return editor_->window().document(); }
    Playback& playback() const { return editor_->window().playback(); }
    CanvasView& canvas() const { return editor_->window().canvas(); }
    Game& game() const { return *editor_->window().findChild<Game*>(); }
    const std::vector<Input>& inputs() const { return playback().inputs(); }
    void keep() const { editor_->press(Qt::CTRL | Qt::Key_F6); }

    test::StageDriver player() const { return test::StageDriver(editor_->window()); }
    void hold(Qt::Key key, double seconds) const { player().hold(key, seconds); }

    /// Gets past the title card.
    void play() const {
        editor_->press(Qt::Key_F6);
        player().tap(Qt::Key_Return);
        player().wait(0.1);
    }

    void putt(Id id, QPoint pull) const {
        for (int tries = 0; tries < 50 && !player().simulation().ball(id).value_or(BallSample()).resting; ++tries) {
            player().wait(0.1);
        }
        player().drag(player().simulation().ball(id).value_or(BallSample()).position, pull);
        const Input input = player().inputs().back();
        const bool isLaunched = id >= 7;
        QCOMPARE(input.ball, isLaunched ? 0 : id);
        QCOMPARE(input.launcher, isLaunched ? 6 : 0);
        // No ball has a puttSpeed, so 200 pixels give the world's limit.
        QVERIFY(distance(input.velocity, {-4.0 * pull.x(), -4.0 * pull.y()}) < 1e-9);
    }

    /// Leaves the game, and compares the balls on screen with those that the command line makes of it, once kept.
    void compareWithCommandLine() const {
        if (game().isOn()) {
            const Simulation played = player().simulation();
            editor_->press(Qt::Key_Escape);
            const Frame& shown = test::settled(playback());
            QVERIFY(!playback().isPlaying() && shown.time == played.time());
            QVERIFY(shown.balls == played.balls() && shown.game == played.game());
        }
        playback().step();
        const Frame frame = test::settled(playback());
        keep();
        const QString path = editor_->path("game.carom");
        saveScene(document().scene(), path.toStdString());
        QProcess cli;
        cli.start(QCoreApplication::applicationDirPath() + "/carom-cli",
                  {"run", path, "--frames", QString::number(frame.number)});
        QVERIFY(cli.waitForFinished());
        QCOMPARE(cli.readAllStandardError(), QByteArray());
        const QList<QByteArray> rows = cli.readAllStandardOutput().trimmed().split('\n').mid(1);
        QCOMPARE(static_cast<std::size_t>(rows.size()), frame.balls.size());
        for (qsizetype row = 0; row < rows.size(); ++row) {
            const QList<QByteArray> cells = rows[row].split(',');
            const BallSample& ball = frame.balls.at(static_cast<std::size_t>(row));
            QVERIFY((ball.position == Vec2{cells[3].toDouble(), cells[4].toDouble()}));
            QVERIFY((ball.velocity == Vec2{cells[5].toDouble(), cells[6].toDouble()}));
        }
    }

private Q_SLOTS:
    void init() {
        editor_ = std::make_unique<test::WindowFixture>();
        document().reset(parseScene(table, "table").scene);
        play();
    }

    void cleanup() { editor_.reset(); }

    void aGameIsOneStepAndReplaysToTheSameBits() {
        hold(Qt::Key_Up, 0.05);
        putt(7, {20, 60});
        hold(Qt::Key_Left, 0.1);
        editor_->press(Qt::Key_Space);
        hold(Qt::Key_Down, 0.05);
        putt(4, {-50, 70});
        hold(Qt::Key_Left, 0.15);
        QCOMPARE(player().inputs().size(), 10U);
        QCOMPARE(document().undoStack()->count(), 0);
        compareWithCommandLine();
        QVERIFY(playback().editTimes().empty());
        QCOMPARE(document().undoStack()->count(), 1);
        const QStringList figures = RunCaption(game(), {}, {}).text(canvas().state()).figures;
        QVERIFY(playback().frame().game.score > 0);
        QCOMPARE(figures, QStringList({QString("Score %1").arg(playback().frame().game.score), "Balls left 1",
                                       "Putts 2", "Par 2"}));

        editor_->press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(!game().isOn());
        QVERIFY(inputs().empty());
        compareWithCommandLine();
    }

    void theQuestionStepsAsideForEditing() {
        hold(Qt::Key_Left, 0.05);
        editor_->press(Qt::Key_Escape);
        const auto* card = editor_->window().findChild<QWidget*>("take-card");
        QVERIFY(card->isVisible());
        Scene scene = document().scene();
        scene.world.gravity.x = 1;
        document().apply("Tilt", scene);
        QVERIFY(!card->isVisible());
        keep();
        QCOMPARE(document().scene().inputs.size(), 2U);
        play();
        hold(Qt::Key_Left, 0.05);
        editor_->press(Qt::Key_Escape);
        QVERIFY(card->isVisible());
    }

    void aPlaytestLeavesTheLevelAlone() {
        hold(Qt::Key_Left, 0.05);
        keep();
        const Scene kept = document().scene();
        QCOMPARE(kept.inputs.size(), 2U);
        document().reset(kept);
        const auto* discard = editor_->window().findChild<QAbstractButton*>("game-discard-button");
        const auto playWithoutAKey = [this] {
            play();
            player().wait(0.2);
            editor_->press(Qt::Key_Escape);
        };
        playWithoutAKey();
        QVERIFY(inputs() == kept.inputs && !discard->isVisible());

        play();
        hold(Qt::Key_Up, 0.05);
        // Nor does a retry without a key replace it.
        editor_->press(Qt::Key_R);
        editor_->press(Qt::Key_Escape);
        playWithoutAKey();
        QVERIFY(inputs().at(0).control == Control::Launch && discard->isVisible());
        QCOMPARE(document().scene(), kept);
        QCOMPARE(document().undoStack()->count(), 0);
        editor_->window().findChild<QAction*>("game-discard")->trigger();
        QVERIFY(playback().timeline().sceneAt(0) == kept && !discard->isVisible());
    }

    void theStageCoversTheWorkspaceAndGivesItBack() {
        editor_->press(Qt::Key_Escape);
        MainWindow& window = editor_->window();
        document().select(Selection::of(4));
        QCoreApplication::processEvents();
        const auto workspace = [&] {
            return std::tuple(window.saveState(), window.geometry(), canvas().geometry(), canvas().toViewport({9, 9}),
                              document().selection(), document().scene(), window.focusWidget());
        };
        const auto before = workspace();
        play();
        for (const QPoint point : {QPoint(2, 2), window.rect().center(), window.rect().bottomRight()}) {
            QCOMPARE(window.childAt(point), &player().view());
        }
        // These are the keys of a tool and two commands.
        for (const Qt::Key key : {Qt::Key_B, Qt::Key_Delete, Qt::Key_F12, Qt::Key_Tab, Qt::Key_F11}) {
            editor_->press(key);
        }
        QTRY_VERIFY(window.isFullScreen() && player().view().size() == window.size());
        editor_->press(Qt::Key_Escape);
        QTRY_VERIFY(workspace() == before && !window.isFullScreen() && !game().isOn());
    }

    void theClockRunsTheGame() {
        editor_->press(Qt::Key_Escape);
        editor_->press(Qt::Key_F6);
        editor_->press(Qt::Key_Return);
        const stage::Stage& stage = editor_->window().findChild<StageView*>()->stage();
        QTRY_VERIFY_WITH_TIMEOUT(stage.simulation().time() > 0.05, 20'000);
    }

    void heldKeysDoNotRepeatOrStick() {
        StageView& view = player().view();
        QTest::keyPress(&view, Qt::Key_Up);
        for (const QEvent::Type type : {QEvent::KeyRelease, QEvent::KeyPress}) {
            QKeyEvent repeat(type, Qt::Key_Up, {}, {}, true);
            QCoreApplication::sendEvent(&view, &repeat);
        }
        player().tap(Qt::Key_Down);
        QCOMPARE(player().inputs().size(), 1U);
        view.clearFocus();
        QVERIFY(!endsHeld(player().inputs(), Control::Launch) && player().says().startsWith("Paused"));
        view.setFocus();
        player().tap(Qt::Key_Space);
        QTest::keyPress(&view, Qt::Key_Left);
        QVERIFY(endsHeld(player().inputs(), Control::Left));
        editor_->press(Qt::Key_Escape);
        QVERIFY(!game().isOn() && inputs().size() == 4 && !endsHeld(inputs(), Control::Left));
    }

    void fingersReachTheStage() {
        StageView& view = player().view();
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        const QPoint left(30, 300);
        const QPoint right(view.width() - 30, 300);
        QTest::touchEvent(&view, screen.get()).press(0, left).press(1, right);
        QTest::touchEvent(&view, screen.get()).release(0, left).stationary(1);
        QVERIFY(player().inputs().size() == 3 && endsHeld(player().inputs(), Control::Right));
        QTest::touchEvent(&view, screen.get()).release(1, right);
        QCOMPARE(player().inputs().size(), 4U);
    }

    void muteIsRemembered() {
        player().click("Mute");
        player().click("Leave");
        play();
        QVERIFY(player().view().stage().preferences().isMuted);
    }

    void aGameIsTakenOverFromTheCursor() {
        hold(Qt::Key_Left, 0.2);
        hold(Qt::Key_Up, 0.1);
        editor_->press(Qt::Key_Escape);
        const std::vector<Input> first = inputs();
        playback().seek(first[0].time + 0.01);
        editor_->press(Qt::SHIFT | Qt::Key_F6);
        editor_->press(Qt::Key_Escape);
        QVERIFY(inputs() == first);
        keep();
        editor_->press(Qt::SHIFT | Qt::Key_F6);
        player().wait(0.3);
        const std::vector<Input> second = player().inputs();
        QCOMPARE(second.size(), 2U);
        QVERIFY(second[0] == first[0] && !second[1].down && second[1].time < first[1].time);
        hold(Qt::Key_Left, 0.02);
        compareWithCommandLine();
        document().undoStack()->undo();
        QVERIFY(inputs() == first);
    }

    void aSavedRecordingIsWatchedToTheSameScore() {
        // As from a page, whose files lie elsewhere.
        Scene level = document().scene();
        level.walls.edit(1).look->picture = "felt.png";
        level.walls.edit(1).look->sound = "boing.wav";
        level.game.next = "gone.carom";
        document().reset(level);
        play();
        hold(Qt::Key_Up, 0.05);
        hold(Qt::Key_Left, 1);
        const Simulation played = player().simulation();
        QVERIFY(played.counter("score") > 0);
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Right, Qt::Key_Right}) {
            player().tap(key);
        }
        const QString path = editor_->path("report.carom");
        QVERIFY(editor_->press(Qt::Key_Return, {test::WindowFixture::typePath(path)}));

        QVERIFY(editor_->window().files().open(path));
        QVERIFY(!game().isOn());
        editor_->takeMessage();
        QCOMPARE(RunCaption(game(), "F6", "W").text(canvas().state()).hints.last(), "W shows the recorded one");
        editor_->window().findChild<QAction*>("game-watch")->trigger();
        player().wait(played.time());
        QVERIFY(!player().view().grab().isNull());
        QVERIFY(player().simulation().balls() == played.balls() && player().simulation().game() == played.game());
        player().tap(Qt::Key_Escape);
        QVERIFY(test::settled(playback()).game == played.game() && !game().hasTake());
    }

    void aGameByItselfFollowsItsLevelsAndKeepsItsBest() {
        const QByteArray level = R"({"format": "carom", "version": 2, "game": {%1}, "rules": [{"when": "press",
            "do": [{"action": "add", "counter": "score", "value": 10}, {"action": "win"}]}]})";
        const QString first = editor_->write("one.carom", QByteArray(level).replace("%1", R"("next": "two.carom")"));
        editor_->write("two.carom", QByteArray(level).replace("%1", R"("title": "Two")"));
        for (const QString best : {"", "|Best 20"}) {
            GameWindow window(gatherGame(loadScene(first.toStdU16String()).scene, first));
            const test::StageDriver user(window);
            user.hold(Qt::Key_C, 0.1);
            user.tap(Qt::Key_Return);
            QCOMPARE(window.windowTitle(), "Two");
            user.hold(Qt::Key_C, 0.1);
            QCOMPARE(user.says(), "You won!|The round is complete|Level 1 2 Total|Score 10 10 20|Total 20" + best);
            user.tap(Qt::Key_Return);
            QCOMPARE(window.windowTitle(), "one");
        }
    }

    void playRefusesWhatIsNoGame() {
        const QString lost =
            editor_->write("lost.carom", R"({"format": "carom", "version": 2, "game": {"next": "gone.carom"}})");
        for (const auto& [file, cause] : {std::pair<QStringList, QByteArray>{{lost}, "gone.carom, is missing"},
                                          {{editor_->write("bad.carom", "{")}, "bad.carom"},
                                          {{}, "--play takes one game"}}) {
            QProcess carom;
            carom.start(QCoreApplication::applicationDirPath() + "/carom", QStringList{"--play"} + file);
            QVERIFY(carom.waitForFinished());
            QCOMPARE(carom.exitCode(), 2);
            QVERIFY(carom.readAllStandardError().contains(cause));
        }
    }

    void anEditEndsTheGameAndSaysSo() {
        putt(4, {-50, 70});
        hold(Qt::Key_Left, 0.1);
        Scene edited = document().scene();
        edited.world.gravity = {100, 900};
        document().apply("Tilt", edited);
        QVERIFY(!game().isOn() && game().isOutdated());

        editor_->press(Qt::SHIFT | Qt::Key_F6);
        hold(Qt::Key_Left, 0.1);
        compareWithCommandLine();
        QVERIFY(!game().isOutdated());

        document().select(Selection::of(4));
        EditCommands::remove(document());
        QCOMPARE(document().scene().inputs.size(), 4U);
        QVERIFY(!findSceneFault(document().scene()));
        game().clear();
        QVERIFY(inputs().empty());
    }

    void aGameNotesItsRevision() {
        const std::string note = "\"engine\": " + std::to_string(engineRevision);
        QVERIFY(sceneText(document().scene()).find("engine") == std::string::npos);
        hold(Qt::Key_Up, 0.02);
        keep();
        std::string text = sceneText(document().scene());
        QVERIFY(parseScene(text, "game").warnings.empty());
        text.replace(text.find(note), note.size(), "\"engine\": 999");
        const LoadedScene foreign = parseScene(text, "game");
        QCOMPARE(foreign.warnings.size(), 1U);
        QVERIFY(foreign.warnings[0].find("revision 999") != std::string::npos);
        QCOMPARE(sceneText(foreign.scene), text);

        document().reset(foreign.scene);
        QVERIFY(!game().isOn() && !document().isModified());
        play();
        hold(Qt::Key_Up, 0.02);
        keep();
        QVERIFY(sceneText(document().scene()).find(note) != std::string::npos);
    }

    void theLogNamesBallsThatHitEachOther() {
        // Equal masses, head on: the centre of mass has half the speed.
        const Timeline run(parseScene(R"({"format": "carom", "version": 1,
            "balls": [{"id": 1, "position": [100, 0], "radius": 5}],
            "launchers": [{"id": 2, "position": [0, 0], "angle": 0, "speed": 200, "ball": {"radius": 5}}]})",
                                      "pair")
                               .scene);
        const EventLog<Impact> log{run, 0, 1};
        ImpactTableModel model;
        model.setEvents(run, log.first(9).events);
        QCOMPARE(model.rowCount({}), 2);
        QCOMPARE(model.index(0, ImpactTableModel::Names).data().toString().section('\n', 1), "Launched ball 3");
        QCOMPARE(model.index(1, ImpactTableModel::Names).data().toString().section('\n', 1), "Ball 1");
        QVERIFY(impactsAsCsv(log, 9).value_or("").ends_with(",0,ball,100,0\n"));
    }
};

CAROM_TEST(GameTest);
#include "game_test.moc"
