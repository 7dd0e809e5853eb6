#include "app/features/game/game.h"

#include <QAbstractButton>
#include <QProcess>
#include <QTest>
#include <QUndoStack>

#include "app/base/saving.h"
#include "app/canvas/canvas_layer.h"
#include "app/canvas/canvas_view.h"
#include "app/features/game/game_input.h"
#include "app/features/game/scoreboard.h"
#include "app/features/plots/impacts_panel.h"
#include "app/playback/live_path.h"
#include "app/tools/edit_commands.h"
#include "core/io/scene_file.h"
#include "core/scene/recorded_game.h"
#include "core/scene/validation.h"
#include "tests/app/editor/window_fixture.h"
#include "tests/app/support/canvas_driver.h"
#include "tests/app/support/playback_rig.h"
#include "tests/support/registry.h"

using namespace carom;

class GameTest : public QObject {
    Q_OBJECT

    /// Ball 4 rests on the floor and ball 5 on a flipper. The launcher drops balls, from id 7 on, onto the floor.
    static constexpr auto table = R"({"format": "carom", "version": 1, "world": {"gravity": [0, 980], "maxSpeed": 800},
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

    void playFor(double seconds) const {
        const double end = playback().frame().time + seconds;
        QVERIFY(QTest::qWaitFor([&] { return playback().frame().time >= end; }, 20'000));
    }

    void hold(Qt::Key key, double seconds) const {
        QTest::keyPress(&canvas(), key);
        playFor(seconds);
        QTest::keyRelease(&canvas(), key);
    }

    void putt(Id id, Vec2 pull) const {
        const auto ball = [&] { return std::ranges::find(playback().frame().balls, id, &BallSample::id); };
        QVERIFY(QTest::qWaitFor([&] { return ball() != playback().frame().balls.end() && ball()->resting; }, 20'000));
        const Vec2 from = ball()->position;
        test::CanvasDriver(canvas()).drag(from, from + pull);
        const bool isLaunched = id >= 7;
        QCOMPARE(inputs().back().ball, isLaunched ? 0 : id);
        QCOMPARE(inputs().back().launcher, isLaunched ? 6 : 0);
        // No ball has a puttSpeed, so the hardest putt is the world's limit.
        const Vec2 share = -canvas().zoom() / GameInput::fullPullPixels * pull;
        QVERIFY(distance(inputs().back().velocity, 800 * share) < 10);
    }

    /// Pauses, and compares the balls on screen with those that the command line makes of the game, once kept.
    void compareWithCommandLine() const {
        playback().pause();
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
        editor_->press(Qt::Key_F6);
        QVERIFY(canvas().state().inGame);
        playFor(0.1);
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
        QCOMPARE(inputs().size(), 10U);
        QCOMPARE(document().undoStack()->count(), 0);
        QVERIFY(playback().editTimes().empty());
        QVERIFY(editor_->window().findChild<LivePath*>()->paths().balls.empty());
        compareWithCommandLine();
        QCOMPARE(document().undoStack()->count(), 1);
        const QStringList figures = Scoreboard(game(), {}).text(canvas().state()).figures;
        QVERIFY(playback().frame().game.score > 0);
        QCOMPARE(figures,
                 QStringList({QString("Score %1").arg(playback().frame().game.score), "Balls left 1", "Putts 2"}));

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
        editor_->press(Qt::Key_F6);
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
            editor_->press(Qt::Key_F6);
            playFor(0.05);
            editor_->press(Qt::Key_Escape);
        };
        playWithoutAKey();
        QVERIFY(inputs() == kept.inputs && !discard->isVisible());

        editor_->press(Qt::Key_F6);
        hold(Qt::Key_Up, 0.05);
        editor_->press(Qt::Key_Escape);
        playWithoutAKey();
        QVERIFY(inputs().at(0).control == Control::Launch && discard->isVisible());
        QCOMPARE(document().scene(), kept);
        QCOMPARE(document().undoStack()->count(), 0);
        editor_->window().findChild<QAction*>("game-discard")->trigger();
        QVERIFY(playback().timeline().sceneAt(0) == kept && !discard->isVisible());
    }

    void theNextFrameShowsAKey() {
        QTest::keyPress(&canvas(), Qt::Key_Left);
        QVERIFY(inputs().at(0).time > playback().frame().time);
        const Frame before = playback().frame();
        std::optional<Frame> next;
        const QObject listener;
        connect(&playback(), &Playback::frameChanged, &listener, [&](const Frame& frame) {
            if (!next && frame.time > before.time) {
                next = frame;
            }
        });
        playFor(0.01);
        QVERIFY(next && next->game.movingWalls != before.game.movingWalls);
    }

    void heldKeysDoNotRepeatOrStick() {
        QTest::keyPress(&canvas(), Qt::Key_Left);
        for (const QEvent::Type type : {QEvent::KeyRelease, QEvent::KeyPress}) {
            QKeyEvent repeat(type, Qt::Key_Left, {}, {}, true);
            QCoreApplication::sendEvent(&canvas(), &repeat);
        }
        QCOMPARE(inputs().size(), 1U);
        canvas().clearFocus();
        QVERIFY(!endsHeld(inputs(), Control::Left));
        canvas().setFocus();
        for (const Qt::Key stop : {Qt::Key_Space, Qt::Key_Escape}) {
            QTest::keyPress(&canvas(), Qt::Key_Right);
            QVERIFY(endsHeld(inputs(), Control::Right));
            editor_->press(stop);
            QVERIFY(!endsHeld(inputs(), Control::Right));
        }
        QVERIFY(!canvas().state().inGame);
    }

    void playingOnFromEarlierTakesOver() {
        hold(Qt::Key_Left, 0.2);
        hold(Qt::Key_Up, 0.1);
        const std::vector<Input> first = inputs();
        playback().seek(first[0].time + 0.01);
        QVERIFY(!playback().isPlaying());
        QVERIFY(inputs() == first);
        editor_->press(Qt::Key_Space);
        editor_->press(Qt::Key_Escape);
        QVERIFY(inputs() == first);
        keep();
        editor_->press(Qt::SHIFT | Qt::Key_F6);
        playFor(0.3);
        QCOMPARE(inputs().size(), 2U);
        QVERIFY(inputs()[0] == first[0] && !inputs()[1].down && inputs()[1].time < first[1].time);
        hold(Qt::Key_Right, 0.02);
        compareWithCommandLine();
        document().undoStack()->undo();
        QVERIFY(inputs() == first);
    }

    void anEditEndsTheGameAndSaysSo() {
        putt(4, {-50, 70});
        hold(Qt::Key_Left, 0.1);
        Scene edited = document().scene();
        edited.world.gravity = {100, 900};
        document().apply("Tilt", edited);
        QVERIFY(!game().isOn() && game().isOutdated());
        QCOMPARE(playback().editTimes().size(), 1U);

        editor_->press(Qt::SHIFT | Qt::Key_F6);
        hold(Qt::Key_Left, 0.1);
        QVERIFY(!game().isOutdated());
        compareWithCommandLine();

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
        editor_->press(Qt::Key_F6);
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
