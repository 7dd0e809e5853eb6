#include "core/geometry/bvh.h"

#include <random>

#include <QTest>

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

    void walksAlongTheDirection() {
        const std::vector<Box> boxes{Box::around({2, 0}), Box::around({0, 0}), Box::around({3, 0}),
                                     Box::around({1, 0})};
        std::vector<std::uint32_t> order;
        Bvh(boxes).walk(
            {-1, 0}, [](const Box&) { return true; }, [&](std::uint32_t index) { order.push_back(index); });
        QCOMPARE(order, (std::vector<std::uint32_t>{2, 0, 3, 1}));
    }
};

CAROM_TEST(BvhTest);

}  // namespace carom::test

#include "bvh_test.moc"
