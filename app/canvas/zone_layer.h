#pragma once

#include "app/canvas/canvas_layer.h"

namespace carom {

/// Draws the art and the zones of a tier, each by what it does, and over them its launchers.
void drawZonesAndLaunchers(QPainter& painter, const CanvasState& state, int tier);

}  // namespace carom
