#pragma once

#include "app/canvas/canvas_layer.h"

namespace carom {

/// In simulated time, so that a ghost stays while the run is paused.
inline constexpr double ghostSeconds = 0.4;

/// The ways that the balls went, and their ghosts at recent impacts.
class TrailLayer : public CanvasLayer {
public:
    TrailLayer() : CanvasLayer(Depth::Trails) {}

    void draw(QPainter& painter, const CanvasState& state) override;
};

/// Stamps are quick for a crowd, but are made of the screen's pixels.
enum class BallCrowd { Stamped, Drawn };

void drawBalls(QPainter& painter, const CanvasState& state, BallCrowd crowd);

/// The balls and their velocity arrows. In a run, hollow outlines mark where they started.
class BallLayer : public CanvasLayer {
public:
    BallLayer() : CanvasLayer(Depth::Balls) {}

    void draw(QPainter& painter, const CanvasState& state) override;
};

}  // namespace carom
