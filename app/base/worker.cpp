#include "app/base/worker.h"

#include <utility>

#include <QFutureWatcher>

namespace carom {

WorkerFailures& WorkerFailures::all() {
    static WorkerFailures failures;
    return failures;
}

QString Worker::faultOf(const std::function<void()>& work) {
    QString reason;
    try {
        work();
        return {};
    } catch (const std::bad_alloc&) {
        return tr("There is not enough memory.");
    } catch (const std::exception& error) {
        reason = QString::fromUtf8(error.what());
    } catch (...) {
        reason.clear();
    }
    return reason.isEmpty() ? tr("The cause is unknown.") : reason;
}

void Worker::Link::send(Reply reply) const {
    replies_->addResult(std::make_shared<Reply>(std::move(reply)));
}

Worker::Worker(QObject* parent) : QObject(parent) {
    pool_.setMaxThreadCount(1);
}

Worker::~Worker() {
    cancel();
    pool_.waitForDone();
    // Shows ThreadSanitizer that the last job has ended.
    const std::lock_guard lock(mutex_);
}

void Worker::start(Job job) {
    busy_ = static_cast<bool>(job);
    std::exchange(stop_, {}).request_stop();
    std::pair<Job, Link> next(std::move(job), Link());
    if (busy_) {
        Link& link = next.second;
        link.stop_ = stop_.get_token();
        link.replies_ = std::make_shared<QPromise<std::shared_ptr<Reply>>>();
        link.replies_->start();
        auto* watcher = new QFutureWatcher<std::shared_ptr<Reply>>(this);
        connect(watcher, &QFutureWatcherBase::resultReadyAt, this, [watcher, stop = link.stop_](int index) {
            if (const Reply reply = std::exchange(*watcher->resultAt(index), {}); !stop.stop_requested()) {
                reply();
            }
        });
        connect(watcher, &QFutureWatcherBase::finished, watcher, &QObject::deleteLater);
        watcher->setFuture(link.replies_->future());
    }
    {
        const std::lock_guard lock(mutex_);
        std::swap(waiting_, next);
    }
    pool_.clear();
    if (busy_) {
        pool_.start([this] { runWaitingJob(); });
    }
}

void Worker::cancel() {
    start(Job());
}

void Worker::runWaitingJob() {
    std::unique_lock lock(mutex_);
    Job job = std::exchange(waiting_.first, {});
    const Link link = std::move(waiting_.second);
    lock.unlock();
    if (!job) {
        return;
    }
    const QString fault = faultOf([&] { job(link); });
    job = {};
    if (!fault.isEmpty()) {
        link.send([this, fault] {
            Q_EMIT WorkerFailures::all().occurred(fault);
            Q_EMIT failed(fault);
        });
    }
    link.send([this] {
        busy_ = false;
        Q_EMIT finished();
    });
    link.replies_->finish();
}

PanelJob::PanelJob(std::function<void(Worker&)> start) : start_(std::move(start)) {
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &PanelJob::startIfStale);
    connect(&worker_, &Worker::finished, this, &PanelJob::startIfStale);
}

void PanelJob::invalidate() {
    // Longer than the gaps between the mouse moves of a drag.
    constexpr int pauseMilliseconds = 150;
    stale_ = true;
    if (active_) {
        delay_.start(worker_.isBusy() ? pauseMilliseconds : 0);
    }
}

void PanelJob::setActive(bool active) {
    if (std::exchange(active_, active) != active) {
        worker_.cancel();
        invalidate();
    }
}

void PanelJob::startIfStale() {
    if (active_ && std::exchange(stale_, false)) {
        start_(worker_);
    }
}

}  // namespace carom

#include "moc_worker.cpp"
