#include "core/sim/checkpoint_store.h"

namespace carom {
namespace {

/// Beyond this, keeping the list in order would cost more than the seeks save.
constexpr std::size_t mostCheckpoints = 4096;
/// The places that are being worked on stay quick to reach, however thin the rest becomes.
constexpr std::uint64_t recentUses = 16;

}  // namespace

void CheckpointStore::offer(const Simulation& simulation, std::size_t epoch, std::uint64_t spacing) {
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

std::shared_ptr<const Checkpoint> CheckpointStore::latestUpTo(double time) {
    const std::lock_guard lock(mutex_);
    const auto after =
        std::partition_point(entries_.begin(), entries_.end(), [&](const Entry& entry) { return entry.time <= time; });
    if (after == entries_.begin()) {
        return nullptr;
    }
    after[-1].lastUse = ++uses_;
    return after[-1].checkpoint;
}

std::shared_ptr<CheckpointStore> CheckpointStore::before(std::size_t epochs, double time) const {
    auto store = std::make_shared<CheckpointStore>(memoryCap_);
    const std::lock_guard lock(mutex_);
    std::copy_if(entries_.begin(), entries_.end(), std::back_inserter(store->entries_),
                 [&](const Entry& entry) { return entry.epoch < epochs && entry.time <= time; });
    store->uses_ = uses_;
    return store;
}

std::size_t CheckpointStore::bytes() const {
    const std::lock_guard lock(mutex_);
    return bytesLocked();
}

std::size_t CheckpointStore::bytesLocked() const {
    std::size_t total = 0;
    const void* counted = nullptr;
    for (const Entry& entry : entries_) {
        total +=
            sizeof(Entry) + entry.footprint.own + (entry.footprint.sharedKey == counted ? 0 : entry.footprint.shared);
        counted = entry.footprint.sharedKey;
    }
    return total;
}

void CheckpointStore::dropLeastUseful() {
    // The one whose loss leaves the shortest stretch to replay.
    const auto worth = [&](std::size_t i) {
        const std::uint64_t from = i == 0 ? 0 : entries_[i - 1].events;
        const bool isRecent = entries_[i].lastUse + std::min<std::uint64_t>(recentUses, entries_.size() / 4) > uses_;
        return std::pair(isRecent, i + 1 == entries_.size() ? Simulation::unlimited : entries_[i + 1].events - from);
    };
    std::size_t least = 0;
    for (std::size_t i = 1; i < entries_.size(); ++i) {
        least = worth(i) < worth(least) ? i : least;
    }
    entries_.erase(entries_.begin() + static_cast<std::ptrdiff_t>(least));
}

}  // namespace carom
