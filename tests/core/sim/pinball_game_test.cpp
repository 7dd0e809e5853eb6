#include <set>

#include <QTest>

#include "tests/core/sim/example_games.h"
#include "tests/support/dice.h"
#include "tests/support/logged_run.h"
#include "tests/support/registry.h"
#include "tests/support/scene_builder.h"

namespace carom::test {

class PinballGameTest : public QObject {
    Q_OBJECT

    const Scene table_ = shipped("pinball");

    static constexpr std::array<std::pair<Control, double>, 2> inlanes{{{Control::Left, 50}, {Control::Right, 390}}};

private Q_SLOTS:
    void theRecordedGameTouchesEverythingAndEnds() {
        QVERIFY(table_.walls.size() + table_.zones.size() + table_.launchers.size() >= 80);
        Simulation run(recorded("pinball"));
        std::set<std::string> fired;
        double mostBalls = 0;
        while (run.outcome() == Outcome::Playing && run.time() < 300) {
            run.advanceTo(run.time() + 0.5,
                          [&](const Firing& firing) { fired.insert(table_.rules.find(firing.rule)->name); });
            mostBalls = std::max(mostBalls, run.counter("balls"));
        }
        for (const char* rule : {"Bank cleared", "Raise the multiplier", "Letter A", "Multiball", "Save the ball"}) {
            QVERIFY2(fired.contains(rule), rule);
        }
        QCOMPARE(mostBalls, 3.0);
        QCOMPARE(run.outcome(), Outcome::Lost);
        QCOMPARE(run.counter("score"), 50570.0);
    }

    void aRaisedFlipperCradlesTheBall() {
        for (const auto& [control, x] : inlanes) {
            Simulation run(table_);
            run.apply({.control = control, .down = true});
            const Id id = run.addBall(ball({x, 620}, {}, 8));
            run.advanceTo(8);
            QVERIFY(run.ball(id).value().resting);
        }
    }

    void theFlippersReachEveryFeature() {
        std::set<std::string> reached;
        const EventListener listener(
            [&](const ZoneEntry& entry) { reached.insert(table_.zones.find(entry.zone)->name); },
            [&](const WallBreak& each) { reached.insert(table_.find(table_.walls.find(each.wall)->group)->name); });
        for (const auto& [control, x] : inlanes) {
            Simulation run(table_);
            const Id id = run.addBall(ball({x, 605}, {0, 150}, 8));
            for (; run.ball(id).value().position.y < 745; run.advanceTo(run.time() + 0.002)) {
                if (run.ball(id)->position.y > 710) {
                    Simulation shot = run;
                    shot.apply({.control = control, .down = true});
                    shot.advanceTo(run.time() + 2.5, listener);
                }
            }
        }
        for (const char* feature : {"Left loop", "Right loop", "Way down", "Lock", "Saucer", "Saucer 2", "Middle bank",
                                    "Left bank", "Right bank", "Rollover 2"}) {
            QVERIFY2(reached.contains(feature), feature);
        }
    }

    void aGameOfRandomKeysEnds() {
        for (std::uint64_t seed = 0; seed < 4; ++seed) {
            Dice dice(seed);
            LoggedRun run(table_);
            while (run.outcome() == Outcome::Playing && run.time() < 300) {
                for (const Control control : {Control::Left, Control::Right, Control::Launch}) {
                    run.apply({.control = control, .down = dice.between(0, 1) < 0.4});
                }
                run.advanceTo(run.time() + dice.between(0.1, 0.5));
            }
            QVERIFY(run.outcome() != Outcome::Playing && run.fates().size() >= 3 && run.crushes().empty());
        }
    }
};

CAROM_TEST(PinballGameTest);

}  // namespace carom::test

#include "pinball_game_test.moc"
