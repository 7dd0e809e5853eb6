#include <QTest>

#include "app/features/plots/plots_panel.h"
#include "app/playback/inspection.h"
#include "tests/app/editor/floor_fixture.h"
#include "tests/app/editor/painted_words.h"
#include "tests/app/support/playback_rig.h"
#include "tests/support/registry.h"

namespace carom::test {

class SelectedBallTest : public QObject {
    Q_OBJECT

    /// Wall 1 and launcher 2, whose balls 3, 4 and so on leave (50, 150) to the right at 100 px/s.
    static Scene range(int count, double interval, Launcher::Trigger trigger = Launcher::Trigger::Timer) {
        Scene scene = sceneOfWalls({chain({{0, 300}, {600, 300}})});
        Launcher launcher;
        launcher.position = {50, 150};
        launcher.speed = {100, 100};
        launcher.count = count;
        launcher.interval = interval;
        launcher.trigger = trigger;
        launcher.ball.radius = 2;
        scene.add(launcher);
        return scene;
    }

    static void goTo(FloorFixture& f, double time) {
        f.window.playback().seek(time);
        settled(f.window.playback());
    }

    static QString words(FloorFixture& f) { return PaintedWords(f.window.canvas()).text(); }

    /// How far a stretch of a level path differs from the background.
    static int inkAt(FloorFixture& f, Vec2 point) {
        CanvasView& view = f.window.canvas();
        view.setGridVisible(false);
        const QImage image =
            view.viewport()->grab({view.toViewport(point).toPoint() - QPoint(5, 3), QSize(10, 7)}).toImage();
        int ink = 0;
        for (int i = 0; i < image.width() * image.height(); ++i) {
            ink += std::abs(qGray(image.pixel(i % image.width(), i / image.width())) -
                            qGray(view.state().theme.background.rgb()));
        }
        return ink;
    }

private Q_SLOTS:
    void itsNumbersShowDuringARun() {
        Scene scene = FloorFixture::scene();
        scene.world.gravity = {0, 100};
        FloorFixture f(scene);
        f.window.document().select(Selection::of(FloorFixture::ball));
        QVERIFY(!words(f).contains("Speed"));
        goTo(f, 0.5);
        // y = 96 + 160 t + 50 t², and the speed is the root of 120² + 210².
        const QString text = words(f);
        QVERIFY2(text.contains("Position (px) 160.00 188.50 Velocity (px/s) 120.00 210.00 Speed (px/s) 241.87"),
                 qPrintable(text));
        f.window.document().select({});
        QVERIFY(!words(f).contains("Speed"));
    }

    void aClickSelectsALaunchedBallAndAllElseDropsIt() {
        FloorFixture f(range(2, 1));
        const Playback& playback = f.window.playback();
        goTo(f, 2);
        f.window.document().select(Selection::of(1));
        f.user.click({150, 150});
        QCOMPARE(playback.launchedBall(), 4);
        QVERIFY(f.window.document().selection().empty());
        goTo(f, 2.5);
        QVERIFY(f.window.canvas().state().isSelected(4) && !f.window.canvas().state().isSelected(3));
        QVERIFY(words(f).contains("Launched ball 4 x y Position (px) 200.00 150.00"));

        const std::vector<std::function<void()>> drops{[&] { f.user.key(Qt::Key_Escape); },
                                                       [&] {
                                                           f.user.click({100, 240});
                                                       },
                                                       [&] {
                                                           f.user.click({100, 300});
                                                       },
                                                       [&] { f.window.document().reset(range(2, 1)); }};
        for (const auto& drop : drops) {
            f.user.click({300, 150});
            QCOMPARE(playback.launchedBall(), 3);
            drop();
            QCOMPARE(playback.launchedBall(), 0);
            QVERIFY(!words(f).contains("Launched"));
        }
    }

    void itStaysSelectedThroughARewindAndANewId() {
        FloorFixture f(range(2, 1));
        goTo(f, 2);
        f.user.click({150, 150});
        f.window.playback().rewind();
        Scene scene = f.window.document().scene();
        scene.add(Wall(scene.walls[0]));
        f.window.document().apply("Add", scene);
        goTo(f, 2);
        QCOMPARE(f.window.playback().launchedBall(), 5);
        QVERIFY(words(f).contains("Launched ball 5 x y Position (px) 150.00 150.00"));
    }

