#include "core/players/solver.h"

#include <QTest>

#include "core/analysis/expectations.h"
#include "core/analysis/level_check.h"
#include "tests/core/players/courses.h"
#include "tests/core/sim/example_games.h"
#include "tests/support/closeness.h"
#include "tests/support/registry.h"
#include "tests/support/stopped_token.h"

namespace carom::test {

class SolverTest : public QObject {
    Q_OBJECT

    static players::SolveResult solved(const Scene& scene, std::int64_t tries = 14'000, int threads = 2) {
        return players::solve(scene, {1, tries}, ThreadPool(threads));
    }

    /// By a plain run of the scene, in which each putt must find its ball at rest and be within its limit.
    static bool replaysToAWin(Scene scene, const players::Solution& solution) {
        scene.inputs = solution.inputs;
        Simulation run(scene);
        bool isHoled = false;
        const EventListener listener = [&](const ZoneEntry& entry) {
            isHoled = isHoled || entry.kind == Zone::Kind::Goal;
        };
        for (const Input& input : solution.inputs) {
            run.advanceTo(input.time - 1e-9, listener);
            if (input.isPutt() && (length(run.ball(input.ball).value().velocity) != 0 ||
                                   length(input.velocity) > scene.find(input.ball)->puttSpeed.value())) {
                return false;
            }
        }
        run.advanceTo(solution.time, listener);
        return scene.rules.empty() || !anyRuleDoes(scene, Action::Kind::Win) ? isHoled : run.outcome() == Outcome::Won;
    }

private Q_SLOTS:
    void findsTheFewestPuttsThatGeometryAllows() {
        for (const auto& [x, putts] : {std::pair{150, 1.0}, {210, 2.0}, {390, 2.0}, {550, 3.0}}) {
            const players::SolveResult result = solved(straightLane(x));
            QCOMPARE(result.best.value().putts, putts);
            QVERIFY(replaysToAWin(straightLane(x), *result.best));
            QVERIFY(result.suggestedPar.value() >= std::max(putts, 2.0) && *result.suggestedPar <= putts + 1);
        }
    }

    // Dead walls hide the goal from the tee, so the ball must stop at the corner.
    void aCornerTakesTwoPutts() {
        const Scene scene = greenWith(R"("zones": [{"kind": "goal", "radius": 10, "center": [80, 100]}],
            "walls": [{"bounce": 0, "friction": 0, "closed": true,
                       "points": [[-20, -20], [100, -20], [100, 130], [60, 130], [60, 20], [-20, 20]]}])");
        const players::Solution best = solved(scene).best.value();
        QCOMPARE(best.putts, 2.0);
        QCOMPARE(best.sureness(), 1.0);
    }

    // The gate leaves the ball room only while it is over 36 of its 40 out: for 0.8 s in each 8.
    void timesAPuttPastAGate() {
        const Scene scene = straightLane(150, R"(, {"points": [[100, -3.9], [100, 40]], "bounce": 0, "friction": 0},
            {"points": [[102, -80], [102, 40]], "bounce": 0, "friction": 0,
             "motion": {"kind": "shuttle", "offset": [0, -66], "speed": 16.5}})");
        Scene level = scene;
        const players::Solution best = solved(scene, 20'000).best.value();
        QVERIFY(replaysToAWin(scene, best));
        level.inputs = best.inputs;
        Simulation run(level);
        while (run.ball(1).value().position.x < 102) {
            run.advanceTo(run.time() + 0.001);
        }
        // The gate's end is at 40 - 16.5 t, and the ball needs 4 beside it.
        QVERIFY(40 - 16.5 * (4 - std::abs(std::fmod(run.time(), 8) - 4)) <= run.ball(1).value().position.y - 4 + 0.5);
    }

    void hitsASwitchFirst() {
        const Scene scene = straightLane(
            150, R"(, {"id": 4, "points": [[100, -30], [100, 30]], "bounce": 0, "friction": 0},
            {"id": 5, "points": [[-20, -5], [-20, 5]], "bounce": 0, "friction": 0})",
            R"(, "rules": [{"id": 6, "when": "hit", "of": 5, "do": [{"action": "disable", "target": 4}]}])");
        const players::Solution best = solved(scene).best.value();
        QCOMPARE(best.putts, 2.0);
        QVERIFY(best.inputs[0].velocity.x < 0 && best.skipped.empty());
        QVERIFY(replaysToAWin(scene, best));
    }

    // A wall across the lane keeps the ball's centre at 96, which is 54 from the goal.
    void saysHowFarItGotWhereNothingWins() {
        const players::SolveResult result =
            solved(straightLane(150, R"(, {"points": [[100, -30], [100, 30]], "bounce": 0})"));
        QVERIFY(result.hasObjective && !result.best && !result.suggestedPar && result.tries >= 6000);
        VERIFY_CLOSE(result.furthest.value().distance, 54, 1e-6);
        QVERIFY(!solved(greenWith(R"("walls": [])")).hasObjective);
    }

    void aWinFarUnderParIsAShortCut() {
        QVERIFY(solved(straightLane(150, {}, R"(, "game": {"par": 3})")).isShortCut);
        QVERIFY(!solved(straightLane(150, {}, R"(, "game": {"par": 2})")).isShortCut);
    }

    // Only speeds from sqrt(2 * 100 * 100) to sqrt(2 * 100 * 110 + 20 * 20) drop: 141.4 to 149.7, or holds of 0.41 to
    // 0.5 s.
    void drawsAPlungerJustSoFar() {
        const Scene scene = parseScene(R"({"format": "carom", "version": 2, "world": {"resistance": 100},
            "launchers": [{"position": [0, 0], "angle": 0, "speed": [100, 200], "trigger": "plunger", "ball": {"puttSpeed": 0}}],
            "zones": [{"kind": "goal", "center": [105, 0], "radius": 5, "captureSpeed": 20}]})",
                                       "plunger")
                                .scene;
        const std::vector<Input> inputs = solved(scene).best.value().inputs;
        QCOMPARE(inputs.size(), 2U);
        VERIFY_CLOSE(inputs[1].time - inputs[0].time, 0.4555, 0.0415);
    }

    void theSameSeedAndTriesGiveTheSameAnswer() {
        const players::SolveResult first = solved(straightLane(390), 5000, 1);
        QVERIFY(first == solved(straightLane(390), first.tries, 3));
        QVERIFY(!players::solve(straightLane(150), {}, ThreadPool(2), {}, stoppedToken()).best);
    }

    void winsWithAPaddleAndWithACannon() {
        for (const char* name : {"breakout", "pachinko"}) {
            QVERIFY2(replaysToAWin(shipped(name), solved(shipped(name), 100'000).best.value()), name);
        }
    }

    void eachShippedGamePassesTheCheckAndHasAPinnedWin() {
        for (const char* game : {"pinball", "breakout", "minigolf", "pool", "pachinko"}) {
            for (const std::string& name : levelsOf(game)) {
                const Scene scene = shipped(name);
                QVERIFY2(checkLevel(scene).problems.empty() && scene.expect.size() == 1 && scene.expect[0].wins,
                         name.c_str());
                QVERIFY2(runExpectations(scene, scene.expect).at(0).kind == Verdict::Kind::Met, name.c_str());
            }
        }
    }
};

CAROM_TEST(SolverTest);

}  // namespace carom::test

#include "solver_test.moc"
