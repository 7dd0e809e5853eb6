#include <QAbstractItemView>
#include <QComboBox>
#include <QLabel>
#include <QMenuBar>
#include <QProcess>
#include <QSpinBox>
#include <QTest>
#include <QToolBar>

#include "app/canvas/canvas_view.h"
#include "app/document/document.h"
#include "app/playback/playback.h"
#include "tests/app/editor/window_fixture.h"
#include "tests/app/support/canvas_driver.h"
#include "tests/support/registry.h"

using namespace carom;
using test::WindowFixture;

class MainWindowTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowFixture> editor_;

    MainWindow& window() const { return editor_->window(); }
    const Scene& scene() const { return window().document().scene(); }

    void drawTable() const {
        test::CanvasDriver mouse(window().canvas());
        window().canvas().showRegion({{-50, -50}, {450, 450}});
        editor_->press(Qt::Key_R);
        mouse.drag({0, 0}, {400, 400});
        editor_->press(Qt::Key_P);
        mouse.click({50, 200});
        mouse.click({250, 300});
        editor_->press(Qt::Key_Return);
        editor_->press(Qt::Key_C);
        mouse.drag({300, 200}, {340, 200});
        editor_->press(Qt::Key_B);
        mouse.drag({100, 50}, {150, 100});
    }

    void chooseMaterial(const QString& name) const {
        auto* chooser = window().findChild<QWidget*>("wall.material")->findChild<QComboBox*>();
        QVERIFY(chooser->isVisible());
        QTest::mouseClick(chooser, Qt::LeftButton);
        QTest::keyClicks(chooser->view(), name);
        QTest::keyClick(chooser->view(), Qt::Key_Return);
    }

    static QProcess& run(QProcess& process, const QString& program, const QStringList& arguments) {
        process.start(QCoreApplication::applicationDirPath() + '/' + program, arguments);
        process.waitForFinished();
        return process;
    }

private Q_SLOTS:
    void init() { editor_ = std::make_unique<WindowFixture>(); }
    void cleanup() { editor_.reset(); }

    void aDrawnTableStepsAsOnTheCommandLine() {
        drawTable();
        QCOMPARE(scene().walls.size(), 3U);
        QCOMPARE(scene().balls.size(), 1U);
        editor_->press(Qt::Key_S);
        test::CanvasDriver(window().canvas()).click(scene().walls[1].outline.piece(0).pointAt(0.3));
        chooseMaterial("rubber");
        QVERIFY(scene().walls[1].surface.material == "rubber");

        const Scene drawn = scene();
        const QString path = editor_->path("table.carom");
        QVERIFY(editor_->press(QKeySequence::Save, {WindowFixture::typePath(path)}));
        QVERIFY(editor_->press(QKeySequence::New));
        QVERIFY(scene().walls.empty());
        QVERIFY(editor_->press(QKeySequence::Open, {WindowFixture::typePath(path)}));
        QVERIFY(scene() == drawn);

        QProcess cli;
        const QList<QByteArray> rows =
            run(cli, "carom-cli", {"run", path, "--frames", "90", "--every", "1"}).readAll().trimmed().split('\n');
        QCOMPARE(rows.size(), 92);
        const Frame& frame = window().playback().frame();
        bool hitRubber = false;
        for (const QByteArray& row : rows.mid(2)) {
            const QList<QByteArray> cells = row.trimmed().split(',');
            editor_->press(Qt::Key_Period);
            QTRY_COMPARE(frame.number, cells[0].toLongLong());
            QVERIFY(frame.balls.at(0).position == (Vec2{cells[3].toDouble(), cells[4].toDouble()}));
            QVERIFY(frame.balls.at(0).velocity == (Vec2{cells[5].toDouble(), cells[6].toDouble()}));
            hitRubber |= !frame.recentImpacts.empty() && frame.recentImpacts.back().other == drawn.walls[1].id;
        }
        QVERIFY(hitRubber);
        QCOMPARE(window().findChild<QLabel*>("clock")->text().simplified(), "1.500 s");
        QCOMPARE(window().findChild<QSpinBox*>("frameNumber")->value(), 90);
        QVERIFY(!window().isWindowModified());
    }

    void undoWhileDrawingDropsOnlyTheLastPoint() {
        test::CanvasDriver mouse(window().canvas());
        editor_->press(Qt::Key_P);
        for (const double y : {100, 300}) {
            mouse.clickEach({{100, y}, {200, y}, {300, y + 50}});
            editor_->press(QKeySequence::Undo);
            editor_->press(Qt::Key_Return);
        }
        QCOMPARE(scene().walls.size(), 2U);
        QCOMPARE(scene().walls[0].outline.nodes.size(), 2U);
        QCOMPARE(scene().walls[1].outline.nodes.size(), 2U);
    }

    void undoAndRedoDuringADragLeaveTheHistoryAlone() {
        drawTable();
        editor_->press(QKeySequence::Undo);
        editor_->press(Qt::Key_S);
        const Scene before = scene();
        test::CanvasDriver mouse(window().canvas());
        mouse.press({340, 200});
        mouse.move({370, 100});
        QVERIFY(scene() != before);
        editor_->press(QKeySequence::Redo);
        editor_->press(QKeySequence::Undo);
        mouse.release({370, 100});
        QVERIFY(scene() == before);
    }

    void aHalfDrawnWallCountsAsUnsavedWork() {
        editor_->press(Qt::Key_P);
        test::CanvasDriver(window().canvas()).clickEach({{100, 100}, {200, 100}, {300, 200}});
        QVERIFY(editor_->press(QKeySequence::New, {WindowFixture::click(QMessageBox::Cancel)}));
        QCOMPARE(window().document().committedScene().walls.size(), 1U);
    }

    void spacePlaysAndPausesAndHomeRewinds() {
        editor_->press(Qt::Key_Space);
        QTRY_VERIFY(window().playback().frame().number > 0);
        editor_->press(Qt::Key_Space);
        QVERIFY(!window().playback().isPlaying());
        editor_->press(Qt::Key_Home);
        QVERIFY(!window().playback().frame().started);
    }

    void everyButtonIsInAMenuAndNoKeyServesTwice() {
        QList<QAction*> commands;
        for (const QAction* menu : window().menuBar()->actions()) {
            commands << menu->menu()->actions();
        }
        QList<QKeySequence> taken;
        for (const QAction* command : commands) {
            for (const QKeySequence& keys : command->shortcuts()) {
                QVERIFY2(!taken.contains(keys), qPrintable(keys.toString()));
                taken << keys;
            }
        }
        for (const QToolBar* bar : window().findChildren<QToolBar*>()) {
            for (QAction* action : bar->actions()) {
                QVERIFY2(action->text().isEmpty() || (commands.contains(action) && !action->icon().isNull()),
                         qPrintable(action->text()));
            }
        }
    }

    void theProgramExplainsItselfAndRefusesBadUsage() {
        QProcess editor;
        QVERIFY(run(editor, "carom", {"--help"}).readAll().contains("[FILE...]"));
        QVERIFY(run(editor, "carom", {"--version"}).readAll().startsWith("carom "));
        QCOMPARE(run(editor, "carom", {"--nonsense"}).exitCode(), 2);
        QCOMPARE(run(editor, "carom", {"--example", "snooker"}).exitCode(), 2);
        QVERIFY(editor.readAllStandardError().contains("pachinko"));
    }
};

CAROM_TEST(MainWindowTest);
#include "main_window_test.moc"
