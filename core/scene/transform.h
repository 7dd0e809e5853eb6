#pragma once

#include <span>

#include "core/geometry/affine.h"
#include "core/scene/scene.h"

/// Moving, turning, scaling and mirroring objects. Sizes follow the mean scale; velocities, launch angles and a field's
/// gravity change direction but not strength. An arc or a circle that is scaled unevenly becomes tangent arcs.
namespace carom {

/// Each field follows as the schema says. A mirror image of a one-way wall runs backwards, so that it stops balls on
/// the mirrored side. A flipper that is mirrored from left to right changes its control.
template <class T>
void transform(T& object, const Affine& affine);

/// Around the centre lines of walls, the borders of zones, whole balls and the positions of launchers.
Box boundsOf(const Scene& scene, std::span<const Id> ids);

/// False where an object would break a limit or be squashed flat; the scene is then of no use.
bool transformAll(Scene& scene, std::span<const Id> ids, const Affine& affine);
/// Nothing where the result would break a limit or be squashed flat.
std::optional<Scene> withTransformed(const Scene& scene, std::span<const Id> ids, const Affine& affine);

}  // namespace carom
