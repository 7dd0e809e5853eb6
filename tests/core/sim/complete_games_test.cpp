#include <algorithm>

#include <QTest>

#include "tests/core/sim/example_games.h"
#include "tests/support/closeness.h"
#include "tests/support/dice.h"
#include "tests/support/logged_run.h"
#include "tests/support/registry.h"
#include "tests/support/scene_builder.h"

using namespace carom;
using namespace carom::test;

/// Minigolf, breakout, pachinko and pool, as examples and as starters.
class CompleteGamesTest : public QObject {
    Q_OBJECT

    static Scene starter(const std::string& name) {
        return loadScene(CAROM_SOURCE_DIR "/resources/starters/" + name + ".carom").scene;
    }

    static LoggedRun playedOut(const Scene& scene) {
        LoggedRun run(scene);
        run.advanceTo(longestGameOf(scene));
        return run;
    }

    static void tapLaunch(Simulation& run) {
        run.apply({.control = Control::Launch, .down = true});
        run.apply({.control = Control::Launch, .down = false});
    }

    /// Whether the game ends, or the ball lies where it can be putted, within 15 seconds.
    static bool comesToRest(Simulation& run) {
        for (int second = 0; second < 15; ++second) {
            run.advanceTo(run.time() + 1);
            if (run.outcome() != Outcome::Playing || (run.balls().at(0).resting && !run.balls()[0].held)) {
                return true;
            }
        }
        return false;
    }

private Q_SLOTS:
    void everyLevelIsWon_data() {
        QTest::addColumn<int>("levels");
        QTest::newRow("minigolf") << 9;
        QTest::newRow("breakout") << 3;
        QTest::newRow("pachinko") << 1;
        QTest::newRow("pool") << 1;
    }

    void everyLevelIsWon() {
        QFETCH(const int, levels);
        const std::vector<std::string> names = levelsOf(QTest::currentDataTag());
        QCOMPARE(std::ssize(names), levels);
        for (const std::string& name : names) {
            const Scene scene = recorded(name);
            QVERIFY2(!scene.game.title.empty() && !scene.game.help.empty(), name.c_str());
            const LoggedRun run = playedOut(scene);
            QVERIFY2(run.outcome() == Outcome::Won, name.c_str());
            QVERIFY2(run.counter(Counter::putts) <= scene.game.par.value_or(0), name.c_str());
        }
    }

    void aGolfBallAlwaysComesToRestOnTheCourse() {
        Dice dice(1);
        for (const std::string& name : levelsOf("minigolf")) {
            const Scene scene = recorded(name);
            // From each lie of the recorded game, so that every part of the hole gets its turn.
            for (std::size_t putts = 0; putts < scene.inputs.size(); ++putts) {
                Scene begun = scene;
                begun.inputs.resize(putts);
                Simulation run(begun);
                run.advanceTo(scene.inputs[putts].time);
                for (int putt = 0; putt < 8 && run.outcome() == Outcome::Playing; ++putt) {
                    run.apply(run.balls().at(0).putt(0, dice.between(100, 700) * dice.heading()));
                    QVERIFY2(comesToRest(run), name.c_str());
                    QVERIFY2(run.outcome() == Outcome::Won || isOnTable(scene, run.balls()[0].position), name.c_str());
                }
            }
        }
    }

    void theWindmillClosesItsLane() {
        const Scene hole = shipped("minigolf-5");
        // The ball comes to the mill at that time. Its sails stand across the lane at 3 s, and along it at 1.5 s.
        const auto passes = [&](double time, double y) {
            Simulation run(hole);
            run.advanceTo(time - 0.11);
            const Id id = run.addBall(ball({250, y}, {1000, 0}, 8));
            run.advanceTo(time + 0.1);
            return run.ball(id).value().position.x > 400;
        };
        for (int y = 80; y <= 320; y += 10) {
            QVERIFY2(!passes(3, y), qPrintable(QString::number(y)));
        }
        QVERIFY(passes(1.5, 140) && passes(1.5, 260));
    }

    void anIdleBreakoutPlayerLosesThreeLives() {
        for (const std::string& name : levelsOf("breakout")) {
            const Scene scene = shipped(name);
            Simulation run(scene);
            int serves = 0;
            run.advanceTo(300, [&](const Launch& launch) {
                serves += scene.launchers.find(launch.launcher)->name == "Server" ? 1 : 0;
            });
            QVERIFY2(run.outcome() == Outcome::Lost, name.c_str());
            QCOMPARE(serves, 3);
            QCOMPARE(run.counter("lives"), 0);
        }
    }

