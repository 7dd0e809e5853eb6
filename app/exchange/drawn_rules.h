#pragma once

#include "app/exchange/drawn_groups.h"

/// Gives a scene the carried rules, as they apply to the objects and groups that another program has left.
namespace carom {

struct PlacedRules {
    /// The scene's, with their points and directions as they were exported.
    ObjectList<Rule> unmoved{};
    /// Of those that have got another id.
    std::map<Id, Id> exportedIds{};
};

/// Each duplicate of a group gets its rules, which then name its members, as its art does. What has lost an object is
/// dropped and listed. `groups` are the scene's, each before those within it; one without objects gets the move of the
/// one around it.
PlacedRules placeRules(Imported& imported, const CarriedRules& carried, std::vector<DrawnGroup>& groups,
                       const std::map<Id, Trace>& traces, const std::stop_token& stop);

}  // namespace carom
