#pragma once

#include "app/canvas/canvas_layer.h"

namespace carom {

/// The background, the grid with its coordinates, and the axes through the origin.
class GridLayer : public CanvasLayer {
public:
    GridLayer() : CanvasLayer(Depth::Grid) {}

    void draw(QPainter& painter, const CanvasState& state) override;
};

}  // namespace carom
