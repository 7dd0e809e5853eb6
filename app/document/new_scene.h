#pragma once

#include "core/scene/scene.h"

namespace carom {

/// What File > New starts from: gravity and the standard materials, and no objects.
Scene newScene();

}  // namespace carom
