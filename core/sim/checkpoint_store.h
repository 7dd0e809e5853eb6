#pragma once

#include <mutex>

#include "core/sim/simulation.h"

namespace carom {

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
    void offer(const Simulation& simulation, std::size_t epoch, std::uint64_t spacing);
    /// The latest that is not after `time`, or null.
    std::shared_ptr<const Checkpoint> latestUpTo(double time);
    /// A store of those that still hold when only the first `epochs` are kept and the next starts at `time`.
    std::shared_ptr<CheckpointStore> before(std::size_t epochs, double time) const;
    std::size_t bytes() const;

private:
    struct Entry {
        std::shared_ptr<const Checkpoint> checkpoint;
        std::size_t epoch = 0;
        std::uint64_t events = 0;
        double time = 0;
        Simulation::Footprint footprint;
        std::uint64_t lastUse = 0;
    };

    std::size_t bytesLocked() const;
    void dropLeastUseful();

    std::size_t memoryCap_;
    mutable std::mutex mutex_;
    /// In order of the run.
    std::vector<Entry> entries_;
    std::uint64_t uses_ = 0;
};

}  // namespace carom
