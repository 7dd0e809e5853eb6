#pragma once

#include "app/canvas/canvas_layer.h"

namespace carom {

/// The ways that the balls went, and their ghosts at recent impacts.
class TrailLayer : public CanvasLayer {
public:
    TrailLayer() : CanvasLayer(Depth::Trails) {}

    void draw(QPainter& painter, const CanvasState& state) override;
};

}  // namespace carom
