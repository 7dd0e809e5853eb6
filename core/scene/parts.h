#pragma once

#include "core/geometry/affine.h"
#include "core/scene/scene.h"

/// Making game parts out of walls.
namespace carom {

/// True for a spinner or a flipper; the others move along an offset.
inline bool turnsOnPivot(const Motion& motion) {
    return motion.kind == Motion::Kind::Spin || motion.kind == Motion::Kind::Flipper;
}

/// A motion that suits a wall of this shape. A flipper turns upwards, about its end on the side of its control.
Motion usualMotion(const Outline& outline, Motion::Kind kind, Control control = Control::Left);

/// The flip from left to right or from top to bottom that takes one chain to the other node for node, if there is one.
/// A mere shift is none.
std::optional<Affine> mirrorBetween(const Outline& from, const Outline& to);
/// The mirror image that was drawn along with a wall, or null.
const Wall* findMirrorTwin(const Scene& scene, const Wall& wall);
/// The usual motion for one of two mirror images, such that they move as mirror images too. Side by side, flippers are
/// a left and a right one.
Motion usualMotionOfTwin(const Wall& wall, const Wall& twin, Motion::Kind kind, Control control = Control::Left);

/// Makes a wall run the other way, which swaps its sides. A conveyor keeps its direction. A circle has no direction, so
/// it becomes two arcs.
void runBackwards(Wall& wall);

/// A goal with the id, name and shape of a wall. Nothing where the wall encloses no area.
std::optional<Zone> zoneInPlaceOf(const Wall& wall);

}  // namespace carom
