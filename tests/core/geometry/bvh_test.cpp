#include "core/geometry/bvh.h"

#include <random>

#include <QTest>

#include "core/geometry/piece.h"
#include "core/geometry/portable_math.h"
#include "tests/support/dice.h"
#include "tests/support/registry.h"

namespace carom::test {

class BvhTest : public QObject {
    Q_OBJECT

    static bool matchesAScan(const Bvh& tree, const std::vector<Box>& boxes, const Box& region) {
        std::vector<std::uint32_t> found;
        tree.query(region, [&](std::uint32_t index) { found.push_back(index); });
        std::sort(found.begin(), found.end());
        std::vector<std::uint32_t> expected;
        for (std::uint32_t i = 0; i < boxes.size(); ++i) {
            if (boxes[i].overlaps(region)) {
                expected.push_back(i);
            }
        }
        return found == expected;
    }

private Q_SLOTS:
    void findsWhatAScanFinds() {
        std::mt19937 random(1);
        const auto anyBox = [&] {
            const auto upTo = [&](unsigned most) { return static_cast<double>(random() % most); };
            return Box::around({upTo(300), upTo(300)}, upTo(20));
        };
        for (const std::size_t count : {0, 1, 2, 3, 1000}) {
            std::vector<Box> boxes(count);
            std::generate(boxes.begin(), boxes.end(), anyBox);
            const Bvh tree(boxes);
            for (int i = 0; i < 100; ++i) {
                QVERIFY(matchesAScan(tree, boxes, anyBox()));
            }
        }
    }

    void copesWithEqualEmptyAndLopsidedBoxes() {
        std::vector<Box> boxes(200, Box::around({1, 1}));
        boxes.resize(220);
        for (int i = 0; i < 900; ++i) {
            boxes.push_back(Box::around({std::ldexp(1, -i), 0}));
        }
        const Bvh tree(boxes);
        QCOMPARE(tree.bounds().high, (Vec2{1, 1}));
        QVERIFY(matchesAScan(tree, boxes, Box::around({}, 5)));
        QVERIFY(matchesAScan(tree, boxes, Box::around({}, 1e-100)));
    }

    void castsNearestFirstAndStopsWhenTold() {
        const Bvh tree({Box::around({2, 0}), Box::around({0, 0}), Box::around({3, 0}), Box::around({1, 0})});
        std::vector<std::uint32_t> order;
        tree.cast({4, 0}, {-1, 0}, 0.1, 1, [&](std::uint32_t index) {
            order.push_back(index);
            return 0.7;
        });
        QCOMPARE(order, (std::vector<std::uint32_t>{2, 0, 3}));
    }

    void castMissesNothingThatItGrazes_data() {
        QTest::addColumn<double>("origin");
        QTest::addColumn<bool>("shortcuts");
        QTest::newRow("tree") << 0.0 << false;
        QTest::newRow("shortcuts") << 0.0 << true;
        QTest::newRow("tree, where a float is coarse") << -999'000.0 << false;
        QTest::newRow("shortcuts, where a float is coarse") << 998'000.0 << true;
    }

    void castMissesNothingThatItGrazes() {
        QFETCH(const double, origin);
        QFETCH(const bool, shortcuts);
        Dice dice(2);
        const auto anywhere = [&] { return Vec2{origin + dice.between(0, 1000), origin + dice.between(0, 1000)}; };
        std::vector<double> radii(1000);
        std::vector<Box> boxes;
        for (double& radius : radii) {
            radius = dice.between(0, 5);
            boxes.push_back(Box::around(anywhere(), radius));
        }
        Bvh tree(boxes, radii);
        if (shortcuts) {
            tree.addShortcuts();
            QVERIFY(tree.shortCast() > 50 && tree.shortCast() < 100);
        }
        for (std::size_t trial = 0; trial < 4000; ++trial) {
            // Each way just touches one circle, and every fourth runs along an axis.
            const std::size_t grazed = trial % radii.size();
            const double radius = dice.between(0, 4);
            const Vec2 heading = portable::direction(trial % 4 == 0 ? 22.5 * trial : dice.between(0, 360));
            const Vec2 touch = boxes[grazed].center() + (radii[grazed] + radius) * leftNormal(heading);
            const double most = trial % 3 == 0 ? 900 : 30;
            const Piece way{touch - dice.between(0, most) * heading, touch + dice.between(0, most) * heading};
            std::vector<int> visits(radii.size());
            tree.cast(way.from, way.to, radius, 1, [&](std::uint32_t index) {
                ++visits[index];
                return 1.0;
            });
            QCOMPARE(visits[grazed], 1);
            for (std::size_t i = 0; i < radii.size(); ++i) {
                const double gap = distance(way.closestPoint(boxes[i].center()), boxes[i].center()) - radii[i] - radius;
                QVERIFY(gap <= 0 ? visits[i] == 1 : gap < 10 || visits[i] == 0);
            }
        }
    }
};

CAROM_TEST(BvhTest);

}  // namespace carom::test

#include "bvh_test.moc"
