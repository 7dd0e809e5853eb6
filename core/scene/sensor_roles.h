#pragma once

#include <map>
#include <set>

#include "core/scene/scene.h"

namespace carom {

/// What a sensor is to a player. Of several, the last counts.
enum class SensorRole { Unseen, Floor, Target, Catcher, Hazard };

/// A sensor's rules tell whether a player needs to see it, and as what.
class SensorRoles {
public:
    explicit SensorRoles(const Scene& scene);

    SensorRole of(const Zone& sensor) const;
    bool isPortal(const Zone& zone) const { return pairs_.contains(zone.id); }
    /// Portals that lead to each other share a number. It is 0 for the first of them, and for all other zones.
    std::size_t pairOf(const Zone& zone) const { return pairs_.contains(zone.id) ? pairs_.at(zone.id) : 0; }
    bool wins(const Zone& zone) const { return winning_.contains(zone.id) || winning_.contains(zone.group); }

private:
    void noteWhereItLeads(const Rule& entry);

    const Scene& scene_;
    std::map<Id, SensorRole> byId_;
    std::map<Id, std::size_t> pairs_;
    std::size_t pairCount_ = 0;
    std::set<Id> winning_;
};

}  // namespace carom
