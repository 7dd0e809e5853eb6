#include "core/sim/crew.h"

#include <set>

#include <QTest>

#include "tests/support/registry.h"

namespace carom::test {

class CrewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void runsEachPartOnceOnItsOwnThread() {
        Crew crew;
        std::array<int, 4> runs{};
        std::array<std::set<std::thread::id>, 4> threads;
        for (std::size_t job = 0; job < 400; ++job) {
            crew.run(job % 4 + 1, [&](std::size_t part) {
                ++runs[part];
                threads[part].insert(std::this_thread::get_id());
            });
            if (job % 100 == 0) {
                QTest::qSleep(2);  // Long enough for the members to fall asleep.
            }
        }
        QCOMPARE(runs, (std::array{400, 300, 200, 100}));
        std::set<std::thread::id> all;
        for (const auto& ofPart : threads) {
            QCOMPARE(ofPart.size(), 1U);
            all.insert(*ofPart.begin());
        }
        QCOMPARE(all.size(), 4U);
    }

    void passesOnAFailureAndCarriesOn() {
        Crew crew;
        const Crew::Job failing = [](std::size_t part) {
            if (part == 1) {
                throw std::bad_alloc();
            }
        };
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, crew.run(2, failing));
        std::atomic<int> runs = 0;
        crew.run(2, [&](std::size_t) { ++runs; });
        QCOMPARE(runs, 2);
    }
};

CAROM_TEST(CrewTest);

}  // namespace carom::test

#include "crew_test.moc"
