#pragma once

#include "core/scene/groups.h"
#include "core/sim/event_queue.h"
#include "core/sim/world_state.h"

namespace carom {

/// Finds the rules of an event, and keeps the clocks of those that repeat and the actions that wait.
class Rulebook {
public:
    struct Deferred {
        std::shared_ptr<const Rule> rule;
        std::size_t action = 0;
        RuleEvent cause;
        /// How often its ball had come back into play, or -1 where that does not matter.
        int comebacks = -1;
        /// Those that led to it within this same instant.
        int firings = 0;
        std::uint64_t serial = 0;
    };

    /// Follows the world's scene. What belongs to the rules that stay is kept.
    void setScene(const WorldState& world);
    /// An edit has given launched balls other ids.
    void renumber(const std::map<Id, Id>& newIds);

    /// The places of an event's rules in the scene, enabled or not, in order.
    std::vector<std::uint32_t> rulesOf(const WorldState& world, const RuleEvent& event) const;
    /// The object itself, or all within a group.
    std::vector<Id> contentsOf(const Scene& scene, Id id) const;

    /// Starts the clock of a rule that has been enabled, or stops it.
    void setClock(const WorldState& world, Id rule, bool runs);
    double nextPeriod() const { return periods_.firstTime(); }
    /// Returns the rule whose time has come.
    Id takePeriod(const Scene& scene);

    void defer(Deferred deferred, double now);
    void dropDeferred(Id rule);
    std::size_t deferredCount() const { return timed_.size() + awaiting_[0].size() + awaiting_[1].size(); }
    bool launchesLater() const { return laterLaunches_ > 0; }
    double nextDelayed() const { return timed_.empty() ? infinity : timed_.begin()->first; }
    Deferred takeDelayed();
    /// Above that of every action so far.
    std::uint64_t nextSerial() const { return serial_; }
    std::optional<Deferred> takeAwaiting(Delay::Until event, std::uint64_t belowSerial);

    std::size_t byteSize() const { return periods_.byteSize() + deferredCount() * (sizeof(Deferred) + 48); }

private:
    /// A rule is filed under its event and the one thing that it names, if any.
    using Key = std::tuple<Rule::When, Id, std::string>;
    struct Index {
        std::map<Key, std::vector<std::uint32_t>> places;
        GroupTree groups;
    };
    struct Clock {
        Id rule = 0;
        double since = infinity;
        double periods = 1;
    };

    void dropIf(const std::function<bool(const Deferred&)>& unwanted);
    void schedule(const Scene& scene, std::uint32_t clock);

    /// Null for a scene without rules or groups.
    std::shared_ptr<const Index> index_;
    /// In the file's order.
    std::vector<Clock> clocks_;
    EventQueue periods_;
    /// Equal times keep the order in which they came.
    std::multimap<double, Deferred> timed_;
    std::array<std::vector<Deferred>, 2> awaiting_;
    std::uint64_t serial_ = 0;
    int laterLaunches_ = 0;
};

}  // namespace carom
