#include "app/playback/live_path.h"

#include <array>

#include <QDoubleSpinBox>
#include <QSignalSpy>
#include <QTest>

#include "app/canvas/live_path_layer.h"
#include "app/features/features.h"
#include "app/playback/playback.h"
#include "tests/app/editor/floor_fixture.h"
#include "tests/support/registry.h"

namespace carom::test {

class LivePathTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void equalsPlaybackBitForBitAfterADrag() {
        Scene scene = FloorFixture::scene();
        scene.world.gravity = {0, 300};
        FloorFixture f(scene);
        f.user.drag({500, 300}, {500, 330});
        QTRY_VERIFY(f.path.isSettled());
        const BallPath preview = f.path.paths().balls.at(0);
        QCOMPARE(preview.impacts.at(0).position.y, 330 - FloorFixture::radius);

        Playback& playback = f.window.playback();
        for (std::size_t i = 1; i < preview.points.size(); i += 37) {
            const PathPoint& point = preview.points[i];
            playback.seek(point.time);
            QTRY_VERIFY_WITH_TIMEOUT(playback.isSettled(), 5000);
            QVERIFY(playback.frame().balls.at(0).position == point.position);
        }
    }

    void followsADragOverAGhost() {
        FloorFixture f;
        const BallPath before = f.path.paths().balls.at(0);
        f.user.press({500, 300});
        f.user.move({500, 340});
        QTRY_VERIFY(f.path.isSettled());
        QCOMPARE(f.path.paths().balls.at(0).impacts.at(0).time, 240.0 / 160);
        QVERIFY(f.path.ghost() && f.path.ghost()->balls.at(0).points == before.points);
        f.user.release({500, 340});
        QVERIFY(!f.path.ghost());
    }

    void aVeryLongPathIsAHairline() {
        const auto inkAcrossPath = [](double speed) {
            Scene scene = sceneOfWalls({chain({{50, 0}, {50, 300}}), chain({{450, 0}, {450, 300}})});
            Ball ball;
            ball.position = {400, 155.5};
            ball.velocity = {speed, 0};
            scene.add(ball);
            const FloorFixture f(scene);
            const QImage image = f.window.canvas().viewport()->grab().toImage();
            const QPoint at = f.window.canvas().toViewport({155, 155}).toPoint();
            return std::ranges::count_if(std::array{-2, -1, 0, 1, 2}, [&](int offset) {
                return image.pixelColor(at + QPoint(0, offset)).hsvSaturation() > 20;
            });
        };
        QVERIFY(inkAcrossPath(50'000) > 0);
        QVERIFY(inkAcrossPath(50'000) < inkAcrossPath(500));
    }

    void steadyMovesDoNotStarveIt() {
        FloorFixture f;
        f.path.setSeconds(50);
        const QSignalSpy ready(&f.path, &LivePath::pathReady);
        f.user.press({500, 300});
        for (int move = 0; move < 20'000 && ready.size() < 3; ++move) {
            f.user.move({500, move % 2 == 0 ? 340.0 : 360.0});
            QCoreApplication::processEvents();
        }
        QVERIFY(ready.size() >= 3);
        QVERIFY(f.path.ghost());
        QCOMPARE(f.path.ghost()->balls.at(0).impacts.at(0).position.y, 300 - FloorFixture::radius);
    }

    void aCrowdShowsTheSelectedEvenWhileAWallIsHeld() {
        Scene scene = FloorFixture::scene();
        for (std::size_t i = 0; i < LivePath::mostBalls; ++i) {
            Ball ball;
            ball.position = {400 + 5.0 * static_cast<double>(i), 50};
            scene.add(ball);
        }
        FloorFixture f(scene);
        QVERIFY(f.path.needsSelection() && f.path.paths().balls.empty());
        f.user.click({100, 96});
        f.user.drag({500, 300}, {500, 340});
        QTRY_VERIFY(f.path.isSettled());
        QCOMPARE(f.path.paths().balls.size(), 1U);
        QCOMPARE(f.path.paths().balls[0].ball, FloorFixture::ball);
    }

    void aFloodEndsItEarlyAndSaysSo() {
        Scene scene = FloorFixture::scene();
        Wall lid;
        lid.outline = chain({{0, 291.9}, {600, 291.9}});
        scene.add(lid);
        scene.balls.edit(FloorFixture::ball).position = {100, 295.95};
        const FloorFixture f(scene);
        QVERIFY(f.path.endsEarly());
        QVERIFY(LivePathLayer(f.path).notice().contains("ends after 1.2 s"));
    }

    void remembersItsSwitchAndLength() {
        FloorFixture f;
        f.window.findChild<QDoubleSpinBox*>("live-path-seconds")->setValue(2.5);
        QTRY_COMPARE(f.path.paths().end, 2.5);
        QVERIFY(f.fixture.press(Qt::Key_L));
        QVERIFY(f.path.paths().balls.empty());
        const MainWindow next(allFeatures());
        QCOMPARE(next.findChild<LivePath*>()->seconds(), 2.5);
        QVERIFY(!next.findChild<LivePath*>()->isEnabled());
    }
};

CAROM_TEST(LivePathTest);

}  // namespace carom::test

#include "live_path_test.moc"
