#include "core/geometry/outline.h"

#include <QTest>

#include "tests/support/registry.h"

namespace carom::test {

class OutlineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void countsPieces() {
        Outline outline = Outline::rectangle({{0, 0}, {4, 2}});
        QCOMPARE(outline.pieceCount(), 4U);
        QCOMPARE(outline.piece(3), (Piece{{0, 2}, {0, 0}}));
        outline.closed = false;
        QCOMPARE(outline.pieceCount(), 3U);
        outline.nodes.resize(1);
        QCOMPARE(outline.pieceCount(), 1U);
        QCOMPARE(outline.piece(0).length(), 0.0);
        QVERIFY(Outline{}.bounds().isEmpty());
    }

    void aCircleIsTwoHalves() {
        Outline ring = Outline::ring({0, 0}, 2);
        ring.translate({10, 20});
        QCOMPARE(ring.bounds(), (Box{{8, 18}, {12, 22}}));
        QCOMPARE(ring.piece(0).midpoint(), (Vec2{10, 18}));
        QCOMPARE(ring.piece(1).midpoint(), (Vec2{10, 22}));
        QVERIFY(ring.encloses({11, 21}) && !ring.encloses({12, 22}));
    }

    // The grid puts points on the chords and level with the corners, where ray tests go wrong.
    void enclosesByItsArcs() {
        const Outline domeWithABite{{{{0, 0}, 1}, {{10, 0}}, {{10, 10}, -1}, {{0, 10}}}, true};
        const Outline disc{{{{5, 0}, 1}, {{5, 10}, 1}}, true};
        for (int x = -2; x <= 12; ++x) {
            for (int y = -7; y <= 12; ++y) {
                const Vec2 point{1.0 * x, 1.0 * y};
                const double dome = distance(point, {5, 0});
                const double bite = distance(point, {5, 10});
                if (x != 0 && x != 10 && dome != 5 && bite != 5) {
                    QCOMPARE(domeWithABite.encloses(point),
                             dome < 5 || (x > 0 && x < 10 && y > 0 && y < 10 && bite > 5));
                }
                if (distance(point, {5, 5}) != 5) {
                    QCOMPARE(disc.encloses(point), distance(point, {5, 5}) < 5);
                }
            }
        }
    }
};

CAROM_TEST(OutlineTest);

}  // namespace carom::test

#include "outline_test.moc"
