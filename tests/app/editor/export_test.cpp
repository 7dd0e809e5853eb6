#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTest>
#include <QTimer>

#include "app/exchange/formats.h"
#include "app/features/export/picture_dialog.h"
#include "app/playback/inspection.h"
#include "core/io/whole_file.h"
#include "tests/app/editor/floor_fixture.h"
#include "tests/support/registry.h"

namespace carom::test {

struct ExportFixture : FloorFixture {
    /// Triggers a command that has no keys of its own, and waits until it is offered again.
    bool exportBy(const char* command, const std::vector<WindowFixture::Answer>& answers) {
        auto* action = window.findChild<QAction*>(command);
        const QKeySequence keys(Qt::CTRL | Qt::ALT | Qt::Key_F12);
        action->setShortcut(keys);
        const bool answered = fixture.press(keys, answers);
        action->setShortcut({});
        return answered && QTest::qWaitFor([action] { return action->isEnabled(); });
    }

    bool openPictureDialog() {
        window.findChild<QAction*>("file-export-picture")->trigger();
        dialog = window.findChild<PictureDialog*>();
        return dialog != nullptr && settle();
    }
    bool settle() const {
        return QTest::qWaitFor([this] { return dialog->isSettled(); });
    }
    template <class Control>
    Control& control(const char* name) const {
        return *dialog->findChild<Control*>(name);
    }

    PictureDialog* dialog = nullptr;
};

class ExportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void writesTheLevelAndLeavesTheDocumentAlone_data() {
        QTest::addColumn<QByteArray>("command");
        QTest::addColumn<QString>("written");
        QTest::newRow("level") << QByteArray("file-export-svg") << "level.svg";
        QTest::newRow("level.v2") << QByteArray("file-export-tiled") << "level.v2.tmx";
        QTest::newRow("level.tmj") << QByteArray("file-export-tiled") << "level.tmj";
    }

    void writesTheLevelAndLeavesTheDocumentAlone() {
        QFETCH(QByteArray, command);
        QFETCH(QString, written);
        ExportFixture f;
        Scene scene = FloorFixture::scene();
        scene.add(*scene.walls.begin());
        f.window.document().apply("Add", scene);
        QVERIFY(f.exportBy(command, {WindowFixture::typePath(f.fixture.path(QTest::currentDataTag()))}));
        QCOMPARE(f.fixture.takeMessage(), "");
        QCOMPARE(importFile(f.fixture.path(written).toStdString()).scene.walls.size(), 2U);
        QVERIFY(f.window.document().isModified() && f.window.document().path().isEmpty());

        QString folder;
        QVERIFY(f.exportBy(command, {[&folder](QWidget& dialog) {
                               folder = dynamic_cast<QFileDialog&>(dialog).directory().path();
                               dialog.close();
                           }}));
        QCOMPARE(folder, QFileInfo(f.fixture.path(written)).absolutePath());
    }

    void reportsAFileThatCannotBeWritten() {
        ExportFixture f;
        QVERIFY(QDir().mkdir(f.fixture.path("taken.v2.svg")));
        QVERIFY(f.exportBy("file-export-svg", {WindowFixture::typePath(f.fixture.path("taken.v2")),
                                               WindowFixture::click(QMessageBox::Yes)}));
        const QString message = f.fixture.takeMessage();
        QVERIFY2(message.startsWith("Nothing was exported.") && message.contains("taken.v2.svg"), qPrintable(message));
    }

    void savesThePictureOfTheInspectedBounce() {
        ExportFixture f;
        f.user.click({250, 296});
        QVERIFY(QTest::qWaitFor([&f] { return f.window.findChild<Inspection*>()->construction().has_value(); }));
        QVERIFY(f.openPictureDialog());
        f.control<QComboBox>("format").setCurrentText("SVG");
        const QString path = f.fixture.path("lesson.svg");
        QTimer::singleShot(0, f.dialog, [&f] {
            WindowFixture::typePath(f.fixture.path("lesson"))(*QApplication::activeModalWidget());
        });
        f.control<QPushButton>("save").click();
        QVERIFY(QTest::qWaitFor([&path] { return QFile::exists(path); }));
        // The ball meets the floor at atan(120 / 160) to its normal.
        QVERIFY(QString::fromStdString(readWholeFile(path.toStdString())).contains(">36.9°<"));
    }

    void previewsAndCopiesTheCurrentView() {
        ExportFixture f;
        const QSize view = f.window.canvas().viewport()->size();
        QVERIFY(f.openPictureDialog());
        f.control<QComboBox>("area").setCurrentText("Current view");
        f.control<QComboBox>("theme").setCurrentText("Dark");
        f.control<QSpinBox>("width").setValue(view.width());
        f.control<QPushButton>("copy").click();
        QVERIFY(f.settle());
        const QImage copied = QApplication::clipboard()->image();
        QCOMPARE(copied.size(), view);
        QCOMPARE(copied, f.dialog->findChild<PicturePreview*>()->image());
        const QPoint onFloor = f.window.canvas().toViewport({50, 300}).toPoint();
        QVERIFY(copied.pixelColor(onFloor).lightness() > 200 && copied.pixelColor(1, 1).lightness() < 50);

        delete f.dialog;
        QVERIFY(f.openPictureDialog());
        QCOMPARE(f.control<QComboBox>("theme").currentText(), "Dark");
        QCOMPARE(f.control<QSpinBox>("width").value(), view.width());
    }

    void offersNoPictureOfAMissingImpact() {
        ExportFixture f;
        QVERIFY(f.openPictureDialog());
        f.control<QComboBox>("bounce").setCurrentText("An impact by number");
        f.control<QSpinBox>("impact").setValue(2);
        QVERIFY(f.settle());
        QVERIFY(f.control<QLabel>("notes").text().startsWith("There is no impact 2"));
        QVERIFY(!f.control<QPushButton>("save").isEnabled());
        f.control<QSpinBox>("impact").setValue(1);
        QVERIFY(f.settle() && f.control<QPushButton>("save").isEnabled());
    }
};

CAROM_TEST(ExportTest);

}  // namespace carom::test

#include "export_test.moc"
