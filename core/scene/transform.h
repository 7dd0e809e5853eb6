#pragma once

#include <span>

#include "core/geometry/affine.h"
#include "core/scene/scene.h"

/// Moving, turning, scaling and mirroring objects. Sizes follow the mean scale; velocities, launch angles and a field's
/// gravity change direction but not strength. An arc or a circle that is scaled unevenly becomes tangent arcs.
namespace carom {

/// A mirror image of a one-way wall runs backwards, so that it stops balls on the mirrored side. A flipper that is
/// mirrored from left to right changes its control.
void transform(Wall& wall, const Affine& affine);
void transform(Ball& ball, const Affine& affine);
void transform(Zone& zone, const Affine& affine);
void transform(Launcher& launcher, const Affine& affine);

/// Calls visit(&Scene::walls, wall) or the like for each of the objects that the scene has.
template <class Visit>
void forEachObject(const Scene& scene, std::span<const Id> ids, Visit visit) {
    for (const Id id : ids) {
        forEachObjectList([&](auto list) {
            if (const auto* object = (scene.*list).find(id)) {
                visit(list, *object);
            }
        });
    }
}

/// Around the centre lines of walls, the borders of zones, whole balls and the positions of launchers.
Box boundsOf(const Scene& scene, std::span<const Id> ids);

/// Nothing where the result would break a limit or be squashed flat.
std::optional<Scene> withTransformed(const Scene& scene, std::span<const Id> ids, const Affine& affine);

}  // namespace carom
