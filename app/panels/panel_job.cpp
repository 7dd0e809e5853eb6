#include "app/panels/panel_job.h"

#include <utility>

namespace carom {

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
