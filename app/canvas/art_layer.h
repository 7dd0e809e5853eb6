#pragma once

#include "app/canvas/canvas_layer.h"

namespace carom {

/// Where art is shown: it moves with what it follows.
Affine shownPlacement(const CanvasState& state, const Art& art);
/// Round the art that is on no hidden layer.
Box shownArtBounds(const Scene& scene);

/// Draws the art of a tier for the plain view, so faintly that nobody takes it for a wall.
void drawPlainArt(QPainter& painter, const CanvasState& state, int tier);

}  // namespace carom
