#include <QTest>

#include "core/sim/executor.h"
#include "core/sim/walls/shape_cast.h"
#include "tests/support/closeness.h"
#include "tests/support/dice.h"
#include "tests/support/logged_run.h"
#include "tests/support/registry.h"
#include "tests/support/scene_builder.h"
#include "tests/support/stock_scenes.h"

namespace carom::test {

class ShortcutsTest : public QObject {
    Q_OBJECT

    /// By small steps and then halving, in long double.
    static double steppedTouch(const Parabola& path, Vec2 center, double reach, double until) {
        const auto isWithin = [&](long double t) {
            const long double x = path.start.x + t * (path.velocity.x + t * path.acceleration.x / 2) - center.x;
            const long double y = path.start.y + t * (path.velocity.y + t * path.acceleration.y / 2) - center.y;
            return std::hypot(x, y) <= reach;
        };
        constexpr int steps = 2000;
        for (int step = 1; step <= steps; ++step) {
            long double low = until * (step - 1) / steps;
            long double high = until * step / steps;
            if (isWithin(high)) {
                for (int halving = 0; halving < 60; ++halving) {
                    (isWithin((low + high) / 2) ? high : low) = (low + high) / 2;
                }
                return static_cast<double>(high);
            }
        }
        return infinity;
    }

private Q_SLOTS:
    void quickAnswersAgreeWithStepping() {
        Dice dice(5);
        int hits = 0;
        int misses = 0;
        for (int trial = 0; trial < 3000; ++trial) {
            const Circle peg{{dice.between(-500, 500), dice.between(-500, 500)}, dice.between(1, 30)};
            const double reach = dice.between(0.1, 8);
            const double angle = dice.between(0, 360);
            const Parabola path{
                peg.center - (peg.radius + reach + dice.between(0.01, 100)) * portable::direction(angle),
                dice.between(1, 900) * portable::direction(angle + dice.between(-50, 50)),
                {0, earthGravity}};
            const double until = dice.between(0, 1);
            const double expected = steppedTouch(path, peg.center, peg.radius + reach, until);
            const std::optional<double> touch = timeOfImpactOnPeg(path, Collider::of(peg), reach, until);
            if (staysClear(path, Collider::of(peg), reach, until) || touch > until) {
                QCOMPARE(expected, infinity);
                ++misses;
            } else if (touch) {
                VERIFY_CLOSE(*touch, expected, 1e-12);
                ++hits;
            }
        }
        QVERIFY(hits > 500 && misses > 500);
    }

    void aSegmentIsOnlyRejectedWhereSteppingMissesIt() {
        Dice dice(6);
        int rejected = 0;
        for (int trial = 0; trial < 3000; ++trial) {
            const Piece piece{{0, 0}, dice.scaleBetween(0.1, 50) * dice.heading()};
            const Parabola path{dice.between(0, 30) * dice.heading(),
                                dice.between(0, 300) * dice.heading(),
                                {0, dice.oneOf({0, earthGravity})}};
            const double reach = dice.between(0.1, 8);
            const double until = dice.between(0, 0.5);
            const Collider segment = Collider::of(piece);
            if (staysClear(path, segment, reach, until) || endsClear(path, segment, reach, until)) {
                ++rejected;
                for (int step = 0; step <= 200; ++step) {
                    const Vec2 center = path.start + path.offset(until * step / 200);
                    QVERIFY(distance(center, piece.closestPoint(center)) > reach);
                }
            }
        }
        QVERIFY(rejected > 1000);
    }

    void ballByBallGivesTheSameBitsAsInOrder() {
        Scene scene = pegField(300);
        scene.add(zoneOf(Zone::Kind::Drain, Outline::ring({1000, 1500}, 150)));
        scene.inputs = {{.time = 0.7, .ball = scene.balls[3].id, .velocity = {50, -900}}};
        LoggedRun inOrder(scene);
        LoggedRun ballByBall(scene);
        LoggedRun threaded(scene);
        threaded.setExecutor(std::make_shared<ThreadPool>(3));
        std::vector<Vec2> positions;
        for (int frame = 1; frame <= 120; ++frame) {
            inOrder.advanceTo(frame / 60.0, [](const Impact&) {});
            for (LoggedRun* other : {&ballByBall, &threaded}) {
                other->advanceTo(frame / 60.0);
                QVERIFY(other->balls() == inOrder.balls());
                other->readPositions(positions);
                QVERIFY(std::ranges::equal(positions, inOrder.balls(), {}, {}, &BallSample::position));
            }
        }
        QVERIFY(!inOrder.fates().empty());
        QVERIFY(ballByBall.fates() == inOrder.fates());
    }

    void aBallInFlightTakesUnder256Bytes() {
        QVERIFY(Simulation(pegField(5000)).footprint().own < std::size_t{256} * 5000);
    }
};

CAROM_TEST(ShortcutsTest);

}  // namespace carom::test

#include "shortcuts_test.moc"
