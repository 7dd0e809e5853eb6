#pragma once

#include "app/canvas/canvas_layer.h"

namespace carom {

/// The balls and their velocity arrows. In a run, hollow outlines mark where they started.
class BallLayer : public CanvasLayer {
public:
    BallLayer() : CanvasLayer(Depth::Balls) {}

    void draw(QPainter& painter, const CanvasState& state) override;
};

}  // namespace carom
