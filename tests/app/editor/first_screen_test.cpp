#include "app/features/help/first_screen.h"

#include <QAbstractButton>
#include <QDropEvent>
#include <QMimeData>
#include <QScrollBar>
#include <QTest>
#include <QWindow>

#include "app/document/examples.h"
#include "app/document/recent_files.h"
#include "app/features/features.h"
#include "app/shell/shell.h"
#include "tests/app/editor/window_fixture.h"
#include "tests/support/registry.h"

namespace carom::test {

class FirstScreenTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowFixture> editor_;

    MainWindow& window() const { return editor_->window(); }
    FirstScreen& screen() const { return *window().findChild<FirstScreen*>(); }
    QAbstractButton* tile(const QString& id) const { return screen().findChild<QAbstractButton*>(id + "-tile"); }
    bool callBack() const { return editor_->press(Qt::ALT | Qt::Key_Home) && screen().isVisible(); }

    QString writeRedDisc(const QString& name) const {
        return editor_->write(name,
                              R"({"format": "carom", "version": 1, "materials": {"red": {"color": "#ff0000"}},)"
                              R"( "walls": [{"center": [0, 0], "radius": 50, "thickness": 40, "material": "red"}]})");
    }

    static bool showsRed(QWidget& widget) {
        const QImage image = widget.grab().toImage();
        for (int x = 0; x < image.width(); ++x) {
            if (const QColor color = image.pixelColor(x, image.height() / 3); color.red() > color.green() + 80) {
                return true;
            }
        }
        return false;
    }

private Q_SLOTS:
    void init() { editor_ = std::make_unique<WindowFixture>(); }
    void cleanup() { editor_.reset(); }

    void itGivesWayToAToolEscAndAnExample() {
        for (const Qt::Key key : {Qt::Key_R, Qt::Key_S, Qt::Key_Escape}) {
            QVERIFY(callBack());
            QCOMPARE(screen().geometry(), window().canvas().rect());
            QVERIFY(editor_->press(key));
            QVERIFY(!screen().isVisible() && window().canvas().hasFocus());
        }
        QVERIFY(callBack());
        QTest::mouseClick(tile("example-loop"), Qt::LeftButton);
        QVERIFY(!screen().isVisible());
        QCOMPARE(window().document().scene().walls.size(), loadExample("loop").scene.walls.size());

        // A cancelled dialog is no choice, and the level under the screen stays.
        QVERIFY(callBack());
        QVERIFY(editor_->press(QKeySequence::Open, {[](QWidget& dialog) { dialog.close(); }}));
        QVERIFY(screen().isVisible());
        QCOMPARE(window().document().displayName(), "Loop-the-Loop");
    }

    void itGivesWayToADroppedFile() {
        QVERIFY(callBack());
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(writeRedDisc("dropped.carom"))});
        const QPoint at = screen().mapTo(&window(), screen().rect().center());
        QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(window().windowHandle(), &enter);
        QCoreApplication::sendEvent(window().windowHandle(), &drop);
        QTRY_COMPARE(window().document().displayName(), "dropped.carom");
        QVERIFY(!screen().isVisible());
    }

    void theKeysReachEveryShelf() {
        window().canvas().setFixedSize(700, 400);
        recent_files::add(writeRedDisc("R&D.carom"));
        QVERIFY(callBack());
        QCoreApplication::processEvents();
        QVERIFY(editor_->press(Qt::Key_Down));
        QVERIFY(tile("recent")->hasFocus() && tile("recent")->shortcut().isEmpty());
        QVERIFY(editor_->press(Qt::Key_Return));
        QCOMPARE(window().document().displayName(), "R&D.carom");

        QVERIFY(callBack());
        QCoreApplication::processEvents();
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Right, Qt::Key_Space}) {
            QVERIFY(editor_->press(key));
        }
        QCOMPARE(window().document().displayName(), examples().at(1).title);
        QVERIFY(!window().playback().isPlaying());
    }

    void badRecentFilesSayWhatIsWrong() {
        recent_files::add(editor_->path("gone.carom"));
        // NOLINTNEXTLINE(modernize-raw-string-literal): moc stumbles over a raw string with an odd number of quotes.
        recent_files::add(editor_->write("cut.carom", "{\"format\": \"car"));
        recent_files::add(editor_->write("huge.carom", QByteArray(3 << 20, '[')));
        recent_files::add(writeRedDisc("good.carom"));
        QVERIFY(callBack());
        const auto tiles = screen().findChildren<QAbstractButton*>("recent-tile");
        QCOMPARE(tiles.size(), 4);
        // No file is read before the screen shows.
        QVERIFY(!showsRed(*tiles[0]) && tiles[3]->accessibleDescription().isEmpty());
        QTRY_COMPARE(tiles[3]->accessibleDescription(), "Not found");
        QCOMPARE(tiles[2]->accessibleDescription(), "Cannot be read");
        QCOMPARE(tiles[1]->accessibleDescription(), "Large level");
        QVERIFY(showsRed(*tiles[0]));
        tiles[2]->click();
        QVERIFY(editor_->takeMessage().contains("cut.carom: line 1"));
        QVERIFY(screen().isVisible());
    }

    void itFitsSmallAndLargeCanvases() {
        recent_files::add(writeRedDisc("good.carom"));
        QVERIFY(callBack());
        for (const QSize size : {QSize(600, 380), QSize(2200, 1300)}) {
            window().canvas().setFixedSize(size);
            QCoreApplication::processEvents();
            const QRect room = screen().viewport()->rect();
            QCOMPARE(screen().size(), size);
            for (const QAbstractButton* button : screen().findChildren<QAbstractButton*>()) {
                QVERIFY(button->isVisible() && button->x() >= 0 && button->geometry().right() <= room.right());
            }
            QVERIFY(room.contains(tile("example-one-wall")->geometry()));
        }
        QTRY_COMPARE(screen().verticalScrollBar()->maximum(), 0);
    }

    void itOffersTheStartersAndTheLessonThatExist() {
        Features features = allFeatures();
        features.push_back([](Shell& shell) {
            for (const char* id : {"new-pool", "learn"}) {
                if (!shell.command(id)) {
                    addCommand(shell.menu(Menu::File, 500), id, id);
                }
            }
        });
        MainWindow other(features);
        other.show();
        auto* first = other.findChild<FirstScreen*>();
        first->present();
        QVERIFY(first->findChild<QWidget*>("new-pool-tile") && !first->findChild<QWidget*>("file-new-tile"));
        first->findChild<QAbstractButton*>("learn-button")->click();
        // The lesson has a window of its own, and leaves this one as it is.
        QVERIFY(!first->isHidden());
    }

    void itOutlastsAChangeOfLanguage() {
        QVERIFY(callBack());
        MainWindow remade(allFeatures(), window().openScene());
        remade.show();
        QTRY_VERIFY(remade.findChild<FirstScreen*>()->isVisible());
    }
};

CAROM_TEST(FirstScreenTest);

}  // namespace carom::test

#include "first_screen_test.moc"
