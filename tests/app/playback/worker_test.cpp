#include "app/base/worker.h"

#include <atomic>
#include <thread>

#include <QSignalSpy>
#include <QTest>

#include "core/sim/executor.h"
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

    void whatAJobThrowsIsReportedAndTheNextJobRuns() {
        Worker worker;
        const QSignalSpy failed(&worker, &Worker::failed);
        const QSignalSpy reported(&WorkerFailures::all(), &WorkerFailures::occurred);
        const std::vector<std::pair<Worker::Job, QString>> jobs{
            {[](const Worker::Link&) { throw std::runtime_error("no luck"); }, "no luck"},
            {[](const Worker::Link&) { throw std::bad_alloc(); }, "There is not enough memory."},
            {[](const Worker::Link&) { throw 7; }, "The cause is unknown."},
            {[](const Worker::Link&) {
                 ThreadPool(2).run(2, [](std::size_t part) {
                     if (part == 1) {
                         throw std::runtime_error("in the pool");
                     }
                 });
             },
             "in the pool"}};
        for (const auto& [job, reason] : jobs) {
            worker.start(job);
            QTRY_VERIFY(!worker.isBusy());
            QCOMPARE(failed.last().at(0).toString(), reason);
        }
        QCOMPARE(reported.size(), 4);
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
