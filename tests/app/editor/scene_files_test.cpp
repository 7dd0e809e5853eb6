#include "app/shell/scene_files.h"

#include <QDir>
#include <QLineEdit>
#include <QMenu>
#include <QTest>

#include "app/document/document.h"
#include "app/document/open_scene.h"
#include "app/document/recent_files.h"
#include "core/io/scene_file.h"
#include "tests/app/editor/window_fixture.h"
#include "tests/app/support/folds.h"
#include "tests/support/registry.h"

using namespace carom;
using test::WindowFixture;

class SceneFilesTest : public QObject {
    Q_OBJECT

    static constexpr const char* emptyScene = R"({"format": "carom", "version": 1})";

    std::unique_ptr<WindowFixture> editor_;

    MainWindow& window() const { return editor_->window(); }
    Document& document() const { return window().document(); }

    void addBall() const {
        Scene changed = document().scene();
        changed.add(Ball{});
        document().apply("Add", changed);
    }

private Q_SLOTS:
    void init() { editor_ = std::make_unique<WindowFixture>(); }
    void cleanup() { editor_.reset(); }

    void theMarkerFollowsEditsUndoAndSave() {
        addBall();
        QVERIFY(window().isWindowModified());
        QVERIFY(editor_->press(QKeySequence::Undo));
        QVERIFY(!window().isWindowModified());
        QVERIFY(editor_->press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z));
        QVERIFY(editor_->press(QKeySequence::Save, {WindowFixture::typePath(editor_->path("level"))}));
        QVERIFY(!window().isWindowModified());
        QVERIFY(window().windowTitle().startsWith("level.carom"));
        QCOMPARE(loadScene(editor_->path("level.carom").toStdString()).scene.balls.size(), 1U);
    }

    void asksBeforeWorkIsLost() {
        addBall();
        for (const QKeySequence& keys : {QKeySequence(QKeySequence::New), QKeySequence(Qt::CTRL | Qt::Key_W)}) {
            QVERIFY(editor_->press(keys, {WindowFixture::click(QMessageBox::Cancel)}));
            QVERIFY(editor_->press(keys, {WindowFixture::click(QMessageBox::Save), &QWidget::close}));
            QVERIFY(window().isVisible());
            QCOMPARE(document().scene().balls.size(), 1U);
        }
        QVERIFY(editor_->press(QKeySequence::New, {WindowFixture::click(QMessageBox::Discard)}));
        QVERIFY(document().scene().balls.empty());
    }

    void asksBeforeTheOnlyCopyIsLost() {
        const QString path = editor_->write("a.carom", emptyScene);
        QVERIFY(window().files().open(path));
        editor_->write("a.carom", "");
        QVERIFY(editor_->press(QKeySequence::New, {WindowFixture::click(QMessageBox::Cancel)}));
        QVERIFY(QFile::remove(path));
        QTRY_COMPARE_WITH_TIMEOUT(QDir(RecoveryCopy::folder()).entryList({"*.carom"}).size(), 1, 20'000);
        QVERIFY(editor_->press(Qt::CTRL | Qt::Key_Q, {WindowFixture::click(QMessageBox::Cancel)}));
        QVERIFY(window().isVisible());
        QVERIFY(editor_->press(Qt::CTRL | Qt::Key_Q, {WindowFixture::click(QMessageBox::Save)}));
        QVERIFY(!window().isVisible());
        QCOMPARE(loadScene(path.toStdString()).scene, document().scene());
    }

    void aNameWithADotGetsItsEnding() {
        const QKeySequence saveAs(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
        const auto name = WindowFixture::typePath(editor_->path("lesson 1.2"));
        QVERIFY(editor_->press(saveAs, {name}));
        QCOMPARE(document().path(), editor_->path("lesson 1.2.carom"));
        addBall();
        QVERIFY(editor_->press(saveAs, {name, WindowFixture::click(QMessageBox::No)}));
        QVERIFY(loadScene(document().path().toStdString()).scene.balls.empty());
        QVERIFY(editor_->press(saveAs, {name, WindowFixture::click(QMessageBox::Yes)}));
        QCOMPARE(loadScene(document().path().toStdString()).scene.balls.size(), 1U);
    }

    void asksBeforeCommentsAreErased() {
        for (const QByteArray comment : {"// mine\n", "/* \"mine\" */"}) {
            const QString path = editor_->write("a.carom", R"({"format": "carom", )" + comment + R"("version": 1})");
            QVERIFY(window().files().open(path));
            addBall();
            QVERIFY(editor_->press(QKeySequence::Save, {WindowFixture::click(QMessageBox::Cancel)}));
            QFile file(path);
            QVERIFY(file.open(QIODevice::ReadOnly) && file.readAll().contains(comment));
            QVERIFY(editor_->press(QKeySequence::Save, {WindowFixture::click(QMessageBox::Yes)}));
            QVERIFY(!document().isModified());
            QVERIFY(editor_->press(QKeySequence::New));
        }
        QByteArray slashesInAName = R"({"format": "carom", "version": 1, "layers": [{"name": "NAME"}]})";
        slashesInAName.replace("NAME", "\\\"a//b");
        QVERIFY(window().files().open(editor_->write("b.carom", slashesInAName)));
        QVERIFY(editor_->press(QKeySequence::Save));
    }

    void aBadFileLeavesTheSceneAlone() {
        addBall();
        const QString bad = editor_->write("bad.carom", "{\n  \"format\": oops");
        QVERIFY(editor_->press(QKeySequence::Open,
                               {WindowFixture::typePath(bad), WindowFixture::click(QMessageBox::Discard)}));
        QVERIFY(editor_->takeMessage().contains("bad.carom"));
        QCOMPARE(document().scene().balls.size(), 1U);
        QVERIFY(document().isModified());
        QVERIFY(recent_files::list().isEmpty());
    }

    void warningsAreShown() {
        QVERIFY(window().files().open(editor_->write("a.carom", R"({"format": "carom", "version": 1, "wals": []})")));
        QVERIFY(editor_->takeMessage().contains("wals"));
    }

    void aFailedSaveLeavesTheSceneChanged() {
        QVERIFY(QDir().mkdir(editor_->path("gone")));
        QVERIFY(window().files().open(editor_->write("gone/a.carom", emptyScene)));
        addBall();
        QVERIFY(QDir(editor_->path("gone")).removeRecursively());
        QVERIFY(editor_->press(Qt::CTRL | Qt::Key_W, {WindowFixture::click(QMessageBox::Save)}));
        QVERIFY(editor_->takeMessage().contains("a.carom"));
        QVERIFY(window().isVisible());
        QVERIFY(window().isWindowModified());
    }

    void aValueStillBeingTypedIsSaved() {
        const QString path = editor_->write("a.carom", emptyScene);
        QVERIFY(window().files().open(path));
        test::unfoldAll(window());
        auto* rate = window().findChild<QWidget*>("world.frameRate")->findChild<QLineEdit*>();
        rate->setFocus();
        rate->selectAll();
        QTest::keyClicks(rate, "25");
        QVERIFY(editor_->press(QKeySequence::Save));
        QCOMPARE(loadScene(path.toStdString()).scene.world.frameRate, 25);
    }

    void recentFilesAreNewestFirstAndOpen() {
        const QString first = editor_->write("cups & balls.carom", emptyScene);
        const QString second = editor_->write("b.carom", emptyScene);
        for (const QString& path : {second, first, second}) {
            QVERIFY(window().files().open(path));
        }
        QCOMPARE(recent_files::list(), (QStringList{second, first}));
        auto* menu = window().findChild<QMenu*>("file-recent");
        Q_EMIT menu->aboutToShow();
        QVERIFY(menu->actions().at(1)->text().endsWith("cups && balls.carom"));
        menu->actions().at(1)->trigger();
        QCOMPARE(document().path(), first);
    }

    void anExampleOpensAsACopyWithoutAFile() {
        window().findChild<QAction*>("example-loop")->trigger();
        QVERIFY(window().windowTitle().startsWith("Loop-the-Loop"));
        QVERIFY(document().path().isEmpty());
        QCOMPARE(document().scene().balls.size(), 1U);
    }
};

CAROM_TEST(SceneFilesTest);
#include "scene_files_test.moc"
