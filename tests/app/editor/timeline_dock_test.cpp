#include <QApplication>
#include <QLabel>
#include <QScrollBar>
#include <QStatusBar>
#include <QTableView>

#include "app/canvas/canvas_layer.h"
#include "app/canvas/canvas_view.h"
#include "app/document/document.h"
#include "app/features/plots/plots_panel.h"
#include "app/features/timeline/scrubber.h"
#include "tests/app/editor/window_fixture.h"
#include "tests/app/support/playback_rig.h"
#include "tests/support/registry.h"

using namespace carom;

/// The ball hits the right wall at 0.51 s, the left at 1.53 s, the right at 2.55 s and so on.
class TimelineDockTest : public QObject {
    Q_OBJECT

    static constexpr Id rightWall = 1;
    static constexpr Id leftWall = 2;

    Playback& playback() { return editor_->window().playback(); }
    Document& document() { return editor_->window().document(); }
    Scrubber& scrubber() { return *editor_->window().findChild<Scrubber*>(); }
    QPoint pixelOf(double time) { return {qRound(scrubber().xOf(time)), 10}; }
    double ballX() { return test::settled(playback()).balls.at(0).position.x; }
    /// Allows for the skin around a point.
    bool isAt(double time) { return std::abs(test::settled(playback()).time - time) < 1e-5; }

    void drag(double from, double to, Qt::KeyboardModifiers modifiers = {}) {
        QTest::mousePress(&scrubber(), Qt::LeftButton, modifiers, pixelOf(from));
        QTest::mouseMove(&scrubber(), pixelOf(to));
        QTest::mouseRelease(&scrubber(), Qt::LeftButton, modifiers, pixelOf(to));
    }

    void typeFrame(const QString& number) {
        editor_->press(Qt::CTRL | Qt::Key_J);
        QTest::keyClicks(QApplication::focusWidget(), number);
        editor_->press(Qt::Key_Return);
    }

    std::unique_ptr<test::WindowFixture> editor_;

private Q_SLOTS:
    void init() {
        editor_ = std::make_unique<test::WindowFixture>();
        document().reset(test::corridor(51, 100));
    }

    void cleanup() { editor_.reset(); }

    void scrubbingTypingAndSteppingShowTheEnginesBits() {
        const auto matchesEngine = [&] {
            Simulation straight(document().scene());
            straight.advanceTo(playback().time());
            return test::settled(playback()).balls == straight.balls();
        };
        drag(8, 3);
        QVERIFY(std::abs(playback().time() - 3) < 0.05);
        QVERIFY(matchesEngine());
        typeFrame("6000");
        QCOMPARE(test::settled(playback()).number, 6000);
        QVERIFY(playback().viewFrom() < 100 && playback().viewTo() > 100);
        editor_->press(Qt::Key_Comma);
        QCOMPARE(test::settled(playback()).number, 5999);
        QVERIFY(matchesEngine());
    }

    void stepsFromImpactToImpactAndSaysWhenThereIsNone() {
        editor_->press(Qt::SHIFT | Qt::Key_Period);
        editor_->press(Qt::SHIFT | Qt::Key_Period);
        QVERIFY(isAt(1.53));
        QCOMPARE(playback().current<Impact>().value().other, leftWall);
        editor_->press(Qt::SHIFT | Qt::Key_Comma);
        QVERIFY(isAt(0.51));
        editor_->press(Qt::SHIFT | Qt::Key_Comma);
        QVERIFY(isAt(0.51));
        QCOMPARE(editor_->window().statusBar()->currentMessage(), "No earlier impact");

        Scene scene = document().scene();
        Ball still;
        still.position = {0, 500};
        const Id id = scene.add(still);
        document().apply("Add", scene, Selection::of(id));
        editor_->press(Qt::SHIFT | Qt::Key_Period);
        QVERIFY(isAt(0.51));
        QVERIFY(editor_->window().statusBar()->currentMessage().startsWith("No impact"));
    }

    void aBreakpointPausesAtEachHitOfItsWall() {
        document().select(Selection::of(leftWall));
        editor_->press(Qt::Key_F9);
        for (int press = 0; press < 9; ++press) {
            editor_->press(Qt::CTRL | Qt::Key_Period);
        }
        QCOMPARE(playback().speed(), 16);
        for (const double time : {1.53, 3.57, 5.61}) {
            editor_->press(Qt::Key_Space);
            QTRY_VERIFY(!playback().isPlaying());
            QVERIFY(isAt(time));
            QVERIFY(playback().current<Impact>().value().time == playback().frame().time);
        }
        QVERIFY(!document().isModified());
        editor_->press(Qt::Key_F9);
        QVERIFY(playback().breakpoints().empty());
    }

