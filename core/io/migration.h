#pragma once

#include "core/scene/scene.h"

namespace carom {

/// Makes the references of a scene that has just been read outlast any edit. Version 1 named a launched ball by the id
/// that it got in the run, and kept no next id, though a pinned shot could name a deleted object.
void migrateReferences(Scene& scene);

}  // namespace carom
