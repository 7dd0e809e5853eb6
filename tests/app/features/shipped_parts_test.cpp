#include <QTest>

#include "app/document/examples.h"
#include "app/features/parts/part_library.h"
#include "core/analysis/level_check.h"
#include "core/io/scene_file.h"
#include "core/scene/groups.h"
#include "core/scene/transform.h"
#include "core/scene/validation.h"
#include "tests/app/features/three_figures.h"
#include "tests/support/logged_run.h"
#include "tests/support/registry.h"
#include "tests/support/scene_builder.h"

namespace carom::test {

/// Each part does its job in a new level, for a ball of any size. Places are in radii of the ball.
class ShippedPartsTest : public QObject {
    Q_OBJECT

    double r_ = 0;
    /// The speed that lifts the ball by half its radius.
    double pace_ = 0;

    static Part named(const QString& name) {
        const std::vector<Part> parts = shippedParts();
        return *std::ranges::find(parts, "add-" + name, &Part::id);
    }

    static Scene with(const Scene& level, const Part& part) {
        const Affine atOrigin;
        return withPart(level, part, {&atOrigin, 1}).value().scene;
    }

    /// The ball has the id 1.
    Scene level(const QString& part, Vec2 position, Vec2 velocity = {}, double gravity = 980) const {
        Scene scene = newScene();
        scene.world.gravity = {0, gravity};
        scene.world.open = true;
        Ball ball;
        ball.radius = r_;
        ball.position = r_ * position;
        ball.velocity = pace_ * velocity;
        scene.add(ball);
        return with(scene, named(part));
    }

    static std::vector<Impact> impactsOf(const Scene& scene, double seconds) {
        std::vector<Impact> impacts;
        Simulation(scene).advanceTo(seconds, [&](const Impact& impact) { impacts.push_back(impact); });
        return impacts;
    }

    /// The least y that a ball reaches.
    double peakOf(Simulation& run, Id ball, double seconds) const {
        double peak = infinity;
        for (const double end = run.time() + seconds; run.time() < end; run.advanceTo(run.time() + seconds / 400)) {
            peak = std::min(peak, run.ball(ball).value().position.y / r_);
        }
        return peak;
    }

    /// The time in which the ball covers so many radii at its pace.
    double beats(double count) const { return count * r_ / pace_; }

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<double>("radius");
        for (const double radius : {2, 10, 40}) {
            QTest::addRow("%g", radius) << radius;
        }
    }

    void init() {
        QFETCH_GLOBAL(double, radius);
        r_ = radius;
        pace_ = std::sqrt(980 * r_);
    }

    void eachArrivesAsOneSoundThingOfTheBallsSize() const {
        // Rules need balls that come and go.
        Scene table = newScene();
        table.world.open = true;
        Launcher plunger;
        plunger.position = {1000 * r_, 0};
        plunger.trigger = Launcher::Trigger::Plunger;
        plunger.ball.radius = r_;
        table.add(plunger);
        table.add(zoneOf(Zone::Kind::Drain, Outline::ring({-1000 * r_, 0}, 3 * r_)));
        for (const Part& part : shippedParts()) {
            const Scene scene = with(table, part);
            const Scene own = part.withoutStandIns(part.scene);
            std::vector<Id> ids = idsOf(scene);
            std::erase_if(ids, [&](Id id) { return table.findObject(id); });
            QVERIFY2(!findFault(scene) && checkLevel(scene).problems.empty(), qPrintable(part.id));
            QCOMPARE(rootsOf(scene, ids).size(), 1U);
            QCOMPARE(scene.findObject(rootsOf(scene, ids).front())->name, part.title.toStdString());
            QCOMPARE(boundsOf(scene, ids).longerSide(), boundsOf(own, idsOf(own)).longerSide() * r_ / part.ball.radius);
            QVERIFY(with(scene, part).materials == scene.materials);
        }
    }

    void aLaunchedBallGivesTheSizeToo() const {
        Scene scene = newScene();
        Launcher launcher;
        launcher.ball.radius = r_;
        scene.add(launcher);
        QCOMPARE(with(scene, named("bumper")).walls[0].outline.circle.value().radius, 2.5 * r_);
    }

    void eachFlipperThrowsTheBallFarUpAndLetsItDrainBetweenThem() {
        for (const auto& [control, x] : {std::pair{Control::Left, -4.0}, {Control::Right, 4.0}}) {
            Simulation run(level("flippers", {x, 0.5}));
            run.advanceTo(beats(1.5));
            run.apply({.control = control, .down = true});
            QVERIFY(peakOf(run, 1, beats(20)) < -40);
        }
        QVERIFY(impactsOf(level("flippers", {0, -5}), beats(10)).empty());
    }

    void theBumperKicksTheBallToTheSameHeightInRadii() {
        // In its file it adds 300 for a ball of radius 8 under a gravity of 700.
        const Impact hit = impactsOf(level("bumper", {0, -5}), beats(3)).at(0);
        QCOMPARE(-hit.velocityOut.y, 0.6 * hit.velocityIn.y + toThreeFigures(pace_ * 300 / std::sqrt(700.0 * 8)));
        const Impact weightless = impactsOf(level("bumper", {0, -5}, {0, 1}, 0), beats(3)).at(0);
        QCOMPARE(-weightless.velocityOut.y, 0.6 * pace_ + 300 * r_ / 8);
    }