    void playingStaysWithinTheLoop() {
        drag(3, 2, Qt::ShiftModifier);
        QVERIFY(std::abs(playback().loop().value().length() - 1) < 0.05);
        typeFrame("60");
        editor_->press(Qt::Key_BracketLeft);
        typeFrame("66");
        editor_->press(Qt::Key_BracketRight);
        test::settled(playback());
        std::vector<double> times;
        const QObject listening;
        connect(&playback(), &Playback::frameChanged, &listening,
                [&](const Frame& frame) { times.push_back(frame.time); });
        editor_->press(Qt::Key_Space);
        QTRY_VERIFY(std::ranges::count(times, 1.1) >= 2);
        QVERIFY(std::ranges::min(times) == 1 && std::ranges::max(times) == 1.1);
        editor_->press(Qt::CTRL | Qt::Key_L);
        QTRY_VERIFY(playback().frame().time > 1.1);
    }

    void beforeAnEditThePastAndItsWallsShow() {
        CanvasView& canvas = editor_->window().canvas();
        // A strip, because the old wall is dashed.
        const auto stripOfOldWall = [&] {
            const QPoint pixel = canvas.state().camera.toPixel({51, 40}).toPoint();
            return canvas.viewport()->grab(QRect(pixel, QSize(1, 16))).toImage();
        };
        typeFrame("60");
        Scene scene = document().scene();
        scene.walls.edit(rightWall).outline.translate({40, 0});
        document().apply("Move", scene);
        typeFrame("168");
        QVERIFY(std::abs(ballX() - 76) < 1e-3);
        const QImage bare = stripOfOldWall();
        typeFrame("42");
        QVERIFY(std::abs(ballX() - 32) < 1e-3);
        QVERIFY(stripOfOldWall() != bare);
        editor_->press(Qt::Key_Home);
        typeFrame("42");
        QVERIFY(std::abs(ballX() - 70) < 1e-3);
    }

    void marksAreThoseOfTheRangeInView() {
        const auto marksIn = [&](TimeRange range) {
            const EventMarks& marks = scrubber().marks();
            return marks.range == range ? std::ssize(marks.impacts) : -1;
        };
        QTRY_COMPARE(marksIn({0, 10}), 10);
        editor_->press(Qt::CTRL | Qt::Key_BracketRight);
        QTRY_COMPARE(marksIn({0, 5}), 5);
    }

    void clickingAMarkGoesToItsImpactAndDraggingFromItScrubs() {
        QTRY_COMPARE(std::ssize(scrubber().marks().impacts), 10);
        const QPoint amongMarks(2, scrubber().height() - 14);
        QTest::mouseClick(&scrubber(), Qt::LeftButton, {}, pixelOf(3.57) + amongMarks);
        QTRY_VERIFY(playback().current<Impact>().has_value());
        QVERIFY(isAt(3.57));
        QCOMPARE(playback().current<Impact>().value().other, leftWall);

        QTest::mousePress(&scrubber(), Qt::LeftButton, {}, pixelOf(0.51) + amongMarks);
        QTest::mouseMove(&scrubber(), pixelOf(2));
        QTest::mouseRelease(&scrubber(), Qt::LeftButton, {}, pixelOf(2));
        QVERIFY(std::abs(test::settled(playback()).time - 2) < 0.05);
        QVERIFY(!playback().current<Impact>());
    }

    void thePlotsTakeNoHeightFromTheCanvasAndGiveNoneToTheScrubber() {
        QCoreApplication::processEvents();
        const int canvas = editor_->window().canvas().height();
        const QSize ruler = scrubber().size();
        editor_->press(Qt::CTRL | Qt::SHIFT | Qt::Key_L);
        editor_->press(Qt::CTRL | Qt::SHIFT | Qt::Key_M);
        QCoreApplication::processEvents();
        QCOMPARE(editor_->window().canvas().height(), canvas);
        QCOMPARE(scrubber().size(), ruler);
    }

    void theTableFitsBesideTheSideDocksOnASmallScreen() {
        editor_->window().resize(1280, 720);
        editor_->press(Qt::CTRL | Qt::SHIFT | Qt::Key_M);
        const auto* table = editor_->window().findChild<QWidget*>("impacts")->findChild<QTableView*>();
        QTRY_COMPARE(table->model()->rowCount(), 10);
        QTRY_COMPARE(table->horizontalScrollBar()->maximum(), 0);
    }

    void scrubbingInAPlotPausesToo() {
        editor_->press(Qt::CTRL | Qt::SHIFT | Qt::Key_L);
        editor_->press(Qt::Key_Space);
        QVERIFY(playback().isPlaying());
        QTest::mouseClick(editor_->window().findChild<PlotView*>(), Qt::LeftButton);
        QVERIFY(!playback().isPlaying());
    }

    void aFloodShowsItsProgressAndCanBePausedAndClosed() {
        document().reset(test::corridor(0.01, 1e8));
        editor_->press(Qt::Key_Space);
        QTRY_VERIFY(editor_->window().findChild<QLabel*>("clock-caption")->text().contains("computing"));
        const double reached = playback().frame().time;
        QTRY_VERIFY(playback().frame().time > reached);
        editor_->press(Qt::Key_Space);
        QVERIFY(!playback().isPlaying() && playback().isSettled());
        QVERIFY(playback().time() == playback().frame().time);
        typeFrame("1000");
        QVERIFY(editor_->window().close());
    }
};

CAROM_TEST(TimelineDockTest);
#include "timeline_dock_test.moc"
