#pragma once

#include <QTimer>

#include "app/playback/worker.h"

namespace carom {

/// Keeps a panel's result fresh on a thread of its own, while the panel can be seen.
/// In a stream of changes a running job may finish, or a drag would show nothing. Once they pause, it is replaced.
class PanelJob : public QObject {
    Q_OBJECT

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
