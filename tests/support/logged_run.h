#pragma once

#include "core/sim/simulation.h"

namespace carom::test {

/// A simulation that remembers some of its events.
class LoggedRun : public Simulation {
public:
    using Simulation::Simulation;

    /// The listener gets the impacts.
    // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): a test must not advance without logging.
    bool advanceTo(double time, const EventListener& listener = {}, std::uint64_t eventBudget = unlimited) {
        const auto noteEntry = [&](const ZoneEntry& entry) {
            if (entry.removesBall()) {
                fates_.push_back(entry);
            }
        };
        const auto noteCrush = [&](const Crush& crush) { crushes_.push_back(crush); };
        const auto passOn = [&](const Impact& impact) { listener.tell(impact); };
        return Simulation::advanceTo(time,
                                     listener.wants<Impact>() ? EventListener(noteEntry, noteCrush, passOn)
                                                              : EventListener(noteEntry, noteCrush),
                                     eventBudget);
    }

    /// The entries that have taken balls out of play.
    const std::vector<ZoneEntry>& fates() const { return fates_; }
    const std::vector<Crush>& crushes() const { return crushes_; }

private:
    std::vector<ZoneEntry> fates_;
    std::vector<Crush> crushes_;
};

}  // namespace carom::test
