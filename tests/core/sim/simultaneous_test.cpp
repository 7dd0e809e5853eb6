#include <numeric>

#include "tests/core/sim/trial.h"
#include "tests/support/registry.h"

using namespace carom;
using namespace carom::test;

/// Things met at one instant are solved together, so a symmetric shot stays symmetric whatever the order of the ids.
class SimultaneousTest : public QObject {
    Q_OBJECT

    /// The velocities in the order of `balls`, from a run in which they got their ids in another order.
    static std::vector<Vec2> velocitiesAfter(const std::vector<Ball>& balls, const std::vector<std::size_t>& order) {
        Scene scene;
        for (const std::size_t index : order) {
            scene.add(balls[index]);
        }
        const std::vector<BallSample> ends = played(scene, 0.5).balls();
        std::vector<Vec2> velocities(balls.size());
        for (std::size_t i = 0; i < order.size(); ++i) {
            velocities[order[i]] = ends.at(i).velocity;
        }
        return velocities;
    }

    static void addBounces() {
        QTest::addColumn<double>("bounce");
        for (const double bounce : {1.0, 0.9, 0.5, 0.0}) {
            QTest::addRow("bounce %g", bounce) << bounce;
        }
    }

    /// Both normals are mirror images, so the law can hold for both only if the ball goes straight back.
    static void verifyStraightBack(std::vector<Wall> walls, double radius, double bounce) {
        for (int order = 0; order < 2; ++order) {
            const Scene scene = sceneOf(walls, {ball({0, -200}, {0, 400}, radius, surface(bounce))});
            VERIFY_CLOSE(played(scene, 0.6).balls().at(0).velocity, (Vec2{0, -400 * bounce}), 1e-6);
            std::ranges::reverse(walls);
        }
    }

private Q_SLOTS:
    void splitShotSendsBothBallsAlike_data() { addBounces(); }

    // Met at 30 degrees, each takes the impulse (1 + b) u cos 30 / (1 + 2 cos^2 30 / the cue ball's mass).
    void splitShotSendsBothBallsAlike() {
        QFETCH(const double, bounce);
        const Vec2 line = portable::direction(30);
        for (const double mass : {1.0, 0.2, 5.0}) {
            const std::vector<Ball> balls{withMass(mass, ball({-100, 0}, {1000, 0}, 10, surface(bounce))),
                                          ball({0, -10}, {}, 10), ball({0, 10}, {}, 10)};
            const double impulse = (1 + bounce) * 1000 * line.x / (1 + 2 * square(line.x) / mass);
            std::vector<std::size_t> order{0, 1, 2};
            do {
                const std::vector<Vec2> ends = velocitiesAfter(balls, order);
                VERIFY_CLOSE(ends[0], (Vec2{1000 - 2 * impulse * line.x / mass, 0}), 1e-6);
                VERIFY_CLOSE(ends[1], (impulse * Vec2{line.x, -line.y}), 1e-6);
                VERIFY_CLOSE(ends[2], impulse * line, 1e-6);
            } while (std::next_permutation(order.begin(), order.end()));
        }
    }

    void centredBreakIsSymmetric_data() { addBounces(); }

    void centredBreakIsSymmetric() {
        QFETCH(const double, bounce);
        const Surface made = surface(std::sqrt(bounce));
        std::vector<Ball> balls{ball({-100, 0}, {1000, 0}, 10, made)};
        std::vector<std::size_t> mirror{0};
        for (int row = 0; row < 5; ++row) {
            const std::size_t first = balls.size();
            for (int i = 0; i <= row; ++i) {
                balls.push_back(ball({10 * std::sqrt(3.0) * row, 20.0 * i - 10 * row}, {}, 10, made));
                mirror.push_back(first + row - i);
            }
        }
        std::vector<std::size_t> order(balls.size());
        std::iota(order.begin(), order.end(), 0);
        const std::vector<Vec2> inOrder = velocitiesAfter(balls, order);
        // An odd stride visits all sixteen.
        for (const std::size_t stride : {1, 15, 7}) {
            for (std::size_t i = 0; i < order.size(); ++i) {
                order[i] = (3 + i * stride) % order.size();
            }
            const std::vector<Vec2> ends = velocitiesAfter(balls, order);
            Vec2 momentum;
            double energy = 0;
            for (std::size_t i = 0; i < ends.size(); ++i) {
                VERIFY_CLOSE(ends[i], (Vec2{ends[mirror[i]].x, -ends[mirror[i]].y}), 0.1);
                VERIFY_CLOSE(ends[i], inOrder[i], 0.1);
                momentum += ends[i];
                energy += lengthSquared(ends[i] / 1000);
            }
            VERIFY_CLOSE(momentum, (Vec2{1000, 0}), 1e-6);
            QVERIFY2(bounce == 1 ? std::abs(energy - 1) < 1e-9 : energy < 1, qPrintable(textOf(energy)));
            QVERIFY(ends.back().x > 1 && ends.back().y > 1);
        }
    }

    void ballDroppedBetweenTwoPegsComesStraightBack_data() { addBounces(); }

    void ballDroppedBetweenTwoPegsComesStraightBack() {
        QFETCH(const double, bounce);
        for (const double apart : {6.0, 12.0, 14.5}) {
            verifyStraightBack({ring({-apart, 0}, 5), ring({apart, 0}, 5)}, 10, bounce);
        }
    }

    void ballDroppedIntoAVeeComesStraightBack_data() { addBounces(); }

    void ballDroppedIntoAVeeComesStraightBack() {
        QFETCH(const double, bounce);
        for (const double radius : {10, 0}) {
            for (const double slope : {10, 30, 45, 70}) {
                const Vec2 right = 150 * portable::direction(-slope);
                const Vec2 left{-right.x, right.y};
                verifyStraightBack({segment(left, {}), segment({}, right)}, radius, bounce);
                verifyStraightBack({chain({{left}, {}, {right}})}, radius, bounce);
            }
        }
    }

    void ballHitFromBothSidesStaysPut_data() { addBounces(); }

    void ballHitFromBothSidesStaysPut() {
        QFETCH(const double, bounce);
        const std::vector<Ball> balls{ball({}, {}, 10, surface(bounce)), ball({-60, 0}, {400, 0}, 10),
                                      ball({60, 0}, {-400, 0}, 10)};
        std::vector<std::size_t> order{0, 1, 2};
        do {
            const std::vector<Vec2> ends = velocitiesAfter(balls, order);
            VERIFY_CLOSE(ends[0], Vec2{}, 1e-6);
            VERIFY_CLOSE(ends[1], (Vec2{-400 * bounce, 0}), 1e-6);
            VERIFY_CLOSE(ends[2], (Vec2{400 * bounce, 0}), 1e-6);
        } while (std::next_permutation(order.begin(), order.end()));
    }
};

CAROM_TEST(SimultaneousTest);
#include "simultaneous_test.moc"
