#include "core/sim/event_queue.h"

#include <random>

#include <QTest>

#include "tests/support/registry.h"

namespace carom::test {

class EventQueueTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void agreesWithAScan() {
        std::mt19937 random(1);
        for (const std::size_t size : {1, 2, 3, 7, 100}) {
            EventQueue queue(size / 2);
            std::vector<double> times(size, infinity);
            for (int change = 0; change < 2000; ++change) {
                const auto index = static_cast<std::uint32_t>(random() % size);
                // Few values, so that ties are common.
                times[index] = std::array{0.0, -0.0, 0.5, 2.0, 2.0, 1e9, infinity}[random() % 7];
                if (change > 1000 && change % 5 == 0) {
                    queue.setUnordered(index, times[index]);
                    queue.mend();
                } else {
                    queue.set(index, times[index]);
                }
                const auto first = std::ranges::min_element(times);
                QVERIFY(queue.firstTime() == *first);
                QCOMPARE(queue.firstIndex(), first - times.begin());
            }
        }
    }
};

CAROM_TEST(EventQueueTest);

}  // namespace carom::test

#include "event_queue_test.moc"
