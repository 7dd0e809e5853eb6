#include "tests/core/sim/trial.h"
#include "tests/support/registry.h"

using namespace carom;
using namespace carom::test;

/// A ball is crushed when it truly has no room, and only then.
class CrushTest : public QObject {
    Q_OBJECT

    /// A ram that comes from x = 150 to within `left` of the side of a box, at a row of balls of radius 8.
    static Scene press(int count, double left, double bounce, double unit) {
        std::vector<Ball> balls(count);
        for (int i = 0; i < count; ++i) {
            balls[i] = ball(unit * Vec2{30.0 + 30 * i, 50}, {}, 8 * unit, surface(bounce));
        }
        const Wall ram = segment(unit * Vec2{150, -10}, unit * Vec2{150, 110});
        Scene scene = colliding(sceneOf(
            {box(200 * unit, 100 * unit), moving(ram, shuttling({(left - 150) * unit, 0}, 100 * unit))}, balls));
        scene.world.maxSpeed = 2000 * unit;
        return scene;
    }

    static void addPresses() {
        QTest::addColumn<int>("count");
        QTest::addColumn<double>("bounce");
        QTest::addColumn<double>("unit");
        for (const int count : {1, 3}) {
            for (const double bounce : {0.0, 0.5, 1.0}) {
                for (const double unit : {1.0, 1e-3, 100.0}) {
                    QTest::addRow("%d with bounce %g at scale %g", count, bounce, unit) << count << bounce << unit;
                }
            }
        }
    }

private Q_SLOTS:
    void ramThatLeavesNoRoomCrushes_data() { addPresses(); }

    void ramThatLeavesNoRoomCrushes() {
        QFETCH(const int, count);
        QFETCH(const double, bounce);
        QFETCH(const double, unit);
        const LoggedRun run = played(press(count, 2, bounce, unit), 2.5);
        QVERIFY(!run.crushes().empty());
        QCOMPARE(run.crushes()[0].wall, count + 2);
        // The ram has then gone within a tenth of a radius for each ball of where the row just fits.
        VERIFY_CLOSE(100 * run.crushes()[0].time, 150 - 16 * count, 0.8 * count);
        for (const BallSample& each : run.balls()) {
            QVERIFY((Box{{0, 0}, {200, 100}}.widened(-7.999).contains(each.position / unit)));
            QVERIFY(length(each.velocity) <= 2000.001 * unit);
        }
    }

    void ramThatLeavesJustEnoughRoomDoesNot_data() { addPresses(); }

    void ramThatLeavesJustEnoughRoomDoesNot() {
        QFETCH(const int, count);
        QFETCH(const double, bounce);
        QFETCH(const double, unit);
        const LoggedRun run = played(press(count, 16 * count + 0.5, bounce, unit), 1.5);
        QVERIFY(run.crushes().empty());
        const double ram = 150 * unit + run.game().movingWalls.at(0).placement.origin.x;
        for (const BallSample& each : run.balls()) {
            QVERIFY(each.position.x > 0 && each.position.x < ram);
        }
    }

    // A large ball lies snug in a steep roof, and leaves a little less than a small one's height above the floor.
    void ramForcesNoBallUnderAnother() {
        for (const double lacking : {0.5, 1.0, 2.0}) {
            const Vec2 center{0, lacking - 70};
            const Wall roof = chain({{center + Vec2{-50 * 17 / 15.0 - 8, 15}},
                                     {center + Vec2{0, -50 * 17 / 8.0}},
                                     {center + Vec2{50 * 17 / 15.0 + 8, 15}}});
            const Wall ram = moving(segment({-60, -15}, {-60, 0}), shuttling({100, 0}, 100));
            const std::vector balls{ball({-45, -10}, {}, 10, surface(0)), ball(center, {}, 50, surface(0))};
            const LoggedRun run = played(colliding(sceneOf({segment({-200, 0}, {200, 0}), roof, ram}, balls)), 0.9);
            QCOMPARE(run.crushes().size(), 1U);
            // The two may first sink into each other by 3% of the small one's radius.
            const double overlap = 60 - distance(run.crushes()[0].position, center);
            VERIFY_CLOSE(overlap, 0.15, 0.1501);
            QVERIFY(run.balls().at(0).position.x < 0);
        }
    }

    void closingWedgeSquirtsASmoothBallOut() {
        for (const double bounce : {0.0, 0.5}) {
            const Wall lid = moving(segment({-100, -20}, {100, -60}), shuttling({0, 70}, 50));
            const LoggedRun run =
                played(sceneOf({segment({-100, 0}, {900, 0}), lid}, {ball({0, -8}, {}, 8, surface(bounce))}), 1.3);
            QVERIFY(run.crushes().empty());
            QVERIFY(run.balls().at(0).position.x > 100 && run.balls().at(0).position.y < 0);
        }
    }

    void squeezedBreakoutBallPlaysOn_data() {
        QTest::addColumn<Wall>("paddle");
        QTest::addColumn<Vec2>("velocity");
        Wall bar = segment({100, 300}, {190, 300});
        bar.thickness = 10;
        const Wall block = loop({{{95, 200}}, {{190, 200}}, {{190, 400}}, {{95, 400}}});
        QTest::newRow("by a round end") << bar << Vec2{-300, 0};
        QTest::newRow("by a flat end") << block << Vec2{-300, 0};
        QTest::newRow("on its way up") << block << Vec2{-280, -100};
    }

    void squeezedBreakoutBallPlaysOn() {
        QFETCH(const Wall, paddle);
        QFETCH(const Vec2, velocity);
        const Motion motion{.kind = Motion::Kind::Paddle, .offset = {-93, 0}, .speed = 400};
        Scene scene = sceneOf({box(540, 640), moving(paddle, motion)}, {ball({50, 300}, velocity, 6)});
        scene.world.maxSpeed = 440;
        scene.inputs = {{0, Control::Right, true}, {0.4, Control::Right, false}, {0.4, Control::Left, true}};
        LoggedRun run = played(scene, 1);
        QVERIFY(!run.crushes().empty());
        VERIFY_CLOSE(run.crushes()[0].time, (95 - 12) / 400.0, 2e-3);
        for (int second = 2; second <= 5; ++second) {
            playTo(run, second);
            const BallSample now = run.balls().at(0);
            QVERIFY((Box{{0, 0}, {540, 640}}.widened(-5.999).contains(now.position)));
            QVERIFY2(length(now.velocity) > 75 && length(now.velocity) < 440.001, qPrintable(textOf(now.velocity)));
        }
    }
};

CAROM_TEST(CrushTest);
#include "crush_test.moc"
