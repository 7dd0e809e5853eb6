#pragma once

#include "app/canvas/canvas_layer.h"

namespace carom {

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
