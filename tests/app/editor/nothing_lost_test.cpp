#include <QAbstractButton>
#include <QApplication>
#include <QDir>
#include <QProcess>
#include <QTest>
#include <QTimer>

#include "app/document/open_scene.h"
#include "app/shell/main_window.h"
#include "app/shell/scene_files.h"
#include "tests/app/editor/window_fixture.h"
#include "tests/support/registry.h"

using namespace carom;
using test::WindowFixture;

class NothingLostTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    std::unique_ptr<WindowFixture> editor_;

    MainWindow& window() const { return editor_->window(); }
    std::size_t balls() const { return window().document().scene().balls.size(); }
    static qsizetype copies() { return QDir(RecoveryCopy::folder()).entryList({"*.carom"}).size(); }
    static std::size_t ballsIn(const QString& path) { return loadScene(path.toStdU16String()).scene.balls.size(); }

    static Scene withBalls(int count) {
        Scene scene;
        for (int i = 0; i < count; ++i) {
            scene.add(Ball{});
        }
        return scene;
    }

    QString writeLevel(int count) const {
        return editor_->write("level.carom", QByteArray::fromStdString(sceneText(withBalls(count))));
    }

    /// Whether there was an offer.
    bool answerOffer(QMessageBox::StandardButton button) const {
        bool offered = false;
        QTimer user;
        connect(&user, &QTimer::timeout, [&] {
            if (QWidget* box = QApplication::activeModalWidget()) {
                offered = true;
                user.stop();
                WindowFixture::click(button)(*box);
            }
        });
        user.start(10);
        offerRecovery(window());
        return offered;
    }

    static void startEditor(QProcess& process, const QString& task) {
        const QString programs = QCoreApplication::applicationDirPath();
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_PLUGIN_PATH", programs + "/../test-plugins");
        environment.insert("LANGUAGE", "en");
        process.setProcessEnvironment(environment);
        process.start(programs + "/carom", {"-platform", "offscreen", "-plugin", "ballplacer:" + task});
    }

    static void killEditor(QProcess& process) {
        process.kill();
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitStatus(), QProcess::CrashExit);
    }

private Q_SLOTS:
    void init() { editor_ = std::make_unique<WindowFixture>(); }
    void cleanup() {
        editor_.reset();
        QDir(RecoveryCopy::folder()).removeRecursively();
    }

    void aKilledEditorLosesAtMostFiveSeconds() {
#if !defined(Q_OS_UNIX) || defined(Q_OS_DARWIN)
        QSKIP("Only the XDG variables keep another process out of the user's recovery folder.");
#endif
        // The plugin places at most ten balls a second, and no more on a busy machine.
        constexpr qsizetype ballsInFiveSeconds = 50;
        QCoreApplication::setOrganizationName("carom");
        QCoreApplication::setApplicationName("carom");
        QProcess first;
        startEditor(first, "place");
        QTRY_VERIFY_WITH_TIMEOUT(first.bytesAvailable() > ballsInFiveSeconds + 5, patience);
        QCOMPARE(copies(), 1);
        QVERIFY(!answerOffer(QMessageBox::Discard));
        killEditor(first);
        const qsizetype placed = first.readAllStandardOutput().count('.');

        // The next start offers the work, and a second crash straight after does not lose it.
        QProcess second;
        startEditor(second, "recover");
        QTRY_VERIFY_WITH_TIMEOUT(second.canReadLine(), patience);
        QVERIFY(second.readLine().startsWith("Untitled"));
        killEditor(second);

        QVERIFY(answerOffer(QMessageBox::Open));
        QVERIFY(window().isWindowModified());
        QVERIFY(placed - static_cast<qsizetype>(balls()) <= ballsInFiveSeconds);
    }

    void aCopyLastsAsLongAsTheUnsavedWork() {
        const QString path = writeLevel(1);
        QVERIFY(window().files().open(path));
        window().document().apply("Add", withBalls(2));
        QTRY_COMPARE_WITH_TIMEOUT(copies(), 1, patience);
        QCOMPARE(ballsIn(path), 1U);
        QVERIFY(!answerOffer(QMessageBox::Discard));
        QVERIFY(window().files().save());
        QTRY_COMPARE_WITH_TIMEOUT(copies(), 0, patience);
    }

    void aCopyIsKeptUntilTheUserDecides() {
        RecoveryCopy().write(withBalls(3), {});
        QVERIFY(answerOffer(QMessageBox::Cancel));
        QCOMPARE(copies(), 1);
        QVERIFY(answerOffer(QMessageBox::Discard));
        QCOMPARE(copies(), 0);
        QCOMPARE(balls(), 0U);
    }

    void recoveredWorkKnowsThatItsFileHasChangedSince() {
        const QString path = writeLevel(1);
        RecoveryCopy().write(withBalls(3), {path, "level.carom", FileWatch::fingerprintOf(path)});
        writeLevel(2);
        QVERIFY(answerOffer(QMessageBox::Open));
        QCOMPARE(balls(), 3U);
        QCOMPARE(window().document().path(), path);
        QVERIFY(window().openScene()->file.wouldOverwriteChange(path));
    }

    void aChangeOnDiskIsOfferedAndItsReloadCanBeUndone() {
        QVERIFY(window().files().open(writeLevel(1)));
        window().document().apply("Add", withBalls(2));
        const auto* reload = window().findChild<QAbstractButton*>("file-notice-reload");
        QVERIFY(!reload->isVisible());
        writeLevel(5);
        QTRY_VERIFY_WITH_TIMEOUT(reload->isVisible(), patience);
        QVERIFY(editor_->press(Qt::Key_F5));
        QCOMPARE(balls(), 5U);
        QVERIFY(!reload->isVisible() && !window().isWindowModified());
        QVERIFY(editor_->press(QKeySequence::Undo));
        QCOMPARE(balls(), 2U);
    }

    void saveAsksEvenWhenDateAndSizeHideTheChange() {
        const QString path = writeLevel(1);
        QVERIFY(window().files().open(path));
        window().document().apply("Add", withBalls(2));
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadWrite));
        const QDateTime date = file.fileTime(QFile::FileModificationTime);
        QVERIFY(file.seek(file.size() - 1) && file.putChar(' ') && file.flush());
        QVERIFY(file.setFileTime(date, QFile::FileModificationTime));
        file.close();

        QVERIFY(editor_->press(QKeySequence::Save, {WindowFixture::click(QMessageBox::Cancel)}));
        QCOMPARE(ballsIn(path), 1U);
        QVERIFY(editor_->press(QKeySequence::Save, {WindowFixture::click(QMessageBox::Yes)}));
        QCOMPARE(ballsIn(path), 2U);
        QVERIFY(editor_->press(QKeySequence::Save));
    }
};

CAROM_TEST(NothingLostTest);
#include "nothing_lost_test.moc"
