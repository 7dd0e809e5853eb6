#pragma once

#include "app/document/selection.h"
#include "core/scene/scene.h"

namespace carom {

/// Each has the shape, the place and the look of the other, and no id yet.
Art artInPlaceOf(const Wall& wall);
Wall wallInPlaceOf(const Art& art);

enum class Restacking { Forward, Back };

/// Takes each selected piece of art past the next that it overlaps, or past the walls where there is none.
void restackArt(Scene& scene, const Selection& selection, Restacking way);

/// Puts the nearest of the theme's colours in place of each own one: in the selection, or else in the whole level.
void useThemeColors(Scene& scene, const Selection& selection);

}  // namespace carom
