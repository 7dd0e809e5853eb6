#include "core/geometry/box_grid.h"

#include <QTest>

#include "tests/support/dice.h"
#include "tests/support/registry.h"

using namespace carom;
using namespace carom::test;

class BoxGridTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsWhatLookingAtEveryBoxFinds() {
        Dice dice(1);
        for (const double largest : {20.0, 1e4, 1e14}) {
            const auto randomBox = [&] {
                return Box::around({dice.between(-500, 500), dice.between(-500, 500)},
                                   dice.scaleBetween(largest == 20 ? 5 : 1e-4, largest));
            };
            BoxGrid grid;
            std::vector<Box> boxes(500);
            std::vector<std::uint32_t> found;
            for (int step = 0; step < 2000; ++step) {
                const int index = dice.wholeBetween(0, std::min(step, 499));
                boxes[index] = dice.chance(0.1) ? Box{} : randomBox();
                grid.set(index, boxes[index]);
                const Box region = randomBox();
                std::vector<std::uint32_t> expected;
                for (std::uint32_t i = 0; i < boxes.size(); ++i) {
                    if (boxes[i].overlaps(region)) {
                        expected.push_back(i);
                    }
                }
                found.clear();
                grid.query(region, found);
                QVERIFY(found == expected);
            }
        }
    }

    void tellsTouchingFromAMissTooFineForAFloat() {
        BoxGrid grid;
        grid.set(0, {{90, 0}, {100, 10}});
        grid.set(1, {{90, 0}, {100 - 1e-9, 10}});
        std::vector<std::uint32_t> found;
        grid.query({{100, 0}, {110, 10}}, found);
        QVERIFY(found == std::vector<std::uint32_t>{0});
    }

    void followsABoxThatCreepsAndGrows() {
        BoxGrid grid;
        for (int step = 0; step < 1000; ++step) {
            const Box box = Box::around({0.7 * step, -0.3 * step}, 1 + 0.1 * step);
            grid.set(0, box);
            std::vector<std::uint32_t> found;
            grid.query(Box::around(box.high + Vec2{0.01, 0}), found);
            QVERIFY(found.empty());
            grid.query(Box::around(box.high), found);
            QVERIFY(found == std::vector<std::uint32_t>{0});
        }
    }
};

CAROM_TEST(BoxGridTest);
#include "box_grid_test.moc"
