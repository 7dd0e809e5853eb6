#include "core/players/playtest.h"

#include <QTest>

#include "core/players/shot_fan.h"
#include "core/sim/simulation.h"
#include "tests/core/players/courses.h"
#include "tests/core/sim/example_games.h"
#include "tests/support/closeness.h"
#include "tests/support/registry.h"
#include "tests/support/stopped_token.h"

namespace carom::test {

class PlaytestTest : public QObject {
    Q_OBJECT

    using Measure = players::Measure;

    static players::PlaytestResult played(const Scene& scene, std::int64_t games, int threads = 2) {
        return players::playtest(scene, {games, 1}, ThreadPool(threads));
    }

    /// A ball falls 200 under a gravity of 100, which takes 2 s.
    static Scene drop(const std::string& members) {
        return parseScene(R"({"format": "carom", "version": 2, "world": {"gravity": [0, 100]},
            "balls": [{"id": 1, "position": [7, 0], "puttSpeed": 0}],)" +
                              members + "}",
                          "drop")
            .scene;
    }

private Q_SLOTS:
    void tellsWhereAndWhenBallsAreLostAndWhatIsNeverReached() {
        const players::PlaytestResult result = played(drop(R"("walls": [{"id": 2, "points": [[50, 0], [60, 0]]}],
            "zones": [{"id": 3, "kind": "drain", "points": [[-50, 200], [50, 200], [0, 300]]},
                      {"id": 4, "kind": "goal", "center": [90, 0], "radius": 5}],
            "rules": [{"id": 5, "when": "enter", "of": 3, "do": []}, {"id": 6, "when": "hit", "do": []}])"),
                                                      8);
        QCOMPARE(result.spreadOf(Measure::Wins).mean, 0.0);
        VERIFY_CLOSE(result.spreadOf(Measure::BallSeconds).mean, 2, 1e-6);
        QVERIFY(result.lostAt.size() == 1 && result.lostAt[0].count == 8 && result.stuckAt.empty());
        VERIFY_CLOSE(result.lostAt[0].position, (Vec2{7, 200}), 1e-4);
        QCOMPARE(result.neverReached(), (std::vector<Id>{2, 4, 6}));
    }

    void tellsWhereBallsGetStuck() {
        const players::PlaytestResult result = played(
            drop(R"("walls": [{"points": [[-50, 100], [0, 200], [50, 100]], "bounce": 0.2, "friction": 0.9}])"), 4);
        QCOMPARE(result.games.at(0).end, players::PlayedGame::End::Stuck);
        VERIFY_CLOSE(result.stuckAt.at(0).position, (Vec2{0, 200}), 1e-3);
    }

    // Seen from the tee the goal is 3.6 degrees to either side: 7 of an expert's errors, and 0.6 of a novice's.
    void aSteadierHandHolesInOneMoreOften() {
        const players::PlaytestResult result = played(straightLane(150), 400);
        QCOMPARE(result.spreadOf(Measure::Putts, 3).mean, 1.0);
        const auto isAce = [](const players::PlayedGame& game) { return game.skill == 0 && game.putts == 1; };
        const auto aces = std::ranges::count_if(result.games, isAce);
        QVERIFY2(aces > 20 && aces < 55, qPrintable(QString::number(aces)));
    }

    void saysWhatAnEditMadeHarder() {
        const players::PlaytestResult before = played(straightLane(150), 80);
        const std::vector<players::Change> changes = changesBetween(before, played(straightLane(550), 80));
        QVERIFY(changes.at(0).measure == Measure::Putts && !changes[0].isEasier() && changes[0].after >= 3);
        QVERIFY(changesBetween(before, before).empty());
    }

    void eachGameReplaysToItsScoreOnAnyNumberOfThreads() {
        for (const char* name : {"pinball", "breakout", "pachinko"}) {
            Scene scene = shipped(name);
            const players::PlaytestResult result = played(scene, 4);
            QVERIFY2(result.games == played(scene, 4, 1).games, name);
            scene.inputs = result.replay(3);
            Simulation run(scene);
            run.advanceTo(result.games[3].time);
            QVERIFY2(run.game().score > 0 && run.game().score == result.games[3].score, name);
        }
        QVERIFY(players::playtest(straightLane(150), {}, ThreadPool(2), {}, stoppedToken()).games.empty());
    }

    // Without gravity a point glides along a flipper at 100 a second, from 10 off its pivot. A flip at r from the pivot
    // sends it off at (100, -2 * 20 r), which crosses y = -200 at x = r + 500 / r.
    void aFansWindowHasItsClosedForm() {
        const Scene scene = parseScene(R"({"format": "carom", "version": 2,
            "launchers": [{"position": [0, 500], "trigger": "rule"}],
            "walls": [{"id": 5, "points": [[0, 0], [100, 0]], "thickness": 0.002,
                       "motion": {"kind": "flipper", "pivot": [0, 0], "angle": -0.5, "speed": 1145.9156}},
                      {"id": 6, "points": [[60, -200], [86.25, -200]], "score": 1}]})",
                                       "fan")
                                .scene;
        const players::ShotFan fan = players::shotFanOf(scene, 5, 100).value();
        QVERIFY(fan.windows.size() == 1 && fan.windows[0].target == 6 && fan.windows[0].counts);
        // r = 50 and r = 80.
        VERIFY_CLOSE(fan.windows[0].from, 0.4, 0.002);
        VERIFY_CLOSE(fan.windows[0].to, 0.7, 0.002);
        QVERIFY(!players::shotFanOf(scene, 6));
    }
};

CAROM_TEST(PlaytestTest);

}  // namespace carom::test

#include "playtest_test.moc"
