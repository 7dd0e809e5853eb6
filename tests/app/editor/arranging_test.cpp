#include <QAction>
#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QScreen>
#include <QStatusBar>
#include <QTest>

#include "app/shell/scene_files.h"
#include "core/io/scene_file.h"
#include "tests/app/editor/window_fixture.h"
#include "tests/app/support/canvas_rig.h"
#include "tests/support/registry.h"

namespace carom::test {

class ArrangingTest : public QObject {
    Q_OBJECT

    static Scene triangle() { return sceneOfWalls({chain({{100, 100}, {300, 100}, {100, 200}}, true)}); }

    static Document& selectTriangle(WindowFixture& editor) {
        editor.window().document().reset(triangle());
        editor.window().document().select(Selection::of(1));
        return editor.window().document();
    }

    static QDialog* ask(WindowFixture& editor, const char* command) {
        editor.window().findChild<QAction*>(command)->trigger();
        return qobject_cast<QDialog*>(QApplication::activeModalWidget());
    }

private Q_SLOTS:
    void handlesScaleAndTurn() {
        CanvasRig rig(triangle());
        rig.document.select(Selection::of(1));
        rig.user.drag({315, 215}, {515, 230});
        QVERIFY(rig.outline(0) == chain({{100, 100}, {500, 100}, {100, 300}}, true));
        rig.user.drag({515, 200}, {315, 200});
        QVERIFY(rig.outline(0) == chain({{100, 100}, {300, 100}, {100, 300}}, true));
        rig.user.drag({200, 65}, {400, 210}, Qt::ShiftModifier);
        QVERIFY(rig.outline(0) == chain({{300, 100}, {300, 300}, {100, 100}}, true));
        QCOMPARE(rig.steps(), 3);
    }

    void keysFlipAndTurn() {
        WindowFixture editor;
        const Document& document = selectTriangle(editor);
        editor.press(Qt::Key_X);
        editor.press(Qt::Key_Y);
        QVERIFY(document.scene().walls[0].outline == chain({{300, 200}, {100, 200}, {300, 100}}, true));
        editor.press(Qt::Key_Z);
        editor.press(Qt::Key_Z);
        QVERIFY(document.scene() == triangle());
    }

    void aDialogPreviewsRefusesAndMakesOneStep() {
        WindowFixture editor;
        const Document& document = selectTriangle(editor);
        ask(editor, "repeat-ring")->reject();
        QVERIFY(document.scene() == triangle());
        QDialog* dialog = ask(editor, "repeat-row");
        dialog->findChild<QLineEdit*>("stepX")->setText("900000");
        QVERIFY(dialog->findChild<QLabel*>("refusal")->text().contains("1,000,000"));
        dialog->findChild<QLineEdit*>("count")->setText("2");
        QCOMPARE(document.scene().walls.size(), 2U);
        QCOMPARE(document.undoStack()->count(), 0);
        dialog->accept();
        QCOMPARE(document.committedScene().walls[1].outline.nodes[0].point.x, 900100.0);
        QCOMPARE(document.undoStack()->count(), 1);
    }

    void aRepeatRemembersWhatWasAccepted() {
        WindowFixture editor;
        Document& document = selectTriangle(editor);
        QDialog* dialog = ask(editor, "repeat-grid");
        const QString offered = dialog->findChild<QLineEdit*>("stepY")->text();
        dialog->findChild<QLineEdit*>("columns")->setText("2");
        dialog->findChild<QLineEdit*>("stepX")->setText("333");
        dialog->findChild<QCheckBox*>("staggered")->setChecked(false);
        dialog->accept();
        dialog = ask(editor, "repeat-grid");
        dialog->findChild<QLineEdit*>("columns")->setText("9");
        dialog->reject();

        document.reset(sceneOfWalls({Outline::ring({0, 0}, 5)}));
        document.select(Selection::of(1));
        dialog = ask(editor, "repeat-grid");
        QVERIFY(dialog->findChild<QLineEdit*>("stepY")->text().toDouble() < offered.toDouble());
        dialog->accept();
        QCOMPARE(document.scene().walls.size(), 6U);
        QCOMPARE(document.scene().walls[5].outline.bounds().center().x, 333.0);
    }

