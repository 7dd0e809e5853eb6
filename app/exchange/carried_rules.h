#pragma once

#include "app/exchange/import.h"

/// No other program can show a rule, so rules travel as JSON text, in which they name objects by their exported ids.
namespace carom {

struct CarriedRule {
    std::shared_ptr<const Rule> rule{};
    /// Its place among all ids of the scene, from 1. They come back in this order.
    double number = infinity;
    /// Of its text.
    std::size_t bytes = 0;
};

struct CarriedRules {
    std::vector<CarriedRule> list{};
    /// The objects of each group that a rule is in or names. They tell a group that was undone from one that was
    /// deleted.
    std::map<Id, std::vector<Id>> members{};
    /// From where the level was exported to the scene, if nothing has been moved.
    Affine toScene{};
};

/// A JSON object with all of them. Empty for a scene without rules.
std::string carriedRules(const Scene& scene);
/// The same for each group that has rules of its own, without `members`.
std::map<Id, std::string> carriedRulesOfGroups(const Scene& scene);
/// Reads either. What is damaged is listed and left out. What the rules name is not checked yet.
CarriedRules readCarriedRules(const std::string& json, Imported& imported);

/// For the list of what was skipped.
std::string describe(const Rule& rule);

}  // namespace carom
