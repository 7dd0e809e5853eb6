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
};

CAROM_TEST(BoxGridTest);
#include "box_grid_test.moc"
