#pragma once

#include "app/canvas/canvas_layer.h"

namespace carom {

/// In simulated time, so that a ghost stays while the run is paused.
inline constexpr double ghostSeconds = 0.4;

/// The ways that the balls went, and their ghosts at recent impacts.
void drawTrailsAndGhosts(QPainter& painter, const CanvasState& state);

/// Stamps are quick for a crowd, but are made of the screen's pixels.
enum class BallCrowd { Stamped, Drawn };

/// The balls of a tier and their velocity arrows. In a run, hollow outlines mark where they started.
void drawBalls(QPainter& painter, const CanvasState& state, BallCrowd crowd, int tier);

}  // namespace carom
