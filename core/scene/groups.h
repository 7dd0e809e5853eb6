#pragma once

#include "core/scene/scene.h"

/// Groups of objects. Wherever a list of ids names a group, it is meant to name all that the group holds too.
namespace carom {

/// The members of every group of a scene, in the order of idsOf().
class GroupTree {
public:
    explicit GroupTree(const Scene& scene);

    /// Its own members, without theirs.
    const std::vector<Id>& membersOf(Id group) const;
    /// All within it, at any depth, each group before its members.
    std::vector<Id> contentsOf(Id group) const;

private:
    std::map<Id, std::vector<Id>> members_;
};

/// 0 for an object outside all groups, or an unknown one.
Id groupOf(const Scene& scene, Id id);
/// At any depth. Everything is within group 0.
bool isWithin(const Scene& scene, Id id, Id group);
/// The object itself or the outermost group around it, short of `open` and the groups around that.
Id outermostOf(const Scene& scene, Id id, Id open = 0);

/// Adds all that the groups among `ids` hold. The result may repeat an id.
std::vector<Id> withContents(const Scene& scene, std::vector<Id> ids);
/// Those that are not within another of them.
std::vector<Id> rootsOf(const Scene& scene, std::span<const Id> ids);
/// Each root, followed by those within it.
std::vector<std::vector<Id>> unitsOf(const Scene& scene, std::span<const Id> ids);

/// Puts them in a new group, within the innermost group that holds them all, and returns it.
Id addGroup(Scene& scene, std::span<const Id> ids, const std::string& name = {});
/// Dissolves the roots that are groups. Their members go to the groups around them.
void ungroup(Scene& scene, std::span<const Id> ids);
/// Removes the groups that hold no object or rule, at any depth, but for those that held none `before` either.
void removeEmptyGroups(Scene& scene, const Scene& before = {});
/// How deep the groups nest, up to one more than the limit.
std::size_t depthOf(const Scene& scene, Id id);

}  // namespace carom
