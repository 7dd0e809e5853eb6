#pragma once

#include <QString>

#include "core/scene/scene.h"

namespace carom {

/// What File > New starts from: gravity and the standard materials, and no objects.
Scene newScene();

/// What to show for a material: a standard one's name in the user's language, and any other as it is.
QString shownMaterialName(const std::string& name);

}  // namespace carom
