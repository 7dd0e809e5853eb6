#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <stop_token>

#include <QObject>
#include <QPromise>
#include <QThreadPool>
#include <QTimer>

namespace carom {

/// Where the windows hear of the jobs that have thrown, whichever worker ran them.
class WorkerFailures : public QObject {
    Q_OBJECT

public:
    static WorkerFailures& all();

Q_SIGNALS:
    void occurred(const QString& reason);
};

/// Runs one job at a time on a thread of its own. A newer job stops the older one and drops its results.
class Worker : public QObject {
    Q_OBJECT

public:
    using Reply = std::function<void()>;

    /// What a running job has to talk to its owner.
    class Link {
    public:
        const std::stop_token& stop() const { return stop_; }
        /// Runs `reply` on the worker's own thread, the window's, unless the job is stopped by then.
        void send(Reply reply) const;

    private:
        friend class Worker;

        /// Each is shared, so that it can be freed once it has run though the promise keeps its results.
        std::shared_ptr<QPromise<std::shared_ptr<Reply>>> replies_;
        std::stop_token stop_;
    };

    /// Must own all that it reads, such as a copy of a Timeline, and return soon after it is stopped.
    using Job = std::function<void(const Link&)>;

    /// Gives the message of what `work` throws, or nothing. For any thread.
    static QString faultOf(const std::function<void()>& work);

    explicit Worker(QObject* parent = nullptr);
    /// Stops the job and waits for it.
    ~Worker() override;

    void start(Job job);

    /// Calls compute(stop_token) on the thread, then use(result) on the window's.
    template <class Compute, class Use>
    void start(Compute compute, Use use) {
        start([compute = std::move(compute), use = std::move(use)](const Link& link) {
            link.send([use, result = compute(link.stop())]() mutable { use(std::move(result)); });
        });
    }

    void cancel();
    /// From start() until the job has ended and its replies have run.
    bool isBusy() const { return busy_; }

Q_SIGNALS:
    /// A job has thrown, so its owner waits for a result in vain. finished() follows.
    void failed(const QString& reason);
    /// A job has ended, and no newer one has been started.
    void finished();

private:
    void runWaitingJob();

    bool busy_ = false;
    std::stop_source stop_;
    /// A job passes under this lock, which ThreadSanitizer can see, unlike that of the pool.
    std::mutex mutex_;
    std::pair<Job, Link> waiting_;
    /// Of one thread, so that a job never overlaps the one that it replaces. An idle worker gives the thread up.
    QThreadPool pool_;
};

/// Keeps a panel's result fresh on a thread of its own, while the panel can be seen.
/// In a stream of changes a running job may finish, or a drag would show nothing. Once they pause, it is replaced.
class PanelJob : public QObject {
public:
    /// `start` gives the worker a job for the state as it is then.
    explicit PanelJob(std::function<void(Worker&)> start);

    void invalidate();
    void setActive(bool active);
    bool isActive() const { return active_; }

private:
    void startIfStale();

    std::function<void(Worker&)> start_;
    bool active_ = false;
    bool stale_ = true;
    QTimer delay_;
    Worker worker_;
};

}  // namespace carom
