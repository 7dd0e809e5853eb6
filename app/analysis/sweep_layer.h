#pragma once

#include "app/canvas/canvas_layer.h"

namespace carom {

class Sweeper;

/// A sweep over the level: its heat map, a glow round each wall that was never hit, and where balls get stuck.
class SweepLayer : public CanvasLayer {
public:
    explicit SweepLayer(const Sweeper& sweeper) : CanvasLayer(Depth::BelowWalls), sweeper_(sweeper) {}

    void draw(QPainter& painter, const CanvasState& state) override;

private:
    const Sweeper& sweeper_;
};

}  // namespace carom
