#pragma once

#include <concepts>
#include <stop_token>

#include "core/sim/simulation.h"

namespace carom {

class CheckpointStore;

/// A whole run of a level, with the edits made along the way, that can be entered at any time.
/// It is a cheap handle to something that never changes, and any thread may use a copy. Read it with a Replay.
class Timeline {
public:
    static constexpr std::size_t defaultMemoryCap = std::size_t{160} << 20U;

    /// The checkpoints that make seeks quick are thinned to stay under `memoryCap` bytes.
    explicit Timeline(const Scene& scene = {}, std::size_t memoryCap = defaultMemoryCap);

    /// The same past, with `scene` acting from `time` on. It takes the place of any edit at or after that time, so
    /// the steps of a drag leave no trace. A time of 0 starts afresh.
    Timeline edited(double time, const Scene& scene) const;

    /// The level that is in force at a time.
    const Scene& sceneAt(double time) const;
    std::vector<double> editTimes() const;
    std::size_t checkpointBytes() const;

    /// Whether both are handles to the same run.
    friend bool operator==(const Timeline& a, const Timeline& b) { return a.checkpoints_ == b.checkpoints_; }

private:
    friend class Replay;

    /// A level, and the time from which it acts.
    struct Epoch {
        double time = 0;
        std::shared_ptr<const Scene> scene;
    };

    std::shared_ptr<const std::vector<Epoch>> epochs_;
    std::shared_ptr<CheckpointStore> checkpoints_;
};

/// A rule's answer to its event: it fired, or a condition held it back.
struct Ruling : Firing {
    std::optional<HeldBack> heldBack{};
    /// How many came before it at the same instant. In a loop of rules nothing else tells two apart.
    std::size_t turn = 0;
    /// The level that was in force, even where an edit follows at the same instant.
    std::shared_ptr<const Scene> scene{};

    friend bool operator==(const Ruling& a, const Ruling& b) {
        return a.turn == b.turn && a.rule == b.rule && a.cause == b.cause;
    }
};

template <class Kind>
concept FiringOrHeldBack = std::same_as<Kind, Firing> || std::same_as<Kind, HeldBack>;

/// A place in a Timeline, for one thread. However it gets to a time, the bits there are the same.
/// A call that is stopped returns false within a few hundred events, and leaves the replay at some earlier time.
class Replay {
public:
    /// Starts before the first event. Making one does no work.
    explicit Replay(Timeline timeline);

    const Timeline& timeline() const { return timeline_; }

    /// Goes forwards or back, from the best checkpoint, to just after the events of `time`. A negative time is the
    /// start, before the events of time 0.
    bool seek(double time, const std::stop_token& stop = {});
    /// Goes forwards through every event. Also returns false after about `eventBudget` events.
    bool play(double time, const EventListener& listener, const std::stop_token& stop = {},
              std::uint64_t eventBudget = Simulation::unlimited);

    const Simulation& simulation();

    /// A handler for the listener of play(), which passes each firing on as a Ruling.
    auto onRuling(auto use) {
        return [this, use]<FiringOrHeldBack Kind>(const Kind& event) { use(this->rulingOf(event)); };
    }

private:
    Ruling rulingOf(const Firing& firing);
    Ruling rulingOf(const HeldBack& heldBack);
    void leaveCheckpoint();

    Timeline timeline_;
    std::optional<Simulation> simulation_;
    std::size_t epoch_ = 0;
    bool started_ = false;
    std::uint64_t eventsAtCheckpoint_ = 0;
    /// The instant of the last ruling, and how many it has had.
    double rulingTime_ = -1;
    std::size_t rulings_ = 0;
};

}  // namespace carom
