#include "tests/core/sim/example_games.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <set>

#include <QTest>

#include "tests/support/closeness.h"
#include "tests/support/dice.h"
#include "tests/support/logged_run.h"
#include "tests/support/registry.h"
#include "tests/support/scene_builder.h"
#include "tests/support/small_pinball.h"

using namespace carom;
using namespace carom::test;

class ExampleGamesTest : public QObject {
    Q_OBJECT

    static constexpr int gameSeconds = 20;

    static LoggedRun after(const Scene& scene, double seconds) {
        LoggedRun simulation(scene);
        simulation.advanceTo(seconds);
        return simulation;
    }

    static std::vector<Impact> impactsOn(const Scene& scene, std::string_view wallName) {
        std::vector<Impact> impacts = impactsUntil(scene, gameSeconds);
        std::erase_if(impacts, [&](const Impact& impact) {
            return impact.otherIsBall || !scene.walls.find(impact.other)->name.ends_with(wallName);
        });
        return impacts;
    }

    static void hold(Scene& scene, Control control, double from, double until) {
        scene.inputs.push_back({.time = from, .control = control, .down = true});
        scene.inputs.push_back({.time = until, .control = control, .down = false});
        std::ranges::stable_sort(scene.inputs, {}, &Input::time);
    }

    static bool allRest(const Simulation& simulation) {
        return std::ranges::all_of(simulation.balls(), &BallSample::resting);
    }

private Q_SLOTS:
    void noBallLeavesTheTable_data() {
        QTest::addColumn<QString>("name");
        for (const char* game : {"pinball", "breakout", "minigolf", "pool", "pachinko"}) {
            for (const std::string& name : levelsOf(game)) {
                QTest::newRow(name.c_str()) << QString::fromStdString(name);
            }
        }
    }

    void noBallLeavesTheTable() {
        QFETCH(const QString, name);
        const Scene scene = recorded(name.toStdString());
        LoggedRun simulation(scene);
        for (int tenths = 1; tenths <= 10 * longestGameOf(scene) && simulation.outcome() == Outcome::Playing;
             ++tenths) {
            simulation.advanceTo(tenths / 10.0);
            for (const BallSample& ball : simulation.balls()) {
                QVERIFY(isOnTable(scene, ball.position));
            }
        }
        QVERIFY(simulation.crushes().empty());
        QVERIFY(simulation.game().score > 0 || simulation.counter(Counter::putts) > 0);
    }

    void flippersShootAndTargetsDrop() {
        const Scene scene = playedSmallPinball();
        // Enough to climb from the flippers to the bumpers.
        const double shotSpeed = std::sqrt(2 * scene.world.gravity.y * 400);
        QVERIFY(std::ranges::count_if(impactsOn(scene, "flipper"),
                                      [&](const Impact& impact) { return -impact.velocityOut.y > shotSpeed; }) >= 3);
        QVERIFY(!impactsOn(scene, "bumper").empty());
        QVERIFY(!after(scene, gameSeconds).game().brokenWalls.empty());
    }

    void aRaisedFlipperCradlesTheBall() {
        for (const auto& [control, inlane] : {std::pair{Control::Left, 49.0}, {Control::Right, 351.0}}) {
            Scene scene = smallPinball();
            scene.add(ball({inlane, 620}, {}, scene.launchers[0].ball.radius));
            hold(scene, control, 0, 6);
            const Simulation held = after(scene, 5);
            QCOMPARE(held.balls().size(), 1U);
            QVERIFY(allRest(held));
            QVERIFY(after(scene, 10).balls().empty());
        }
    }

    void everyPinballDrainsInTheEnd() {
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            Scene scene = smallPinball();
            scene.world.seed = seed;
            Dice dice(seed);
            for (int second = 0; second < gameSeconds; ++second) {
                for (const Control control : {Control::Left, Control::Right, Control::Launch}) {
                    hold(scene, control, second + dice.between(0, 0.4), second + dice.between(0.5, 0.9));
                }
            }
            QCOMPARE(after(scene, 120).fates().size(), 3U);
        }
    }

    void theBeadsPileUpInABell() {
        // A share of the beads shows the shape, in a small share of the time.
        constexpr int beads = 150;
        Scene scene = shipped("galton");
        Launcher hopper = scene.launchers[0];
        QCOMPARE(hopper.count, 1000);
        hopper.count = beads;
        scene.launchers = {};
        scene.add(hopper);
        const LoggedRun end = after(scene, gameSeconds);
        QVERIFY(allRest(end));

        const Box board = scene.walls[0].outline.bounds();
        const double binTop = scene.walls[1].outline.nodes[0].point.y;
        const double binWidth = scene.walls[1].outline.nodes[0].point.x;
        // Five bands of three bins each about the middle; the outer two reach to the case.
        std::array<int, 5> bands{};
        for (const BallSample& bead : end.balls()) {
            QVERIFY(board.contains(bead.position) && bead.position.y > binTop);
            const double band = std::round((bead.position.x - hopper.position.x) / (3 * binWidth));
            ++bands.at(static_cast<std::size_t>(std::clamp(band, -2.0, 2.0) + 2));
        }
        QCOMPARE(std::reduce(bands.begin(), bands.end()), beads);
        QVERIFY(3 * bands[0] < bands[1] && bands[1] < bands[2]);
        QVERIFY(3 * bands[4] < bands[3] && bands[3] < bands[2]);
        QVERIFY(std::min(bands[1], bands[3]) > beads / 8);
    }

    void theCradlesFirstImpactIsOfTwoBalls() {
        std::vector<Impact> impacts;
        Simulation(recorded("cradle")).advanceTo(1, {[&](const Impact& impact) { impacts.push_back(impact); }});
        QVERIFY(!impacts.empty() && impacts.front().otherIsBall);
    }

    void theCradlePassesOnOneBall() {
        const Scene scene = recorded("cradle");
        const double top = scene.balls[0].position.y;
        const double bottom = scene.balls[1].position.y;
        const double swingSpeed = std::sqrt(2 * scene.world.gravity.y * (bottom - top));
        LoggedRun simulation(scene);
        std::set<Id> lateSwingers;
        for (int tenths = 1; tenths <= 10 * gameSeconds; ++tenths) {
            simulation.advanceTo(tenths / 10.0);
            std::vector<BallSample> swinging = simulation.balls();
            std::erase_if(swinging, [&](const BallSample& ball) {
                return length(ball.velocity) < swingSpeed / 100 && ball.position.y > bottom - 1;
            });
            QCOMPARE(swinging.size(), 1U);
            const BallSample& ball = swinging[0];
            const double reach = ball.position.y - dot(ball.velocity, ball.velocity) / (2 * scene.world.gravity.y);
            VERIFY_CLOSE(reach, top, (bottom - top) / 100);
            if (tenths > 5 * gameSeconds) {
                lateSwingers.insert(ball.id);
            }
        }
        QVERIFY(lateSwingers == (std::set{scene.balls[0].id, scene.balls[4].id}));
    }
};

CAROM_TEST(ExampleGamesTest);
#include "example_games_test.moc"
