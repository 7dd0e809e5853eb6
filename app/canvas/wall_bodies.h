#pragma once

#include "app/canvas/canvas_layer.h"
#include "core/geometry/affine.h"

namespace carom {

/// The shown walls that are solid things, such as bumpers, bricks and flippers. They are closed, and are no room: they
/// hold no ball, launcher or zone of their decks, and are not a plain outline round all else.
Selection solidWalls(const CanvasState& state);
Selection solidWalls(const CanvasState& state, const ObjectList<Wall>& among);

/// Tints the inside of a solid wall, so that a picture to trace shows through. A mere slit is filled in full.
void fillWallBody(QPainter& painter, const CanvasState& state, const Wall& wall, const Affine& placement = {});

}  // namespace carom
