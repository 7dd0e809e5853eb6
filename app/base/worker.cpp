#include "app/base/worker.h"

#include <utility>

#include <QCoreApplication>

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
        // It has no message.
    }
    return reason.isEmpty() ? tr("The cause is unknown.") : reason;
}

void Worker::Link::send(Reply reply) const {
    const std::lock_guard lock(worker_.mutex_);
    worker_.replies_.emplace_back(stop_, std::move(reply));
    QCoreApplication::postEvent(&worker_, new QEvent(QEvent::User));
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
    {
        const std::lock_guard lock(mutex_);
        std::exchange(stop_, {}).request_stop();
        std::swap(waiting_, job);
    }
    pool_.clear();
    if (busy_) {
        pool_.start([this] { runWaitingJob(); });
    }
}

void Worker::cancel() {
    start(Job());
}

bool Worker::event(QEvent* event) {
    std::unique_lock lock(mutex_);
    if (event->type() != QEvent::User) {
        lock.unlock();
        return QObject::event(event);
    }
    const auto replies = std::exchange(replies_, {});
    lock.unlock();
    for (const auto& [stop, reply] : replies) {
        if (!stop.stop_requested()) {
            reply();
        }
    }
    return true;
}

void Worker::runWaitingJob() {
    std::unique_lock lock(mutex_);
    const Link link(*this, stop_.get_token());
    Job job = std::exchange(waiting_, {});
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