    void scaledNumbersHaveThreeFigures() {
        // 300 * sqrt(980 * r / (700 * 8)) is 177.48, 396.86 and 793.73.
        const std::map<double, double> kicks{{2, 177}, {10, 397}, {40, 794}};
        QVERIFY(impactsOf(level("bumper", {0, -5}), beats(3)).at(0).otherCoefficients.kick == kicks.at(r_));
    }

    void theSlingshotKicksFromItsFaceAlone() {
        const Impact face = impactsOf(level("slingshot", {5, 0}, {-1, 0}, 0), beats(6)).at(0);
        const Impact back = impactsOf(level("slingshot", {-6, 0}, {1, 0}, 0), beats(6)).at(0);
        QCOMPARE(face.otherCoefficients.kick, 260 * r_ / 8);
        QCOMPARE(back.velocityOut.x, -0.6 * pace_);
    }

    void thePlungerShootsThroughItsGateWhichLetsNothingBack() {
        const Scene scene = level("plunger", {0, -34});
        QCOMPARE(scene.launchers[0].ball.radius, r_);
        Simulation run(scene);
        run.advanceTo(beats(60));
        QVERIFY(run.ball(1).value().position.x < -2 * r_);
        run.apply({.control = Control::Launch, .down = true});
        run.advanceTo(beats(70));
        run.apply({.control = Control::Launch, .down = false});
        run.advanceTo(beats(71));
        QVERIFY(peakOf(run, scene.nextId(), beats(15)) < -45);
    }

    void theGatePassesOneWay() {
        QVERIFY(impactsOf(level("gate", {0, -4}), beats(10)).empty());
        Simulation run(level("gate", {0, 4}, {0, -6}));
        QVERIFY(peakOf(run, 1, beats(3)) > 1);
    }

    void theSpinnerBatsARestingBall() {
        QVERIFY(length(impactsOf(level("spinner", {2.3, 2.3}, {}, 0), 0.5).at(0).velocityOut) > 5 * r_);
    }

    void aBrickBreaksAndSendsTheBallBack() {
        Simulation run(level("bricks", {3, 5}, {0, -1}, 0));
        run.advanceTo(beats(8));
        QCOMPARE(run.game().brokenWalls.size(), 1U);
        QCOMPARE(run.ball(1).value().velocity.y, pace_);
    }

    void thePaddleCrossesItsTrackInTimeToReturnTheBall() {
        Simulation run(level("paddle", {40, -5}, {0, 4 * r_ / pace_}, 0));
        run.apply({.control = Control::Right, .down = true});
        run.advanceTo(1);
        QVERIFY(run.ball(1).value().velocity.y < -4 * r_);
    }

    void theBallRattlesThroughThePegs() {
        const Scene scene = level("pegs", {2.2, -12});
        QVERIFY(impactsOf(scene, beats(150)).size() >= 3);
        Simulation run(scene);
        run.advanceTo(beats(150));
        QVERIFY(run.ball(1).value().position.y > 20 * r_);
    }

    void theHoleAndThePocketTakeTheBall() {
        for (const char* part : {"hole", "pocket"}) {
            LoggedRun run(level(part, {0.5, -8}, {0, 1}, 0));
            run.advanceTo(beats(10));
            QCOMPARE(run.fates().size(), 1U);
            QVERIFY(run.fates()[0].kind == Zone::Kind::Goal && run.game().score > 0);
        }
    }

    void theRackIsTightButClearAndBreaks() {
        const Scene scene = level("rack", {-10, 0.1}, {5, 0}, 0);
        QCOMPARE(scene.balls.size(), 16U);
        for (std::size_t i = 1; i < 16; ++i) {
            double nearest = infinity;
            for (std::size_t j = 1; j < 16; ++j) {
                nearest =
                    i == j ? nearest : std::min(nearest, distance(scene.balls[i].position, scene.balls[j].position));
            }
            QCOMPARE(scene.balls[i].radius, r_);
            QVERIFY(nearest > 2 * r_ && nearest < 2.02 * r_);
        }
        Simulation run(scene);
        run.advanceTo(beats(5));
        QVERIFY(std::ranges::count(run.balls(), true, &BallSample::resting) < 6);
    }

    void aSavedSelectionComesBackForTheBallThatItWasMadeFor() {
        const Scene home = level("bumper", {1000, 0});
        const std::vector<Id> bumper{home.walls[0].id};
        const Part part = Part::of(parseScene(sceneText(partFileOf(home, bumper)), "mine").scene, "Mine");
        const Scene again = with(home, part);
        QVERIFY(again.balls == home.balls && again.layers.empty());
        QCOMPARE(again.walls[1].outline, home.walls[0].outline);
        QVERIFY(again.walls[1].surface == home.walls[0].surface);
        QCOMPARE(with(newScene(), part).walls[0].outline.circle.value().radius, 20.0);
    }
};

CAROM_TEST(ShippedPartsTest);

}  // namespace carom::test

#include "shipped_parts_test.moc"
