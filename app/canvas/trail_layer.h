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

}  // namespace carom
