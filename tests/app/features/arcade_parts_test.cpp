#include <QTest>

#include "app/document/examples.h"
#include "app/features/parts/part.h"
#include "core/io/scene_file.h"
#include "tests/support/closeness.h"
#include "tests/support/logged_run.h"
#include "tests/support/registry.h"
#include "tests/support/scene_builder.h"

namespace carom::test {

/// What the parts for minigolf, breakout and pachinko do to a ball once they are placed. Lengths and speeds are those
/// of their files, and grow with the ball, as gravity does.
class ArcadePartsTest : public QObject {
    Q_OBJECT

    double size_ = 1;

    /// The ball has the id 1.
    Scene level(const std::string& name, Vec2 position, Vec2 velocity = {}, double gravity = 0) const {
        Scene scene = newScene();
        scene.world.gravity = {0, size_ * gravity};
        scene.add(ball(size_ * position, size_ * velocity, size_ * 8));
        const Part part = Part::of(loadScene(CAROM_SOURCE_DIR "/resources/parts/" + name + ".carom").scene, "Part");
        const Affine atOrigin;
        return withPart(scene, part, {&atOrigin, 1}).value().scene;
    }

    Vec2 placeOf(const Simulation& run) const { return run.ball(1).value().position / size_; }

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<double>("size");
        QTest::newRow("as drawn") << 1.0;
        QTest::newRow("larger") << 3.0;
    }

    void init() {
        QFETCH_GLOBAL(double, size);
        size_ = size;
    }

    void eitherPortalLeadsToTheOther() {
        for (const double x : {-60, 60}) {
            // The ball meets the rim after 0.3 s.
            Simulation run(level("portals", {x, -50}, {0, 100}));
            run.advanceTo(1);
            VERIFY_CLOSE(placeOf(run), (Vec2{-x, 70}), 1e-4);
        }
    }

    void theMagnetLiftsABallAgainstGravityAndKeepsIt() {
        // It pulls twice as hard as gravity, and the ball touches the core 18 from its centre.
        const Scene scene = level("magnet", {0, 58}, {}, 500);
        VERIFY_CLOSE(impactsUntil(scene, 1).at(0).time, std::sqrt(2 * 40 / 500.0), 1e-4);
        Simulation run(scene);
        run.advanceTo(3);
        VERIFY_CLOSE(placeOf(run), (Vec2{0, 18}), 1e-3);
    }

    void theConveyorCarriesABallAtItsOwnSpeed() {
        Simulation run(level("conveyor", {-75, -21}, {}, 700));
        run.advanceTo(1);
        VERIFY_CLOSE(run.ball(1).value().velocity / size_, (Vec2{150, 0}), 0.1);
    }

    void waterCostsAPuttAndGivesTheBallBack() {
        Simulation run(level("water", {-200, 0}, {100, 0}));
        run.advanceTo(0.5);
        run.apply({.ball = 1, .velocity = {size_ * 400, 0}});
        run.advanceTo(1);
        QVERIFY(run.ball(1).value().held);
        run.advanceTo(2);
        VERIFY_CLOSE(placeOf(run), (Vec2{-150, 0}), 1e-9);
        QVERIFY(run.ball(1).value().resting && !run.ball(1).value().held);
        QCOMPARE(run.counter(Counter::putts), 2);
    }

    void theCupTakesOnlyASlowBallAndWins() {
        for (const auto& [speed, outcome] : {std::pair{230.0, Outcome::Won}, {250.0, Outcome::Playing}}) {
            Simulation run(level("cup", {-100, 0}, {speed, 0}));
            run.advanceTo(1);
            QVERIFY(run.outcome() == outcome);
        }
    }

    void sandStopsABall() {
        Simulation run(level("sand", {-30, 0}, {300, 0}));
        run.advanceTo(1);
        VERIFY_CLOSE(placeOf(run), (Vec2{-30 + 300.0 * 300 / (2 * 900), 0}), 1e-6);
    }

