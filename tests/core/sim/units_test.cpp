#include "tests/core/sim/example_games.h"
#include "tests/core/sim/scaled_scene.h"
#include "tests/core/sim/trial.h"
#include "tests/support/registry.h"
#include "tests/support/small_pinball.h"

using namespace carom;
using namespace carom::test;

/// A level plays the same in any unit of length. Each is played too briefly for chaos to part the runs.
class UnitsTest : public QObject {
    Q_OBJECT

    static constexpr double g = earthGravity;

    static Scene ram() {
        return sceneOf({moving(segment({0, -50}, {0, 50}), shuttling({10, 0}, 100)), segment({25, -50}, {25, 50})},
                       {ball({10, 0}, {}, 5)});
    }

    /// Each ball comes to lie against the other side than the one below it.
    static Scene zigzag() {
        std::vector<Ball> balls(6);
        for (int i = 0; i < 6; ++i) {
            balls[i] = ball({11.0 + 10 * (i % 2), 187.0 - 21 * i}, {}, 10, surface(0.3, 0.99));
        }
        return colliding(sceneOf({box(32, 200)}, balls, g));
    }

    static Scene loadedLift() {
        const Wall cup = chain({{{-10.5, -200}}, {{-10.5, 0}}, {{10.5, 0}}, {{10.5, -200}}});
        const Surface dull = surface(0.2);
        const std::vector<Ball> balls{ball({0, -11}, {}, 10, dull), withMass(30, ball({0, -40}, {}, 10, dull)),
                                      ball({0, -90}, {}, 10, dull)};
        return colliding(sceneOf({moving(cup, shuttling({0, -60}, 50))}, balls, g));
    }

    static Scene drum() {
        return sceneOf({moving(polygon(6, 200, surface(0.3, 0.98)), spinning(60))},
                       {ball({30, 100}, {}, 10), ball({-50, 120})}, g);
    }

    static Scene green() {
        Scene scene = sceneOf({box(400, 200, surface(0.7, 0.95))}, {ball({30, 60}, {260, 40}, 5)});
        scene.world.resistance = 40;
        Zone slope = zoneOf(Zone::Kind::Field, Outline::rectangle({{100, 0}, {220, 200}}));
        slope.gravity = Vec2{-30, 60};
        slope.score = 1;
        scene.add(slope);
        Zone sand = zoneOf(Zone::Kind::Field, Outline::ring({330, 150}, 70));
        sand.resistance = 150;
        sand.score = 10;
        scene.add(sand);
        return scene;
    }

private Q_SLOTS:
    // The ball leaves at twice the ram's speed, comes back, and is stopped dead by the ram on its way home.
    void ramReboundsInMetresAsInPixels() {
        for (const double factor : {1.0, 1e-3, 100.0}) {
            const std::vector<Impact> impacts = impactsUntil(scaledBy(factor, ram()), 0.2);
            QVERIFY(impacts.size() >= 3);
            VERIFY_CLOSE(impacts[2].time, 0.15, 1e-6);
            VERIFY_CLOSE(impacts[2].velocityOut.x / factor, 0, 1e-6);
        }
    }

    void scaledLevelPlaysTheSame_data() {
        QTest::addColumn<Scene>("scene");
        QTest::addColumn<double>("seconds");
        QTest::addColumn<double>("factor");
        const auto add = [](const char* name, const Scene& scene, double seconds) {
            for (const double factor : {1e-3, 100.0}) {
                QTest::addRow("%s times %g", name, factor) << scene << seconds << factor;
            }
        };
        add("pinball", playedSmallPinball(), 3);
        add("breakout", plainLevel("breakout"), 5);
        add("minigolf", plainLevel("minigolf"), 5);
        add("pool", plainLevel("pool"), 0.6);
        add("galton", shipped("galton"), 0.4);
        add("pachinko", plainLevel("pachinko"), 2);
        for (const char* name : {"box", "cradle", "loop", "materials", "one-wall"}) {
            add(name, shipped(name), 4);
        }
        add("zigzag pile", zigzag(), 2);
        add("loaded lift", loadedLift(), 2);
        add("drum", drum(), 2);
        add("green", green(), 6);
    }

    void scaledLevelPlaysTheSame() {
        QFETCH(const Scene, scene);
        QFETCH(const double, seconds);
        QFETCH(const double, factor);
        Box bounds;
        for (const Wall& wall : scene.walls) {
            bounds = bounds.with(wall.outline.bounds());
        }
        LoggedRun plain(scene);
        LoggedRun scaled(scaledBy(factor, scene));
        for (int sample = 1; sample <= 23; ++sample) {
            playTo(plain, seconds * sample / 23);
            playTo(scaled, seconds * sample / 23);
            const std::vector<BallSample> expected = plain.balls();
            const std::vector<BallSample> balls = scaled.balls();
            QCOMPARE(balls.size(), expected.size());
            for (std::size_t i = 0; i < balls.size(); ++i) {
                VERIFY_CLOSE(balls[i].position / factor, expected[i].position, bounds.longerSide() / 1000);
            }
        }
        QCOMPARE(scaled.game().score, plain.game().score);
        QCOMPARE(scaled.game().brokenWalls.size(), plain.game().brokenWalls.size());
        QCOMPARE(scaled.crushes().size(), plain.crushes().size());
    }
};

CAROM_TEST(UnitsTest);
#include "units_test.moc"
