#pragma once

#include <span>

#include "core/geometry/affine.h"
#include "core/scene/scene.h"

/// Copying objects, within a scene or from one to another.
namespace carom {

struct SceneWithCopies {
    Scene scene;
    std::vector<Id> copies;
};

/// A scene of just these objects, in file order, with the materials, layers and counters that they use. Its rules lose
/// what names anything else.
Scene excerptOf(const Scene& scene, std::span<const Id> ids);
/// The same with its rules whole, so it is of use only within `scene`.
Scene openExcerptOf(const Scene& scene, std::span<const Id> ids);

/// Adds a copy of the objects for each placement, in the same groups. Copied rules act on the copies. Nothing where
/// that would break a limit.
std::optional<SceneWithCopies> withCopies(const Scene& scene, std::span<const Id> ids,
                                          std::span<const Affine> placements);

/// Where pasted objects were copied from.
enum class Provenance { OtherScene, ThisScene };

/// Adds all objects of another scene. A material whose name is taken by a different one gets a number, so that neither
/// changes. Layers of one name are one layer, but nothing is put on a hidden or locked one. An object that has been cut
/// from this scene comes back as itself, with its id, and rules from this scene keep naming what was not copied.
/// Nothing where that would break a limit.
std::optional<SceneWithCopies> withPasted(const Scene& scene, const Scene& source, Vec2 offset,
                                          Provenance provenance = Provenance::OtherScene);

/// Adds `offset` to every id, and to every reference to one.
Scene withIdsRaised(Scene scene, Id offset);

/// In file order, so the groups and the rules come last.
std::vector<Id> idsOf(const Scene& scene);

}  // namespace carom
