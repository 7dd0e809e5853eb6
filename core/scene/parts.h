#pragma once

#include "core/scene/objects.h"

/// Making game parts out of walls.
namespace carom {

/// True for a spinner or a flipper; the others move along an offset.
inline bool turnsOnPivot(const Motion& motion) {
    return motion.kind == Motion::Kind::Spin || motion.kind == Motion::Kind::Flipper;
}

/// A motion that suits a wall of this shape. A flipper turns upwards, about its end on the side of its control.
Motion usualMotion(const Outline& outline, Motion::Kind kind, Control control = Control::Left);

/// Makes a wall run the other way, which swaps its sides. A circle has no direction, so it becomes two arcs.
void runBackwards(Wall& wall);

/// A goal with the id, name and shape of a wall. Nothing where the wall encloses no area.
std::optional<Zone> zoneInPlaceOf(const Wall& wall);

}  // namespace carom
