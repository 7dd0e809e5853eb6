#include "core/analysis/expectations.h"

#include "core/analysis/shot_sweep.h"
#include "core/geometry/lists.h"
#include "core/io/scene_file.h"
#include "tests/support/closeness.h"
#include "tests/support/logged_run.h"
#include "tests/support/registry.h"
#include "tests/support/scene_builder.h"
#include "tests/support/stopped_token.h"

namespace carom::test {

class ExpectationsTest : public QObject {
    Q_OBJECT

    using Kind = Verdict::Kind;

    /// Ball 1 is 150 from goal 2 on its right, and from drain 3 on its left.
    static Scene green() {
        Scene scene = sceneOf({}, {ball({})});
        scene.world.resistance = 100;
        scene.add(zoneOf(Zone::Kind::Goal, Outline::ring({160, 0}, 10)));
        scene.add(zoneOf(Zone::Kind::Drain, Outline::ring({-160, 0}, 10)));
        return scene;
    }

private Q_SLOTS:
    // At 200 against a resistance of 100, a ball has gone 150 after 1 s. At 100 it stops after 50.
    void judgesPutts() {
        const std::vector<Verdict> verdicts =
            runExpectations(green(), {{.ball = 1, .velocity = {200, 0}, .zone = 2, .within = 1.01},
                                      {.ball = 1, .velocity = {200, 0}, .zone = 2, .within = 0.99},
                                      {.ball = 1, .velocity = {100, 0}, .zone = 2, .within = 1e9},
                                      {.ball = 1, .velocity = {-200, 0}, .zone = 2},
                                      {.ball = 1, .velocity = {-200, 0}, .zone = 3},
                                      {.ball = 2, .zone = 2},
                                      {.launcher = 1, .zone = 2},
                                      {.ball = 1, .zone = 9}});
        std::vector<Kind> kinds;
        std::ranges::transform(verdicts, std::back_inserter(kinds), &Verdict::kind);
        QCOMPARE(kinds, (std::vector{Kind::Met, Kind::Late, Kind::Missed, Kind::Missed, Kind::Met, Kind::NoSource,
                                     Kind::NoSource, Kind::NoZone}));
        VERIFY_CLOSE(verdicts[1].end.time, 1, 1e-6);
        VERIFY_CLOSE(verdicts[2].end.position, (Vec2{50, 0}), 1e-9);
        QCOMPARE(verdicts[3].end.zone, 3);
    }

    void aLauncherFiresOneBallAtOnceAndTheRecordedGameIsLeftOut() {
        Scene scene = green();
        Launcher launcher;
        launcher.position = {160, -160};
        launcher.trigger = Launcher::Trigger::Control;
        launcher.count = 0;
        launcher.angle = {0, 180};
        launcher.speed = {100, 300};
        const Id id = scene.add(launcher);
        scene.inputs.push_back({.time = 0.5, .ball = 1, .velocity = {200, 0}});
        const std::vector<Verdict> verdicts =
            runExpectations(scene, {{.launcher = id, .angle = 90, .speed = 200, .zone = 2}, {.ball = 1, .zone = 2}});
        QCOMPARE(verdicts.at(0).kind, Kind::Met);
        VERIFY_CLOSE(verdicts.at(0).end.time, 1, 1e-6);
        QCOMPARE(verdicts.at(1).kind, Kind::Missed);
    }

    void aShotThatItsLauncherCannotFireFails() {
        for (const auto& [angle, speed, kind] : {std::tuple{Range{350, 370}, Range{200, 200}, Kind::Met},
                                                 {{1, 359}, {100, 300}, Kind::OutOfRange},
                                                 {{-10, 0}, {100, 199}, Kind::OutOfRange}}) {
            Scene scene = green();
            Launcher launcher;
            launcher.position = {50, 0};
            launcher.angle = angle;
            launcher.speed = speed;
            const Id id = scene.add(launcher);
            QCOMPARE(runExpectations(scene, {{.launcher = id, .speed = 200, .zone = 2}}).at(0).kind, kind);
        }
    }

