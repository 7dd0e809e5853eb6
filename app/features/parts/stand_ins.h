#pragma once

#include "core/scene/excerpt.h"

/// A part's file holds a stand-in for each thing of the level that its rules name.
namespace carom {

/// What the rules among `ids` name outside them, with all that this holds and names in turn.
std::vector<Id> namedOutside(const Scene& scene, std::span<const Id> ids);

/// Makes the rules of a pasted part name the level's own things, and removes the stand-ins that none needs any more.
void replaceStandIns(SceneWithCopies& pasted, std::span<const Id> standIns, const Scene& level);

}  // namespace carom