    void aDialogStandsBesideItsPreview() {
        WindowFixture editor;
        selectTriangle(editor);
        const QWidget& canvas = editor.window().canvas();
        for (const int left : {0, canvas.screen()->geometry().width() - canvas.width()}) {
            editor.window().move(editor.window().pos() + QPoint(left - canvas.mapToGlobal(QPoint()).x(), 0));
            QCoreApplication::processEvents();
            QDialog* dialog = ask(editor, "arrange-transform");
            const QRect view(canvas.mapToGlobal(QPoint()), canvas.size());
            const int spare = canvas.screen()->geometry().width() - view.width();
            const int unavoidable = std::max(0, dialog->frameGeometry().width() - spare);
            QVERIFY(dialog->geometry().intersected(view).width() <= unavoidable);
            dialog->reject();
        }
    }

    void theClipboardCarriesObjectsToAnotherWindow() {
        WindowFixture first;
        const Document& source = selectTriangle(first);
        first.press(Qt::CTRL | Qt::Key_X);
        QVERIFY(source.scene().walls.empty());
        WindowFixture second;
        second.press(Qt::CTRL | Qt::SHIFT | Qt::Key_V);
        QVERIFY(second.window().document().scene().walls == triangle().walls);
        QApplication::clipboard()->setText("a shopping list");
        second.press(Qt::CTRL | Qt::Key_V);
        QVERIFY(second.window().statusBar()->currentMessage().contains("no Carom objects"));
        QCOMPARE(second.window().document().undoStack()->count(), 1);
    }

    void aRightClickFinishesAGestureOrElseOpensTheMenu() {
        WindowFixture editor;
        CanvasView& canvas = editor.window().canvas();
        CanvasDriver user(canvas);
        const auto rightClick = [&](Vec2 at) {
            user.click(at, {}, Qt::RightButton);
            QContextMenuEvent event(QContextMenuEvent::Mouse, canvas.toViewport(at).toPoint(), {});
            QApplication::sendEvent(canvas.viewport(), &event);
            return qobject_cast<QMenu*>(QApplication::activePopupWidget());
        };
        user.key(Qt::Key_P);
        user.clickEach({{100, 100}, {200, 100}});
        QVERIFY(!rightClick({200, 100}));
        editor.window().document().select({});
        QMenu* menu = rightClick({150, 100});
        QVERIFY(menu && menu->actions().contains(editor.window().findChild<QAction*>("edit-cut")));
        menu->close();
    }

    void theReferenceImageSurvivesSaveAs() {
        WindowFixture editor;
        QImage red(100, 100, QImage::Format_RGB32);
        red.fill(Qt::red);
        QVERIFY(red.save(editor.path("red.png")) && QDir().mkdir(editor.path("deep")));
        const QByteArray text = R"({"format": "carom", "version": 1, "background": {"image": "red.png"}})";
        QVERIFY(editor.window().files().open(editor.write("a.carom", text)));
        QVERIFY(editor.press(Qt::CTRL | Qt::SHIFT | Qt::Key_S, {WindowFixture::typePath(editor.path("deep/b.carom"))}));
        const Scene saved = loadScene(editor.path("deep/b.carom").toStdString()).scene;
        QCOMPARE(saved.background.value_or(Background()).image, std::string("../red.png"));
        CanvasView& canvas = editor.window().canvas();
        const QImage shot = canvas.viewport()->grab().toImage();
        QCOMPARE(shot.pixelColor(canvas.toViewport({95, 95}).toPoint()), QColor(Qt::red));
        QVERIFY(shot.pixelColor(canvas.toViewport({105, 95}).toPoint()) != QColor(Qt::red));

        editor.write("red.png", "P1\n9000 9000\n0 0");
        QVERIFY(editor.window().files().open(editor.path("a.carom")));
        QVERIFY(editor.takeMessage().contains("9000 × 9000"));
        QVERIFY(QFile::remove(editor.path("red.png")) && editor.window().files().open(editor.path("a.carom")));
        QVERIFY(editor.takeMessage().contains("There is no file"));
    }
};

CAROM_TEST(ArrangingTest);

}  // namespace carom::test

#include "arranging_test.moc"
