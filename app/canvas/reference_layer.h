#pragma once

#include <vector>

#include "app/canvas/cached_picture.h"
#include "app/canvas/canvas_layer.h"
#include "core/scene/settings.h"

namespace carom {

/// The picture to trace over, between the grid and the walls.
class ReferenceLayer : public CanvasLayer {
public:
    ReferenceLayer() : CanvasLayer(Depth::Grid) {}

    /// A null image shows nothing.
    void setImage(const QImage& image);
    void draw(QPainter& painter, const CanvasState& state) override;

private:
    void drawPart(QPainter& painter, const Camera& camera, const QRectF& pixels) const;

    /// Each half the size of the one before, so that zooming out neither shimmers nor reads the whole picture.
    std::vector<QImage> levels_;
    Background shown_;
    CachedPicture picture_;
};

}  // namespace carom
