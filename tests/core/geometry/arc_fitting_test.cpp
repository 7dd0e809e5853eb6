#include "core/geometry/arc_fitting.h"

#include "tests/support/closeness.h"
#include "tests/support/dice.h"
#include "tests/support/registry.h"

using namespace carom;
using namespace carom::test;

class ArcFittingTest : public QObject {
    Q_OBJECT

    static double gapTo(const Outline& outline, Vec2 point) {
        double least = infinity;
        for (std::size_t i = 0; i < outline.pieceCount(); ++i) {
            least = std::min(least, distance(outline.piece(i).closestPoint(point), point));
        }
        return least;
    }

    static double sharpestJoint(const Outline& outline) {
        double sharpest = 0;
        for (std::size_t i = outline.closed ? 0 : 1; i < outline.pieceCount(); ++i) {
            const Piece before = outline.piece((i + outline.pieceCount() - 1) % outline.pieceCount());
            sharpest = std::max(sharpest, distance(before.directionAt(1), outline.piece(i).directionAt(0)));
        }
        return sharpest;
    }

private Q_SLOTS:
    void cubicsAreFollowedWithinTheToleranceByTangentArcs() {
        Dice dice(1);
        for (int trial = 0; trial < 60; ++trial) {
            std::array<Vec2, 4> p{};
            std::ranges::generate(p, [&] { return dice.between(0, 500) * dice.heading(); });
            p[1] = trial % 5 == 0 ? p[0] : p[1];
            p[3] = trial % 7 == 0 ? p[0] : p[3];
            const Outline arcs{fitArcs(cubicCurve(p[0], p[1], p[2], p[3]), 0.1)};
            QVERIFY(arcs.nodes.front().point == p[0] && arcs.nodes.back().point == p[3]);
            QVERIFY(arcs.nodes.size() < 80);
            QVERIFY(trial % 35 == 0 || sharpestJoint(arcs) < 1e-6);
            for (int i = 0; i <= 100; ++i) {
                const double t = i / 100.0;
                const double u = 1 - t;
                const Vec2 point = u * u * u * p[0] + 3 * u * u * t * p[1] + 3 * u * t * t * p[2] + t * t * t * p[3];
                QVERIFY(gapTo(arcs, point) <= 0.1);
            }
        }
    }

    void straightCubicIsOneSegment() {
        QVERIFY(fitArcs(cubicCurve({0, 0}, {0, 0}, {20, 10}, {60, 30}), 0.1) ==
                (std::vector<Node>{{{0, 0}}, {{60, 30}}}));
    }

    void ellipseIsClosedAndTangent() {
        const Outline ellipse = ellipseOutline({10, 20}, {300, 80}, 0.05);
        QVERIFY(ellipse.closed && sharpestJoint(ellipse) < 1e-9);
        for (int i = 0; i < 628; ++i) {
            QVERIFY(gapTo(ellipse, {10 + 300 * std::cos(i / 100.0), 20 + 80 * std::sin(i / 100.0)}) <= 0.05);
        }
        QVERIFY(ellipseOutline({1, 2}, {5, 5}, 0.1) == Outline::ring({1, 2}, 5));
    }

    void arcStaysExactUnlessScaledUnevenly() {
        const Piece half{{-10, 0}, {10, 0}, 1};
        QVERIFY(transformed(half, Affine::scaling({-2, 2}), 0.1) == (std::vector<Node>{{{20, 0}, -1}, {{-20, 0}}}));
        VERIFY_CLOSE(transformed(half, Affine::rotation(90, {10, 0}), 0.1).at(0).point, (Vec2{10, -20}), 0);
        QVERIFY(gapTo({transformed(half, Affine::scaling({5, 1}), 0.01)}, {30, -8}) <= 0.01);
    }

    void smoothCurveThroughPointsOfACircleIsThatCircle() {
        const std::vector<Vec2> points{{50, 0}, {30, 40}, {30, 40}, {-50, 0}, {0, -50}};
        for (const bool closed : {false, true}) {
            const Outline curve = smoothOutline(points, closed);
            QCOMPARE(curve.pieceCount(), closed ? 4U : 3U);
            for (std::size_t i = 0; i < curve.pieceCount(); ++i) {
                VERIFY_CLOSE(length(curve.piece(i).midpoint()), 50, 1e-9);
            }
        }
    }

    void freehandStrokeBecomesFewTangentArcs() {
        std::vector<Vec2> stroke(600);
        for (int x = 0; x < 600; ++x) {
            stroke[x] = {1.0 * x, std::round(80 * std::sin(x / 60.0))};
        }
        const Outline curve = freehandOutline(stroke, 2);
        QVERIFY(curve.pieceCount() <= 32 && sharpestJoint(curve) < 1e-9);
        for (const Vec2 point : stroke) {
            QVERIFY(gapTo(curve, point) <= 3);
        }
    }
};

CAROM_TEST(ArcFittingTest);
#include "arc_fitting_test.moc"
