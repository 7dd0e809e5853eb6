#pragma once

#include <map>
#include <string>

#include "core/sim/simulation.h"

namespace carom::cli {

/// Gathers what became of a run.
class Summary {
public:
    /// For each advance of the run.
    EventListener listener();
    /// The score, each ball's fate, the broken walls, the crushes and the blocked launchers, with one object a line.
    std::string json(const Simulation& simulation) const;

private:
    std::map<Id, ZoneEntry> fates_;
    std::vector<Crush> crushes_;
};

}  // namespace carom::cli
