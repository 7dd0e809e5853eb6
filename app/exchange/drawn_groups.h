#pragma once

#include "app/exchange/carried_keys.h"
#include "app/exchange/carried_rules.h"

/// Makes a scene's groups of those that a drawing or a map shows now.
namespace carom {

/// What another program has done to an exported object.
struct Trace {
    /// Where it was exported, but with its present surface. Null for a new object, or one outside all groups.
    std::shared_ptr<const AnyObject> exported{};
    /// From there to the scene, as far as its own shape tells.
    Affine edit{};
    /// 0 for a new object.
    Id exportedId = 0;
};

/// Until the scene is made, objects and groups name a group by its place in the list of these, counted from 1.
struct DrawnGroup {
    /// As it was exported, or with an id of 0. The group around it comes before it in the list.
    Group group{};
    /// With fewer members than this it is dissolved.
    std::size_t fewestMembers = 1;
    /// Nobody has asked for it, so it is dissolved where it only wraps the drawing or a layer.
    bool isForeign = false;
    /// From where it was exported to the scene, if nothing within it has been moved.
    Affine toScene{};
    /// The place in the scene's list.
    double order = infinity;
    /// What a linked copy held, by digestOf, and what its prefab's first copy did.
    std::string digest{};
    std::string prefabDigest{};
    /// Those that it carries itself. Unset, it has those of the level's list.
    std::optional<std::vector<CarriedRule>> rules{};
    /// Kept when the group gets its id in the scene.
    Id exportedId = 0;
};

/// A JSON object for each group of the scene.
std::vector<std::string> carriedGroups(const Scene& scene);
/// Reads one back, with the id of the group around it. Where it is damaged, `what` is listed and has no keys.
DrawnGroup readCarriedGroup(const std::string& json, const std::string& what, Imported& imported);
/// For the list of what was skipped.
std::string describe(const Group& group);

/// Replaces the scene's objects, whose ids are unique and which have a trace each, and its groups and rules.
void setObjects(Imported& imported, std::vector<AnyObject> objects, const std::vector<Trace>& traces,
                std::vector<DrawnGroup> groups, const CarriedRules& rules, const std::stop_token& stop);

}  // namespace carom
