#include "core/geometry/portable_math.h"
#include "tests/core/sim/trial.h"
#include "tests/support/registry.h"
#include "tests/support/stock_scenes.h"

using namespace carom;
using namespace carom::test;

/// Scenes that invite endless events, and parts in their thousands.
class BoundedWorkTest : public QObject {
    Q_OBJECT

    static Zone slope(double left, double right, double pull) {
        Zone zone =
            zoneOf(Zone::Kind::Field, Outline::rectangle({{left, (left - right) / 2}, {right, (right - left) / 2}}));
        zone.gravity = Vec2{pull, 0};
        zone.score = 1;
        return zone;
    }

private Q_SLOTS:
    void puttStopsBetweenTwoSlopes_data() {
        QTest::addColumn<double>("resistance");
        QTest::addColumn<double>("unit");
        for (const double resistance : {50, 120}) {
            for (const double unit : {1.0, 1e-3, 100.0}) {
                QTest::addRow("resistance %g at scale %g", resistance, unit) << resistance << unit;
            }
        }
    }

    // Each swing is (pull - resistance) / (pull + resistance) as wide as the last, so all of them take a finite time.
    void puttStopsBetweenTwoSlopes() {
        QFETCH(const double, resistance);
        QFETCH(const double, unit);
        for (const double sideways : {0, 30}) {
            Scene scene = sceneOf({}, {ball({-80 * unit, 0}, {0, sideways * unit}, 5 * unit)});
            scene.world.resistance = resistance * unit;
            scene.add(slope(-200 * unit, 0, 200 * unit));
            scene.add(slope(0, 200 * unit, -200 * unit));
            if (sideways == 0) {
                const double speed = std::sqrt(2 * 80 * (200 - resistance));
                const double turn = speed / (200 - resistance) + speed / (200 + resistance);
                VERIFY_CLOSE(played(scene, turn).balls().at(0).position.x / unit,
                             80 * (200 - resistance) / (200 + resistance), 1e-4);
            }
            Simulation run(scene);
            QVERIFY(run.advanceTo(60, {}, 100'000));
            VERIFY_CLOSE(run.balls().at(0).position.x / unit, 0, 1e-3);
            VERIFY_CLOSE(run.balls().at(0).velocity / unit, Vec2{}, 1e-3);
            QVERIFY2(run.game().score >= 3 && run.game().score < 100, qPrintable(textOf(run.game().score)));
            QVERIFY(run.advanceTo(1e6, {}, 0));
        }
    }

    void puttStopsAtTheBottomOfAHollow() {
        for (const int sides : {3, 4, 7}) {
            for (const double unit : {1.0, 1e-3}) {
                Scene scene = sceneOf({}, {ball(unit * Vec2{-50, -20}, unit * Vec2{80, 10}, 7 * unit)});
                scene.world.resistance = 30 * unit;
                const auto way = [&](double side) { return unit * portable::direction(360 * side / sides); };
                for (int side = 0; side < sides; ++side) {
                    Zone face = zoneOf(Zone::Kind::Field, {.nodes = {{}, {600 * way(side)}, {600 * way(side + 1)}}});
                    face.gravity = -100 * way(side + 0.5);
                    face.score = 1;
                    scene.add(face);
                }
                Simulation run(scene);
                QVERIFY(run.advanceTo(60, {}, 100'000));
                VERIFY_CLOSE(run.balls().at(0).position / unit, Vec2{}, 0.03);
                QVERIFY2(run.game().score < 200, qPrintable(textOf(run.game().score)));
                QVERIFY(run.advanceTo(1e6, {}, 0));
                // It climbs the middle of a face against 100 and 30.
                run.apply({.ball = 1, .velocity = 130 * way(0.5)});
                run.advanceTo(1e6 + 1);
                VERIFY_CLOSE(run.balls().at(0).position, 65 * way(0.5), 0.1 * unit);
            }
        }
    }

    void shuttleWithATinyTrackDoesNotHang_data() {
        QTest::addColumn<Vec2>("track");
        QTest::addColumn<double>("x");
        for (const double track : {1e-6, 1e-9, 1e-13}) {
            QTest::addRow("%g, far from the ball", track) << Vec2{track, 0} << 20.0;
            QTest::addRow("%g, under the ball", track) << Vec2{track, 0} << 200.0;
            QTest::addRow("%g, up and down under the ball", track) << Vec2{0, track} << 200.0;
        }
    }

    void shuttleWithATinyTrackDoesNotHang() {
        QFETCH(const Vec2, track);
        QFETCH(const double, x);
        const Wall shuttle = moving(segment({150, 200}, {250, 200}), shuttling(track, 100));
        Simulation run(sceneOf({box(400, 400), shuttle}, {ball({x, 150}, {}, 5, surface(0.5))}, earthGravity));
        QVERIFY(run.advanceTo(3, {}, 100'000));
        QCOMPARE(run.balls().at(0).position.y<200, x> 150);
    }

    void eventsGrowInStepWithTheParts_data() {
        QTest::addColumn<Scene>("few");
        QTest::addColumn<Scene>("many");
        QTest::newRow("shuttles") << shuttleField(25) << shuttleField(250);
        QTest::newRow("zones") << zoneField(25) << zoneField(250);
        QTest::newRow("launchers") << launcherField(25) << launcherField(250);
    }

    void eventsGrowInStepWithTheParts() {
        QFETCH(const Scene, few);
        QFETCH(const Scene, many);
        const std::uint64_t events = played(few, 2).eventCount();
        QVERIFY(events > 25);
        QVERIFY(Simulation(many).advanceTo(2, {}, 20 * events));
    }
};

CAROM_TEST(BoundedWorkTest);
#include "bounded_work_test.moc"