    void aClickOnItDoesNotInspectTheGhostBeneath() {
        Scene scene = range(1, 0);
        scene.walls.edit(1).outline = chain({{152, 0}, {152, 300}});
        FloorFixture f(scene);
        goTo(f, 1.02);
        f.user.click({148, 150});
        QCoreApplication::processEvents();
        QCOMPARE(f.window.playback().launchedBall(), 3);
        QVERIFY(!f.window.inspection().isOpen());
    }

    void thePlotsFollowIt() {
        FloorFixture f(range(2, 1));
        const auto launchTime = [&] {
            const auto& points = f.window.findChild<PlotView*>()->readings().points;
            return points.empty() ? -1 : std::lround(points.front().time);
        };
        QVERIFY(f.fixture.press(Qt::CTRL | Qt::SHIFT | Qt::Key_L));
        goTo(f, 2);
        QTRY_COMPARE(launchTime(), 0);
        f.user.click({150, 150});
        QTRY_COMPARE(launchTime(), 1);
    }

    void inACrowdThePathFollowsIt() {
        FloorFixture f(range(30, 0.1));
        goTo(f, 3);
        QVERIFY(f.path.needsSelection());
        f.user.click({340, 150});
        QTRY_VERIFY(f.path.isSettled());
        QCOMPARE(f.path.paths().balls.size(), 1U);
        QCOMPARE(f.path.paths().balls[0].ball, 4);
    }

    void itsPathIsStrongAndTheOthersFaint() {
        Scene scene;
        for (const double y : {100.0, 200.0}) {
            Ball ball;
            ball.position = {50, y};
            ball.velocity = {100, 0};
            scene.add(ball);
        }
        FloorFixture f(scene);
        const int unselected = inkAt(f, {150, 200});
        f.user.click({50, 100});
        const int faint = inkAt(f, {150, 200});
        QVERIFY(0 < faint && faint < unselected);
        QVERIFY(inkAt(f, {150, 100}) > 2 * unselected);
    }

    void ballsThatComeOneAtATimeHaveStrongPaths() {
        const auto inkWith = [](double interval) {
            Scene scene = range(2, interval);
            Zone drain;
            drain.kind = Zone::Kind::Drain;
            drain.outline = Outline::ring({250, 150}, 20);
            scene.add(drain);
            FloorFixture f(scene);
            return inkAt(f, {150, 150});
        };
        // A ball takes 1.8 s to the drain.
        QVERIFY(2 * inkWith(2) > 3 * inkWith(1));
    }

    void severalSelectedBallsHaveNoCard() {
        Scene scene = FloorFixture::scene();
        Ball other;
        other.position = {400, 50};
        scene.add(other);
        FloorFixture f(scene);
        f.window.document().select(Selection({FloorFixture::ball, scene.balls[1].id}));
        goTo(f, 0.5);
        QVERIFY(!words(f).contains("Speed"));
    }

    void aLauncherThatWaitsShowsWhatTheKeyWouldDo() {
        FloorFixture f(range(2, 0, Launcher::Trigger::Control));
        for (const double time : {0.0, 1.5}) {
            goTo(f, time);
            QTRY_VERIFY(f.path.isSettled());
            QVERIFY(f.path.paths().balls.empty() && f.window.playback().frame().balls.empty());
            QCOMPARE(f.path.paths().waiting.balls.size(), 1U);
            const PathPoint last = f.path.paths().waiting.balls[0].points.back();
            QCOMPARE(last.time, time + LivePath::defaultSeconds);
            QCOMPARE(last.position.x, 50 + 100 * LivePath::defaultSeconds);
            QVERIFY(inkAt(f, {200, 150}) > 0);
        }
        // Neither before a recorded press, nor while its ball flies.
        f.window.playback().setTake(std::vector<Input>{{.time = 2, .control = Control::Launch, .down = true}});
        for (const double time : {1.5, 3.0}) {
            goTo(f, time);
            QTRY_VERIFY(f.path.isSettled());
            QCOMPARE(f.path.paths().balls.size(), 1U);
            QVERIFY(f.path.paths().waiting.balls.empty());
        }
    }
};

CAROM_TEST(SelectedBallTest);

}  // namespace carom::test

#include "selected_ball_test.moc"