    void theSlopeSendsBackABallThatIsTooSlowForIt() {
        // It is 120 long, and pulls with 400.
        for (const auto& [speed, after] : {std::pair{300.0, -300.0}, {320.0, std::sqrt(320 * 320 - 2 * 400 * 120.0)}}) {
            Simulation run(level("slope", {-100, 0}, {speed, 0}));
            run.advanceTo(3);
            VERIFY_CLOSE(run.ball(1).value().velocity / size_, (Vec2{after, 0}), 1e-4);
        }
    }

    void theWindmillLetsOnlyATimedPuttThrough() {
        // Its sails stand across the lane after 3 s, and along it after 1.5 s.
        for (const auto& [arrival, passes] : {std::pair{1.5, true}, {3.0, false}}) {
            for (const double y : {-58, -40, 40, 58}) {
                const Scene scene = level("windmill", {-600 * arrival, y}, {600, 0});
                QCOMPARE(impactsUntil(scene, arrival + 0.5).empty(), passes);
            }
        }
    }

    void thePaddleCarriesTheBallUntilItIsServed() {
        Scene scene = level("serve", {});
        scene.balls.removeIf([](const Ball&) { return true; });
        Simulation run(scene);
        run.apply({.control = Control::Right, .down = true});
        run.advanceTo(1);
        VERIFY_CLOSE(run.balls().at(0).position / size_, (Vec2{160, -24}), 1e-6);
        run.apply({.control = Control::Launch, .down = true});
        run.advanceTo(1.5);
        VERIFY_CLOSE(run.balls().at(0).position / size_, (Vec2{160 + 60, -24 - 160}), 1e-6);
    }

    void eachMissedBallCostsOneOfThreeLives() {
        Scene scene = level("serve", {});
        scene.balls.removeIf([](const Ball&) { return true; });
        // It sends a ball that is served from the left end down in the middle.
        scene.add(segment(size_ * Vec2{-300, -240}, size_ * Vec2{300, -240}));
        Simulation run(scene);
        // A ball waits 3 s for its serve and flies for 1.4 s, and the next comes 0.5 s later.
        for (const int lost : {1, 2, 3}) {
            run.advanceTo(4.9 * lost - 1);
            QVERIFY(run.counter("lives") == 4 - lost && run.outcome() == Outcome::Playing);
            run.advanceTo(4.9 * lost);
            QCOMPARE(run.counter("lives"), 3 - lost);
        }
        QVERIFY(run.outcome() == Outcome::Lost);
    }

    void theBonusBrickFreesOneBall() {
        Simulation run(level("bonus-brick", {0, 50}, {0, -300}));
        run.advanceTo(0.1);
        QCOMPARE(run.ballCount(), 1U);
        run.advanceTo(5);
        QCOMPARE(run.game().brokenWalls.size(), 1U);
        QCOMPARE(run.ballCount(), 2U);
        QCOMPARE(run.balls()[1].radius, size_ * 8);
    }

    void theCannonFiresWhereItIsAimed() {
        for (const double degrees : {10, 100, 170}) {
            const Scene scene = level("cannon", {0, -500});
            Simulation run(scene);
            run.apply({.launcher = scene.launchers[0].id, .angle = degrees});
            run.apply({.control = Control::Launch, .down = true});
            run.advanceTo(1);
            VERIFY_CLOSE(run.balls().at(1).position / size_, 400 * portable::direction(degrees), 1e-6);
        }
    }

    void theBucketCatchesOnlyWhereItHasGotTo() {
        // The fall of 1,000 takes 2 s, in which the bucket travels 200.
        for (const auto& [x, score] : {std::pair{0.0, 0.0}, {200.0, 500.0}}) {
            LoggedRun run(level("bucket", {x, -1000}, {}, 500));
            run.advanceTo(3);
            QCOMPARE(run.game().score, score);
            QCOMPARE(run.fates().empty(), score == 0);
        }
    }
};

CAROM_TEST(ArcadePartsTest);

}  // namespace carom::test

#include "arcade_parts_test.moc"
