#pragma once

#include "core/scene/scene.h"

namespace carom {

/// What all kinds of object share, to be changed. Null for an unknown id.
Object* editObject(Scene& scene, Id id);

/// An empty name takes the objects off their layers.
void moveToLayer(Scene& scene, const std::vector<Id>& ids, const std::string& layer);
/// `to` must not be empty or taken.
void renameLayer(Scene& scene, const std::string& from, const std::string& to);
/// The layer's objects stay, on no layer.
void removeLayer(Scene& scene, const std::string& name);

}  // namespace carom
