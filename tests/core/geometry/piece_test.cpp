#include "core/geometry/piece.h"

#include <numbers>
#include <random>

#include <QTest>

#include "tests/support/registry.h"

namespace carom::test {

class PieceTest : public QObject {
    Q_OBJECT

    static constexpr double pi = std::numbers::pi;
    static constexpr int samples = 400;

    /// An arc by its centre and angles, which Piece never uses.
    struct Arc {
        Vec2 center;
        double radius = 0;
        double start = 0;
        double sweep = 0;

        Vec2 spoke(double share) const { return {std::cos(start + share * sweep), std::sin(start + share * sweep)}; }
        Vec2 at(double share) const { return center + radius * spoke(share); }
        Piece piece() const { return {at(0), at(1), std::tan(sweep / 4)}; }
    };

    static std::vector<Arc> arcs() {
        std::mt19937 random(1);
        const auto between = [&](double low, double high) { return std::uniform_real_distribution(low, high)(random); };
        std::vector<Arc> all(100);
        for (Arc& arc : all) {
            arc = {{between(-99, 99), between(-99, 99)}, between(1, 99), between(-pi, pi), between(-6.2, 6.2)};
        }
        return all;
    }

    static bool same(Vec2 a, Vec2 b) { return distance(a, b) < 1e-9; }

private Q_SLOTS:
    void aPositiveBulgeBowsToTheLeft() { QCOMPARE((Piece{{0, 0}, {2, 0}, 1}.midpoint()), (Vec2{1, -1})); }

    void arcsMatchTheirCircles() {
        for (const Arc& arc : arcs()) {
            const Piece piece = arc.piece();
            QVERIFY(same(piece.center(), arc.center));
            QCOMPARE(piece.radius(), arc.radius);
            QCOMPARE(piece.sweepDegrees(), arc.sweep * 180 / pi);
            QCOMPARE(piece.length(), arc.radius * std::abs(arc.sweep));
            QVERIFY(same(piece.midpoint(), arc.at(0.5)));
            QVERIFY(same(piece.pointAt(0.3), arc.at(0.3)));
            QVERIFY(same(piece.directionAt(0.3), (arc.sweep > 0 ? -1 : 1) * leftNormal(arc.spoke(0.3))));
            QVERIFY(same(piece.reversed().pointAt(0.3), arc.at(0.7)));
            QVERIFY(same(piece.part(0.2, 0.6).midpoint(), arc.at(0.4)));
            QVERIFY(same(Piece::through(arc.at(0), arc.at(0.3), arc.at(1)).midpoint(), arc.at(0.5)));
            QVERIFY(same(Piece::leaving(arc.at(0), piece.directionAt(0), arc.at(1)).midpoint(), arc.at(0.5)));
        }
    }

    void boundsAndClosestPointsMatchSampling() {
        const Vec2 probe{10, -20};
        for (const Arc& arc : arcs()) {
            Box sampled;
            double nearest = infinity;
            for (int i = 0; i <= samples; ++i) {
                const Vec2 point = arc.at(static_cast<double>(i) / samples);
                sampled = sampled.with(point);
                nearest = std::min(nearest, distance(point, probe));
            }
            const Piece piece = arc.piece();
            const double step = piece.length() / samples;
            QVERIFY(piece.bounds().widened(1e-9).contains(sampled) && sampled.widened(step).contains(piece.bounds()));
            const double found = distance(piece.closestPoint(probe), probe);
            QVERIFY(found <= nearest + 1e-9 && found >= nearest - step);
        }
    }

    void aNearlyStraightArcKeepsItsDigits() {
        const Piece piece{{0, 0}, {1000, 0}, 1e-8};
        QVERIFY(same(piece.pointAt(0.25), {250, -3.75e-6}));
        QVERIFY(same(piece.closestPoint({250, -3.75e-6}), {250, -3.75e-6}));
        QVERIFY(std::abs(piece.bounds().low.y + 5e-6) < 1e-9);
    }

    void segmentsAndDots() {
        const Piece segment{{0, 0}, {6, 8}};
        QCOMPARE(segment.length(), 10.0);
        QVERIFY(same(segment.closestPoint({7, 1}), {3, 4}));
        QCOMPARE(segment.closestPoint({60, 80}), segment.to);
        QCOMPARE(Piece::through({0, 0}, {3, 4}, {6, 8}), segment);
        QCOMPARE(Piece::through({0, 0}, {9, 12}, {6, 8}), segment);
        const Piece lone{{1, 2}, {1, 2}, 1};
        QCOMPARE(lone.closestPoint({5, 5}), lone.from);
        QCOMPARE(lone.bounds(), Box::around({1, 2}));
    }
};

CAROM_TEST(PieceTest);

}  // namespace carom::test

#include "piece_test.moc"
