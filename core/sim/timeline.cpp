#include "core/sim/timeline.h"

#include "core/sim/checkpoint_store.h"

namespace carom {
namespace {

/// About a millisecond of work, and never less than copying the state costs.
std::uint64_t checkpointSpacing(const Simulation& simulation) {
    return 1024 + simulation.footprint().own / 64;
}

constexpr std::uint64_t eventsBetweenStopChecks = 256;

}  // namespace

Timeline::Timeline(const Scene& scene, std::size_t memoryCap)
    : epochs_(std::make_shared<const std::vector<Epoch>>(1, Epoch{0, std::make_shared<const Scene>(scene)})),
      checkpoints_(std::make_shared<CheckpointStore>(memoryCap)) {}

Timeline Timeline::edited(double time, const Scene& scene) const {
    std::vector<Epoch> epochs = *epochs_;
    std::erase_if(epochs, [&](const Epoch& epoch) { return epoch.time >= time; });
    Timeline result = *this;
    result.checkpoints_ = checkpoints_->before(epochs.size(), time);
    if (epochs.empty() || *epochs.back().scene != scene) {
        epochs.push_back({std::max(time, 0.0), std::make_shared<const Scene>(scene)});
    }
    result.epochs_ = std::make_shared<const std::vector<Epoch>>(std::move(epochs));
    return result;
}

const Scene& Timeline::sceneAt(double time) const {
    const auto after =
        std::partition_point(epochs_->begin() + 1, epochs_->end(), [&](const Epoch& e) { return e.time <= time; });
    return *after[-1].scene;
}

std::vector<double> Timeline::editTimes() const {
    std::vector<double> times(epochs_->size() - 1);
    std::transform(epochs_->begin() + 1, epochs_->end(), times.begin(), [](const Epoch& epoch) { return epoch.time; });
    return times;
}

std::size_t Timeline::checkpointBytes() const {
    return checkpoints_->bytes();
}

Replay::Replay(Timeline timeline) : timeline_(std::move(timeline)) {}

const Simulation& Replay::simulation() {
    if (!simulation_) {
        simulation_.emplace(*timeline_.epochs_->front().scene);
        epoch_ = 0;
        eventsAtCheckpoint_ = 0;
        started_ = false;
        leaveCheckpoint();
    }
    return *simulation_;
}

bool Replay::seek(double time, const std::stop_token& stop) {
    if (simulation_ && started_ && simulation_->time() > time) {
        simulation_.reset();
    }
    const auto best = timeline_.checkpoints_->latestUpTo(std::max(time, 0.0));
    const bool isUsable = best && (time >= 0 || best->simulation.eventCount() == 0);
    if (isUsable && (!simulation_ || std::pair(best->epoch, best->simulation.eventCount()) >
                                         std::pair(epoch_, simulation_->eventCount()))) {
        simulation_ = best->simulation;
        epoch_ = best->epoch;
        eventsAtCheckpoint_ = simulation_->eventCount();
        started_ = true;
    }
    return time < 0 || play(time, {}, stop);
}

bool Replay::play(double time, const ImpactObserver& observer, const std::stop_token& stop, std::uint64_t eventBudget) {
    const std::uint64_t firstEvent = simulation().eventCount();
    const std::vector<Timeline::Epoch>& epochs = *timeline_.epochs_;
    started_ = true;
    while (!stop.stop_requested() && simulation_->eventCount() - firstEvent <= eventBudget) {
        const bool meetsEdit = epoch_ + 1 < epochs.size() && epochs[epoch_ + 1].time <= time;
        const bool arrived =
            simulation_->advanceTo(meetsEdit ? epochs[epoch_ + 1].time : time, observer, eventsBetweenStopChecks);
        if (simulation_->eventCount() - eventsAtCheckpoint_ >= checkpointSpacing(*simulation_)) {
            leaveCheckpoint();
        }
        if (arrived && !meetsEdit) {
            return true;
        }
        if (arrived) {
            // The last edit is the one being made: each step of its drag starts here, and each reader just after.
            const bool isLast = epoch_ + 2 == epochs.size();
            if (isLast) {
                timeline_.checkpoints_->offer(*simulation_, epoch_, eventsBetweenStopChecks);
            }
            simulation_->changeScene(*epochs[++epoch_].scene);
            if (isLast) {
                leaveCheckpoint();
            }
        }
    }
    return false;
}

void Replay::leaveCheckpoint() {
    eventsAtCheckpoint_ = simulation_->eventCount();
    timeline_.checkpoints_->offer(*simulation_, epoch_, checkpointSpacing(*simulation_) / 2);
}

}  // namespace carom
