#include <QDialogButtonBox>
#include <QDir>
#include <QLabel>
#include <QPushButton>
#include <QTest>
#include <QUndoStack>

#include "app/canvas/canvas_view.h"
#include "app/document/document.h"
#include "app/document/next_level.h"
#include "app/features/game/game.h"
#include "app/playback/playback.h"
#include "app/shell/scene_files.h"
#include "core/io/scene_file.h"
#include "tests/app/editor/stage_driver.h"
#include "tests/app/editor/window_fixture.h"
#include "tests/app/support/canvas_driver.h"
#include "tests/support/registry.h"

using namespace carom;

class GameRulesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::WindowFixture> editor_;

    Document& document() const { return editor_->window().document(); }
    Playback& playback() const { return editor_->window().playback(); }
    CanvasView& canvas() const { return editor_->window().canvas(); }
    Game& game() const { return *editor_->window().findChild<Game*>(); }
    test::StageDriver player() const { return test::StageDriver(editor_->window()); }

    static QByteArray fileOf(const QByteArray& keys) { return R"({"format": "carom", "version": 2, )" + keys + "}"; }

    void open(const QByteArray& keys) const { document().reset(parseScene(fileOf(keys).toStdString(), "level").scene); }

    /// It is won by the action key, with that many putts and 10 points.
    static QByteArray hole(int putts, const QByteArray& game) {
        return fileOf(R"("game": {)" + game + R"(}, "rules": [{"when": "press", "of": "action", "do": [
            {"action": "add", "counter": "score", "value": 10}, {"action": "add", "counter": "putts", "value": )" +
                      QByteArray::number(putts) + R"(}, {"action": "win"}]}])");
    }

    void win() const { player().hold(Qt::Key_C, 0.1); }

private Q_SLOTS:
    void init() { editor_ = std::make_unique<test::WindowFixture>(); }
    void cleanup() { editor_.reset(); }

    void aShotSaysHowToPlayIt() {
        open(R"("balls": [{"id": 1, "position": [0, 50], "velocity": [900, 0], "puttSpeed": 300},
                          {"id": 2, "position": [0, 90], "puttSpeed": 0}],
            "launchers": [{"id": 3, "position": [0, 0], "angle": 0, "speed": [100, 300], "trigger": "plunger",
                           "charge": 3}])");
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
        open(R"("rules": [{"when": "press", "of": "action", "do": [{"action": "lose"}]}])");
        const auto titleCard = [&] {
            editor_->window().findChild<QAction*>("game")->trigger();
            QCoreApplication::processEvents();
            return player().says();
        };
        QCOMPARE(titleCard(), "Ready?|C: action|Space pauses · R restarts · M mutes");
        player().tap(Qt::Key_Escape);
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
        // A tool has it, and so has the stage.
        QTest::keyClick(action, Qt::Key_M);
        dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->click();
        QCOMPARE(GameKeys::remembered().nameOf(GameKeys::Use::Action), "M");
        QVERIFY(test::CanvasDriver(canvas()).activate());
        QCOMPARE(titleCard(), "Ready?|M: action|Space pauses · R restarts");
        editor_->press(Qt::Key_M);
        player().wait(0.1);
        QCOMPARE(player().says(), "You lost");
        // What comes after the end is no part of the game.
        editor_->press(Qt::Key_Z);
        editor_->press(Qt::Key_Escape);
        QVERIFY(playback().inputs().size() == 2 && !playback().isPlaying());

        const auto* buttons = openDialog()->findChild<QDialogButtonBox*>();
        buttons->button(QDialogButtonBox::RestoreDefaults)->click();
        buttons->button(QDialogButtonBox::Ok)->click();
        QVERIFY(GameKeys::remembered() == GameKeys() && titleCard().contains("C: action"));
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
        QCOMPARE(player().says(), "You won!|Putts 5, par 3");
        QVERIFY(editor_->press(Qt::Key_Return, {test::WindowFixture::click(QMessageBox::Cancel)}));
        QVERIFY(document().path() == first && document().isModified());
        QVERIFY(editor_->press(Qt::Key_Enter, {test::WindowFixture::click(QMessageBox::Save)}));
        QCOMPARE(loadScene(first.toStdU16String()).scene.game.title, "Unsaved");
        QVERIFY(document().path() == second && game().isOn());
        win();
        editor_->press(Qt::Key_R);
        QCOMPARE(player().says(), "Score 0|Putts 0|Par 2|Total 5");
        win();
        QVERIFY(player().says().endsWith("Total 6, 1 over par"));
        player().tap(Qt::Key_Return);
        QVERIFY(editor_->takeMessage().contains(editor_->path("more/three.carom")));

        editor_->write("more/three.carom", hole(0, ""));
        player().tap(Qt::Key_Return);
        win();
        QVERIFY(player().says().endsWith("Score 10 10 10 30|Total 30"));
        player().tap(Qt::Key_Return);
        QVERIFY(document().path() == first && game().isOn());
        win();
        QCOMPARE(player().says(), "You won!|Putts 5, par 3");

        editor_->write("more/two.carom", hole(0, R"("next": ":/examples/box.carom")"));
        player().tap(Qt::Key_Return);
        win();
        player().tap(Qt::Key_Return);
        QVERIFY(document().displayName() == "A Point in a Box" && document().path().isEmpty() && game().isOn());
        QCOMPARE(nextLevelPath("loop.carom", document().home()), ":/examples/loop.carom");
        QCOMPARE(movedNextLevel("loop.carom", document().home(), first), ":/examples/loop.carom");
        QVERIFY(editor_->window().files().open(second) && !game().isOn());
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
