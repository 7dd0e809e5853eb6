#include "app/playback/playback.h"

#include <random>

#include <QSignalSpy>
#include <QTest>

#include "app/document/document.h"
#include "tests/app/support/playback_rig.h"
#include "tests/support/registry.h"

using namespace carom;
using test::corridor;
using test::settled;

class PlaybackTest : public QObject {
    Q_OBJECT

    static constexpr Id wallId = 1;

    static void stepTo(Playback& playback, std::int64_t number) {
        for (std::int64_t at = playback.frame().number; at < number; ++at) {
            playback.step();
        }
        QCOMPARE(settled(playback).number, number);
    }

    static Scene withWallMoved(Scene scene, double by) {
        scene.walls.edit(wallId).outline.translate({by, 0});
        return scene;
    }

    static bool areSame(const Frame& a, const Frame& b) {
        return a.time == b.time && a.balls == b.balls && a.recentImpacts == b.recentImpacts &&
               std::ranges::equal(a.trails, b.trails, {}, &Trail::points, &Trail::points);
    }

    /// Allows for the skin around a point.
    static bool isClose(double a, double b) { return std::abs(a - b) < 1e-4; }

private Q_SLOTS:
    void stepsLandOnExactFrames() {
        Document document;
        Scene scene = corridor(1000, 60);
        scene.world.frameRate = 49;
        document.reset(scene);
        Playback playback(document);
        for (int number = 1; number <= 120; ++number) {
            stepTo(playback, number);
            QVERIFY(playback.frame().time == number / 49.0);
        }
    }

    void aTrailPassesThroughAnImpactBetweenFrames() {
        Document document;
        document.reset(corridor(15, 600));
        Playback playback(document);
        stepTo(playback, 2);
        const std::vector<Vec2> points = playback.frame().trails.at(0).points;
        const std::vector<double> expected{0, 10, 15, 10};
        QVERIFY(std::ranges::equal(points, expected, isClose, &Vec2::x));
        QCOMPARE(playback.frame().recentImpacts.size(), 1U);
    }

    void aGhostLastsOnlyAMoment() {
        Document document;
        Scene scene = corridor(15, 600);
        scene.walls.removeIf([](const Wall& wall) { return wall.id != wallId; });
        document.reset(scene);
        Playback playback(document);
        stepTo(playback, 60);
        QVERIFY(playback.frame().recentImpacts.empty());
    }

    void playingMatchesTheEngineAndLeavesTheLevelAlone() {
        Document document;
        const Scene scene = corridor(15, 600);
        document.reset(scene);
        Playback playback(document);
        playback.play();
        QTRY_VERIFY(playback.frame().number >= 10);
        playback.pause();
        settled(playback);
        Simulation straight(scene);
        straight.advanceTo(playback.frame().time);
        QVERIFY(playback.frame().balls == straight.balls());
        QVERIFY(document.scene() == scene);
        QVERIFY(!document.isModified());

        playback.rewind();
        QVERIFY(!playback.frame().started);
        stepTo(playback, 1);
        QVERIFY(isClose(playback.frame().balls.at(0).position.x, 10));
    }

    void aWallDraggedInMidRunActsAtOnce() {
        Document document;
        document.reset(corridor(1000, 600));
        Playback playback(document);
        stepTo(playback, 2);
        Scene dragged = document.scene();
        dragged.walls.edit(wallId).outline.translate({-970, 0});
        document.preview(dragged);
        stepTo(playback, 5);
        // 50 units of way: 30 to the wall and 20 back.
        QVERIFY(isClose(playback.frame().balls.at(0).position.x, 10));
    }

    void aNewFrameRateNeverStepsBackwards() {
        Document document;
        document.reset(corridor(1000, 60));
        Playback playback(document);
        stepTo(playback, 9);
        Scene slower = document.scene();
        slower.world.frameRate = 10;
        document.apply("Rate", slower);
        playback.step();
        QTRY_COMPARE(playback.frame().time, 0.2);
    }

