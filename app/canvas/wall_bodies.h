#pragma once

#include "app/canvas/canvas_layer.h"
#include "core/geometry/affine.h"

namespace carom {

/// Those that the view fills.
Selection solidWalls(const CanvasState& state);
Selection solidWalls(const CanvasState& state, const ObjectList<Wall>& among);

/// Tints the inside of a solid wall, so that a picture to trace shows through. A mere slit is filled in full.
void fillWallBody(QPainter& painter, const CanvasState& state, const Wall& wall, const Affine& placement = {});

}  // namespace carom
