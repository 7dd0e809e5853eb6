#pragma once

#include "app/canvas/canvas_layer.h"

namespace carom {

/// The background, the grid with its coordinates, and the axes through the origin.
void drawGrid(QPainter& painter, const CanvasState& state);

}  // namespace carom
