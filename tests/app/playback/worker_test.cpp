#include "app/playback/worker.h"

#include <atomic>

#include <QSignalSpy>
#include <QTest>

#include "tests/support/registry.h"

using namespace carom;

class WorkerTest : public QObject {
    Q_OBJECT

    /// A job that ends only when it is stopped.
    static auto endless(std::atomic<bool>& running) {
        return [&running](const std::stop_token& stop) {
            running = true;
            while (!stop.stop_requested()) {
                std::this_thread::yield();
            }
            running = false;
            return 1;
        };
    }

private Q_SLOTS:
    void computesElsewhereAndRepliesHere() {
        Worker worker;
        std::vector<std::thread::id> threads;
        worker.start([](const std::stop_token&) { return std::this_thread::get_id(); },
                     [&](std::thread::id id) {
                         threads = {id, std::this_thread::get_id()};
                     });
        QVERIFY(worker.isBusy());
        QTRY_VERIFY(!worker.isBusy());
        QVERIFY(threads.at(0) != std::this_thread::get_id());
        QVERIFY(threads.at(1) == std::this_thread::get_id());
    }

    void aNewerJobStopsTheOlderAndDropsItsResult() {
        std::atomic<bool> running = false;
        Worker worker;
        const QSignalSpy finished(&worker, &Worker::finished);
        std::vector<int> results;
        const auto use = [&](int result) { results.push_back(result); };
        worker.start(endless(running), use);
        QTRY_VERIFY(running);
        worker.start([](const std::stop_token&) { return 2; }, use);
        QTRY_VERIFY(!worker.isBusy());
        QCOMPARE(results, std::vector{2});
        QCOMPARE(finished.size(), 1);
    }

    void cancellingDropsAReplyThatWasAlreadySent() {
        std::atomic<bool> sent = false;
        bool replied = false;
        Worker worker;
        worker.start([&](const Worker::Link& link) {
            link.send([&] { replied = true; });
            sent = true;
        });
        while (!sent) {
            std::this_thread::yield();
        }
        worker.cancel();
        QCoreApplication::processEvents();
        QVERIFY(!replied);
        QVERIFY(!worker.isBusy());
    }

    void itsEndStopsTheJob() {
        std::atomic<bool> running = false;
        {
            Worker worker;
            worker.start(endless(running), [](int) {});
            QTRY_VERIFY(running);
        }
        QVERIFY(!running);
    }
};

CAROM_TEST(WorkerTest);
#include "worker_test.moc"
