#include "app/playback/worker.h"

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

Worker::Worker(QObject* parent) : QObject(parent), thread_([this](const std::stop_token& quit) { serve(quit); }) {}

Worker::~Worker() {
    cancel();
}

void Worker::start(Job job) {
    {
        const std::lock_guard lock(mutex_);
        std::exchange(stop_, {}).request_stop();
        std::swap(waiting_, job);
    }
    busy_ = true;
    wake_.notify_one();
}

void Worker::cancel() {
    start(Job());
    busy_ = false;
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

void Worker::serve(const std::stop_token& quit) {
    std::unique_lock lock(mutex_);
    while (wake_.wait(lock, quit, [this] { return static_cast<bool>(waiting_); })) {
        const Link link(*this, stop_.get_token());
        Job job = std::exchange(waiting_, {});
        lock.unlock();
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
        lock.lock();
    }
}

}  // namespace carom
