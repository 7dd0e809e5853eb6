#pragma once

#include "app/canvas/cached_picture.h"
#include "app/canvas/canvas_layer.h"
#include "app/document/selection.h"

namespace carom {

/// Strokes every wall in view, with no cache and no pixels of its own.
void drawWalls(QPainter& painter, const CanvasState& state);

/// Draws the still walls from a cached picture, and over it the pieces that a gesture has lifted and the walls that
/// move.
class WallLayer : public CanvasLayer {
public:
    WallLayer() : CanvasLayer(Depth::Walls) {}

    void invalidate() { picture_.invalidate(); }
    void invalidate(const Box& region);
    void draw(QPainter& painter, const CanvasState& state) override;

private:
    void followGame(const CanvasState& state);

    CachedPicture picture_;
    /// The walls that the picture leaves out, because they move or are broken.
    Selection away_;
    bool crowded_ = false;
};

}  // namespace carom
