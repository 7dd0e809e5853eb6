#include "app/playback/playback.h"

#include <QTest>

#include "app/document/document.h"
#include "tests/support/registry.h"

using namespace carom;

class PlaybackTest : public QObject {
    Q_OBJECT

    static constexpr Id wallId = 1;

    /// A point at the origin flies right, between walls at x = `gap` and x = -`gap`.
    static Scene corridor(double gap, double speed) {
        Scene scene;
        scene.world.maxSpeed = 1e8;
        for (const double x : {gap, -gap}) {
            Wall wall;
            wall.outline.nodes = {{{x, -100}}, {{x, 100}}};
            scene.add(wall);
        }
        Ball ball;
        ball.velocity = {speed, 0};
        scene.add(ball);
        return scene;
    }

    static void stepTo(Playback& playback, std::int64_t number) {
        for (std::int64_t at = playback.frame().number; at < number; ++at) {
            playback.step();
        }
        QTRY_COMPARE(playback.frame().number, number);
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
        const double reached = playback.frame().time;
        QTRY_VERIFY(playback.frame().time > reached);
        playback.pause();
        QCOMPARE(playback.frame().number, 0);
        QVERIFY(playback.frame().recentImpacts.size() <= TrailRecorder::mostGhosts);
        QVERIFY(playback.frame().trails.at(0).points.size() <= TrailRecorder::mostTrailPoints);
    }
};

CAROM_TEST(PlaybackTest);
#include "playback_test.moc"