    void aBallAtRestWaitsForWhatMayStillHitIt() {
        Scene pushed = colliding(green());
        pushed.balls.edit(1).radius = 5;
        pushed.add(ball({-100, 0}, {400, 0}, 5));
        Scene swept = green();
        swept.add(
            moving(segment({-50, -20}, {-50, 20}), {.kind = Motion::Kind::Shuttle, .offset = {250, 0}, .speed = 90}));
        for (const Scene& scene : {pushed, swept}) {
            QCOMPARE(runExpectations(scene, {{.ball = 1, .zone = 2}}).at(0).kind, Kind::Met);
        }
    }

    void aFollowedShotHasTheBitsOfItsPlayedScene() {
        for (const char* name : {"breakout", "galton", "minigolf", "pachinko", "pinball", "pool"}) {
            const Scene scene = loadScene(CAROM_SOURCE_DIR "/resources/examples/" + std::string(name) + ".carom").scene;
            const SweepPlan plan = sweepPlanFor(scene, shotSources(scene).front()).value();
            const ShotRunner runner(scene, plan.source);
            for (int number = 0; number < 8; ++number) {
                const Expectation entry = entryOf(scene, ShotSpread(plan)[number]);
                const ShotEnd end = runner.follow(entry, 6, Simulation::unlimited).value();
                const Scene played = sceneOfShot(scene, entry).value();
                LoggedRun simulation(played);
                simulation.advanceTo(end.time);
                const Id id = entry.ball != 0 ? entry.ball.id : played.nextId();
                if (end.zone != 0) {
                    QCOMPARE(std::ranges::count(simulation.fates(), std::tuple(id, end.zone, end.time),
                                                [](const ZoneEntry& f) { return std::tuple(f.ball, f.zone, f.time); }),
                             1);
                } else {
                    QVERIFY2(simulation.ball(id).value().position == end.position, name);
                }
            }
        }
    }

    void judgesGames() {
        const auto putts = [](double first, double wait, double second) {
            return std::vector<Input>{{.time = 1, .ball = 1, .velocity = {first, 0}},
                                      {.time = 1 + wait, .ball = 1, .velocity = {second, 0}}};
        };
        // The first putt stops at 50 after 1 s. From there one of 150 goes the last 100 in 1 s.
        Scene scene = green();
        scene.expect = {{.name = "<two>", .wins = true, .within = 4.01, .inputs = putts(100, 2, 150)},
                        {.wins = true, .within = 3.99, .inputs = putts(100, 2, 150)},
                        {.wins = true, .inputs = putts(100, 2, 100)},
                        {.wins = true, .inputs = putts(100, 0.5, 200)}};
        QVERIFY(parseScene(sceneText(scene), "pins").scene == scene);
        const std::vector<Verdict> verdicts = runExpectations(scene, scene.expect);
        QCOMPARE(valuesOf(verdicts, &Verdict::kind),
                 (std::vector{Kind::Met, Kind::Late, Kind::Missed, Kind::OutOfRange}));
        VERIFY_CLOSE(verdicts[0].end.time, 4, 1e-6);
    }

    void aShotWaitsForItsMoment() {
        Scene scene = green();
        Launcher gun;
        gun.position = {160, -160};
        gun.angle = {90, 90};
        gun.speed = {200, 200};
        const Id launcher = scene.add(gun);
        for (const Verdict& verdict :
             runExpectations(scene, {{.ball = 1, .velocity = {200, 0}, .time = 30, .zone = 2},
                                     {.launcher = launcher, .angle = 90, .speed = 200, .time = 30, .zone = 2}})) {
            VERIFY_CLOSE(verdict.end.time, 31, 1e-6);
        }
    }

    void aStopGivesNoVerdict() { QVERIFY(runExpectations(green(), {{.ball = 1, .zone = 2}}, stoppedToken()).empty()); }
};

CAROM_TEST(ExpectationsTest);

}  // namespace carom::test

#include "expectations_test.moc"