    void anyOrderOfSeeksShowsTheFramesOfSteppingThrough() {
        Document document;
        Scene scene = corridor(50, 437);
        scene.world.gravity = {30, 2};
        document.reset(scene);
        Playback playback(document);
        std::map<std::int64_t, Frame> straight;
        for (int number = 1; number <= 300; ++number) {
            stepTo(playback, number);
            if (number == 100) {
                document.apply("Move", withWallMoved(scene, 20));
            }
            straight[number] = settled(playback);
        }
        std::mt19937 random(1);
        for (int round = 0; round < 150; ++round) {
            const auto number = static_cast<std::int64_t>(1 + random() % 300);
            playback.seek(playback.frames().timeOf(number));
            // The others are overtaken.
            if (round % 3 != 0) {
                QVERIFY2(areSame(settled(playback), straight[number]), qPrintable(QString::number(number)));
            }
        }
    }

    void thePastStaysUntilRewindAndThroughACancelledDrag() {
        Document document;
        const Scene scene = corridor(100, 100);
        document.reset(scene);
        Playback playback(document);
        playback.seek(2);
        document.apply("Move", withWallMoved(scene, 500));
        playback.seek(0.5);
        document.preview(withWallMoved(scene, 7));
        document.cancelPreview();
        QCOMPARE(playback.timeline().editTimes(), std::vector{2.0});
        playback.seek(1.5);
        QVERIFY(isClose(settled(playback).balls.at(0).position.x, 50));
        playback.rewind();
        playback.seek(1.5);
        QVERIFY(isClose(settled(playback).balls.at(0).position.x, 150));
    }

    void aMovedBallStartsANewTrail() {
        Document document;
        Scene scene = corridor(1000, 60);
        document.reset(scene);
        Playback playback(document);
        stepTo(playback, 10);
        scene.balls.edit(scene.balls[0].id).position = {500, 0};
        document.apply("Move", scene);
        stepTo(playback, 12);
        QVERIFY(std::ranges::equal(playback.frame().trails.at(0).points, std::vector{500.0, 501.0, 502.0}, isClose,
                                   &Vec2::x));
    }

    void aDragWhilePlayingLeavesFewEditsAndItsLastStepActs() {
        Document document;
        const Scene scene = corridor(1000, 60);
        document.reset(scene);
        Playback playback(document);
        playback.play();
        QTRY_VERIFY(playback.frame().number > 0);
        QSignalSpy edits(&playback, &Playback::timelineChanged);
        for (int step = 1; step <= 200; ++step) {
            document.preview(withWallMoved(scene, step));
        }
        QTRY_VERIFY(playback.timeline().sceneAt(playback.frame().time) == document.scene());
        QVERIFY(edits.size() < 20);
        QVERIFY(playback.isPlaying());
    }

    void slowMotionShowsTimesBetweenFrames() {
        Document document;
        document.reset(corridor(1000, 60));
        Playback playback(document);
        playback.setSpeed(Playback::leastSpeed);
        std::vector<double> times;
        connect(&playback, &Playback::frameChanged, [&](const Frame& frame) { times.push_back(frame.time); });
        playback.play();
        QTRY_VERIFY(times.size() >= 3);
        QVERIFY(0 < times[0] && times[0] < times[1] && times[1] < times[2]);
        QVERIFY(times[0] != playback.frames().timeOf(playback.frames().nearest(times[0])));
    }

    void anotherSceneStopsTheRun() {
        Document document;
        document.reset(corridor(15, 600));
        Playback playback(document);
        playback.play();
        document.reset({});
        QVERIFY(!playback.isPlaying());
        QVERIFY(!playback.frame().started);
    }

    void aFrameOfBillionsOfImpactsCanBeInterrupted() {
        Document document;
        Scene scene = corridor(0.01, 1e8);
        scene.world.frameRate = 1;
        document.reset(scene);
        Playback playback(document);
        playback.step();
        QTRY_VERIFY(playback.frame().time > 0);
        const double reached = playback.frame().time;
        QTRY_VERIFY(playback.frame().time > reached);
        playback.pause();
        QVERIFY(playback.isSettled());
        QCOMPARE(playback.time(), playback.frame().time);
        QCOMPARE(playback.frame().number, 0);
        QVERIFY(playback.frame().recentImpacts.size() <= TrailRecorder::mostGhosts);
        QVERIFY(playback.frame().trails.at(0).points.size() <= TrailRecorder::mostTrailPoints);
    }
};

CAROM_TEST(PlaybackTest);
#include "playback_test.moc"
