#pragma once

#include <functional>

#include "core/scene/edit.h"

/// A prefab is the groups that name it. Each of these copies holds the objects themselves, and its members answer to
/// those of another by their order among their kind.
namespace carom {

/// The first copy of each prefab, by the prefab's name.
std::map<std::string, Id> prefabsOf(const Scene& scene);
/// `wish`, or the first of "wish 2", "wish 3" and so on that no prefab has.
std::string unusedPrefabName(const Scene& scene, const std::string& wish);

/// The innermost linked copy that is `id` or holds it, or 0.
Id copyAround(const Scene& scene, Id id);

/// Adds the linked copies whose every object is among `ids`, with all that they hold, but for those around `open`.
std::vector<Id> withWholeCopies(const Scene& scene, std::vector<Id> ids, Id open);

/// Makes a group the first copy of a new prefab, whose origin is the middle of the group.
void makePrefab(Scene& scene, Id group, const std::string& name);
void unlinkCopy(Scene& scene, Id group);
/// Renames it in every copy. `to` must not be empty or taken.
void renamePrefab(Scene& scene, const std::string& from, const std::string& to);

/// Changes the ids that an object's custom properties name, which only its caller can read.
using Relink = std::function<void(Object&, const std::map<Id, Id>& newIds)>;

/// Makes the copy `group` one of the same prefab as the copy `model`, in its own place. False where that would break a
/// limit, or one of the two holds the other; the scene is then of no use.
bool swapPrefab(Scene& scene, Id group, Id model, const Relink& relink = {});
/// Repeats in every other copy what has changed within one since `before`. To move a copy as a whole is no such change.
/// A copy that has come to lie within another of its prefab is unlinked. False as for swapPrefab.
bool updateCopies(const Scene& before, Scene& scene, const Relink& relink = {});

/// Whether two copies hold the same, but for their placements, layers, ids and rounding.
bool holdTheSame(const Scene& scene, Id group, const Scene& otherScene, Id other);

}  // namespace carom
