#include "core/sim/executor.h"

#include <atomic>
#include <set>
#include <thread>

#include <QTest>

#include "tests/support/registry.h"

namespace carom::test {

class ExecutorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void runsEachPartOnceOnItsOwnThread() {
        const ThreadPool pool(4);
        std::array<int, 4> runs{};
        std::array<std::set<std::thread::id>, 4> threads;
        for (std::size_t job = 0; job < 400; ++job) {
            pool.run(job % 4 + 1, [&](std::size_t part) {
                ++runs[part];
                threads[part].insert(std::this_thread::get_id());
            });
            if (job % 100 == 0) {
                QTest::qSleep(2);  // Long enough for the threads to fall asleep.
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
        const ThreadPool pool(4);
        const Executor::Job failing = [](std::size_t part) {
            if (part == 1) {
                throw std::bad_alloc();
            }
        };
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, pool.run(2, failing));
        std::atomic<int> runs = 0;
        pool.run(2, [&](std::size_t) { ++runs; });
        QCOMPARE(runs, 2);
    }

    void severalThreadsMayShareAPool() {
        const ThreadPool pool(2);
        std::atomic<int> runs = 0;
        ThreadPool(3).run(3, [&](std::size_t) {
            for (int job = 0; job < 100; ++job) {
                pool.run(2, [&](std::size_t) { ++runs; });
            }
        });
        QCOMPARE(runs, 600);
    }

    void aPoolNeedsAThread() { QVERIFY_THROWS_EXCEPTION(std::invalid_argument, const ThreadPool pool(0)); }
};

CAROM_TEST(ExecutorTest);

}  // namespace carom::test

#include "executor_test.moc"
