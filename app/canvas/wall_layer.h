#pragma once

#include "app/canvas/cached_picture.h"
#include "app/canvas/canvas_layer.h"

namespace carom {

/// Draws the still walls from a cached picture, and over it the pieces that a gesture has lifted.
class WallLayer : public CanvasLayer {
public:
    WallLayer() : CanvasLayer(Depth::Walls) {}

    void invalidate() { picture_.invalidate(); }
    void invalidate(const Box& region);
    void draw(QPainter& painter, const CanvasState& state) override;

private:
    CachedPicture picture_;
    bool crowded_ = false;
};

}  // namespace carom