    void aLevelBallTurnsDownAtTheFirstWall() {
        for (const std::string& name : levelsOf("breakout")) {
            const Scene scene = shipped(name);
            for (const Launcher& launcher : scene.launchers) {
                Ball level = launcher.ball;
                level.position = {460, 450};
                level.velocity = {400, 0};
                Scene withBall = scene;
                const Id id = withBall.add(level);
                Simulation run(withBall);
                run.advanceTo(0.2);
                VERIFY_CLOSE(normalized(run.ball(id).value().velocity), portable::direction(155), 1e-9);
            }
        }
    }

    void theServeRidesOnThePaddleUntilTheKey() {
        const Scene scene = shipped("breakout");
        const Wall& paddle = scene.walls[1];
        Simulation run(scene);
        run.apply({.control = Control::Right, .down = true});
        run.advanceTo(0.5);
        QVERIFY(run.balls().at(0).held);
        VERIFY_CLOSE(run.balls()[0].position.x, paddle.outline.bounds().center().x + paddle.motion->speed / 2, 1e-6);
        tapLaunch(run);
        QVERIFY(run.balls()[0].velocity.y < 0);
    }

    void thePaddleSendsTheBallToTheSideThatItLandsOn() {
        for (const double side : {-1, 1}) {
            Scene scene = shipped("breakout");
            scene.add(ball(scene.walls[1].outline.bounds().center() + Vec2{25 * side, -60}, {0, 300}, 8));
            QVERIFY(side * normalized(impactsUntil(scene, 0.3).at(0).velocityOut).x > 0.3);
        }
    }

    void pachinkoIsLostWithTheTenthBallThatTheBucketMisses() {
        for (const Scene& scene : {shipped("pachinko"), starter("pachinko")}) {
            LoggedRun run(scene);
            run.apply({.launcher = scene.launchers[0].id, .angle = 60});
            tapLaunch(run);
            run.advanceTo(0.01);
            run.perform({.kind = Action::Kind::Place,
                         .target = {.id = scene.launchers[0].id},
                         .at = {.point = scene.zones[0].outline.bounds().center()}});
            for (int second = 1; second < 300 && run.outcome() == Outcome::Playing; ++second) {
                tapLaunch(run);
                run.advanceTo(second);
                QVERIFY(run.ballCount() <= 1);
            }
            QVERIFY(run.outcome() == Outcome::Lost);
            QCOMPARE(std::ranges::count(run.fates(), Zone::Kind::Drain, &ZoneEntry::kind), 10);
            QVERIFY(std::ranges::count(run.fates(), Zone::Kind::Goal, &ZoneEntry::kind) > 0);
        }
    }

    void onlyTheCueBallIsStruckAndItComesBackAfterAScratch() {
        for (const Scene& scene : {shipped("pool"), starter("pool")}) {
            const Ball& cue = scene.balls[0];
            LoggedRun run(scene);
            for (std::size_t i = 1; i < scene.balls.size(); ++i) {
                run.apply({.ball = scene.balls[i].id, .velocity = {100, 0}});
            }
            QVERIFY(std::ranges::all_of(run.balls(), &BallSample::resting));
            run.apply({.ball = cue.id, .velocity = 2 * (scene.zones[0].outline.bounds().center() - cue.position)});
            run.advanceTo(2);
            QCOMPARE(run.fates().size(), 1U);
            QVERIFY(run.ball(cue.id).value().position == cue.position);
            QCOMPARE(run.counter(Counter::putts), 2);
            QCOMPARE(run.counter(Counter::score), 0);
        }
    }

    void aStarterIsWonWhenItsBricksPegsOrRackAreGone() {
        for (const char* name : {"breakout", "pachinko", "pool"}) {
            const Scene scene = starter(name);
            Simulation run(scene);
            run.advanceTo(0.1);
            QVERIFY2(run.outcome() == Outcome::Playing, name);
            for (const Wall& wall : scene.walls) {
                if (wall.hits) {
                    run.perform({.kind = Action::Kind::Disable, .target = {.id = wall.id}});
                }
            }
            for (std::size_t i = 1; i < scene.balls.size(); ++i) {
                run.perform({.kind = Action::Kind::Remove, .target = {.id = scene.balls[i].id}});
            }
            QVERIFY2(run.outcome() == Outcome::Won, name);
        }
    }

    void theBreakoutStarterIsLostAndTheMinigolfStarterHoled() {
        QVERIFY(playedOut(starter("breakout")).outcome() == Outcome::Lost);
        Scene hole = starter("minigolf");
        Ball& own = hole.balls.edit(hole.balls[0].id);
        own.position = hole.zones[0].outline.bounds().center() + Vec2{0, 50};
        own.velocity = {0, -150};
        QVERIFY(playedOut(hole).outcome() == Outcome::Won);
    }
};

CAROM_TEST(CompleteGamesTest);
#include "complete_games_test.moc"
