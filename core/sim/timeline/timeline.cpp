#include "core/sim/timeline/timeline.h"

#include <mutex>
#include <span>
#include <utility>

#include "core/geometry/lists.h"
#include "core/sim/simulation.h"

namespace carom {
namespace {

/// Beyond this, keeping the list in order would cost more than the seeks save.
constexpr std::size_t mostCheckpoints = 4096;
/// The places that are being worked on stay quick to reach, however thin the rest becomes.
constexpr std::uint64_t recentUses = 16;

/// About a millisecond of work, and never less than copying the state costs.
std::uint64_t checkpointSpacing(const Simulation& simulation) {
    return 1024 + simulation.footprint().own / 64;
}

constexpr std::uint64_t eventsBetweenStopChecks = 256;

}  // namespace

struct Checkpoint {
    Simulation simulation;
    /// How many of its timeline's edits have acted.
    std::size_t epoch = 0;
};

/// Saved states of one run, thinned evenly to stay under a memory cap. Safe for several threads.
class CheckpointStore {
public:
    explicit CheckpointStore(std::size_t memoryCap) : memoryCap_(memoryCap) {}

    /// Keeps a copy, unless there is one within `spacing` events of it.
    void offer(const Simulation& simulation, std::size_t epoch, std::uint64_t spacing) {
        const std::lock_guard lock(mutex_);
        const std::uint64_t events = simulation.eventCount();
        const auto place = std::partition_point(entries_.begin(), entries_.end(), [&](const Entry& entry) {
            return std::tuple(entry.epoch, entry.events, entry.time) <= std::tuple(epoch, events, simulation.time());
        });
        if (place != entries_.begin() && place[-1].epoch == epoch && events - place[-1].events < spacing) {
            return;
        }
        auto copy = std::make_shared<const Checkpoint>(Checkpoint{simulation, epoch});
        const Simulation::Footprint footprint = copy->simulation.footprint();
        entries_.insert(place, {std::move(copy), epoch, events, simulation.time(), footprint, ++uses_});
        while (entries_.size() > mostCheckpoints || (entries_.size() > 1 && bytesLocked() > memoryCap_)) {
            dropLeastUseful();
        }
    }

    /// The latest that is not after `time`, or null.
    std::shared_ptr<const Checkpoint> latestUpTo(double time) {
        const std::lock_guard lock(mutex_);
        const auto after = std::partition_point(entries_.begin(), entries_.end(),
                                                [&](const Entry& entry) { return entry.time <= time; });
        if (after == entries_.begin()) {
            return nullptr;
        }
        after[-1].lastUse = ++uses_;
        return after[-1].checkpoint;
    }

    /// A store of those that still hold when only the first `epochs` are kept and the next starts at `time`.
    std::shared_ptr<CheckpointStore> before(std::size_t epochs, double time) const {
        auto store = std::make_shared<CheckpointStore>(memoryCap_);
        const std::lock_guard lock(mutex_);
        std::copy_if(entries_.begin(), entries_.end(), std::back_inserter(store->entries_),
                     [&](const Entry& entry) { return entry.epoch < epochs && entry.time <= time; });
        store->uses_ = uses_;
        return store;
    }

    std::size_t bytes() const {
        const std::lock_guard lock(mutex_);
        return bytesLocked();
    }

private:
    struct Entry {
        std::shared_ptr<const Checkpoint> checkpoint;
        std::size_t epoch = 0;
        std::uint64_t events = 0;
        double time = 0;
        Simulation::Footprint footprint;
        std::uint64_t lastUse = 0;
    };

    std::size_t bytesLocked() const {
        std::size_t total = 0;
        const void* counted = nullptr;
        for (const Entry& entry : entries_) {
            total += sizeof(Entry) + entry.footprint.own +
                     (entry.footprint.sharedKey == counted ? 0 : entry.footprint.shared);
            counted = entry.footprint.sharedKey;
        }
        return total;
    }

    void dropLeastUseful() {
        // The one whose loss leaves the shortest stretch to replay.
        const auto worth = [&](std::size_t i) {
            const std::uint64_t from = i == 0 ? 0 : entries_[i - 1].events;
            const bool isRecent =
                entries_[i].lastUse + std::min<std::uint64_t>(recentUses, entries_.size() / 4) > uses_;
            return std::pair(isRecent,
                             i + 1 == entries_.size() ? Simulation::unlimited : entries_[i + 1].events - from);
        };
        std::size_t least = 0;
        for (std::size_t i = 1; i < entries_.size(); ++i) {
            least = worth(i) < worth(least) ? i : least;
        }
        entries_.erase(entries_.begin() + static_cast<std::ptrdiff_t>(least));
    }

    std::size_t memoryCap_;
    mutable std::mutex mutex_;
    /// In order of the run.
    std::vector<Entry> entries_;
    std::uint64_t uses_ = 0;
};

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
    return valuesOf(std::span(*epochs_).subspan(1), &Epoch::time);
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
    rulings_ = 0;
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

bool Replay::play(double time, const EventListener& listener, const std::stop_token& stop, std::uint64_t eventBudget) {
    const std::uint64_t firstEvent = simulation().eventCount();
    const std::vector<Timeline::Epoch>& epochs = *timeline_.epochs_;
    started_ = true;
    while (!stop.stop_requested() && simulation_->eventCount() - firstEvent <= eventBudget) {
        const bool meetsEdit = epoch_ + 1 < epochs.size() && epochs[epoch_ + 1].time <= time;
        const bool arrived =
            simulation_->advanceTo(meetsEdit ? epochs[epoch_ + 1].time : time, listener, eventsBetweenStopChecks);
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

Ruling Replay::rulingOf(const Firing& firing) {
    rulings_ = std::exchange(rulingTime_, firing.time) == firing.time ? rulings_ : 0;
    return {firing, std::nullopt, rulings_++, (*timeline_.epochs_)[epoch_].scene};
}

Ruling Replay::rulingOf(const HeldBack& heldBack) {
    Ruling ruling = rulingOf(heldBack.firing);
    ruling.heldBack = heldBack;
    return ruling;
}

void Replay::leaveCheckpoint() {
    eventsAtCheckpoint_ = simulation_->eventCount();
    timeline_.checkpoints_->offer(*simulation_, epoch_, checkpointSpacing(*simulation_) / 2);
}

}  // namespace carom
