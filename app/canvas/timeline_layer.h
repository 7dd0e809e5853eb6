#pragma once

#include "app/canvas/canvas_layer.h"

namespace carom {

class Playback;

/// Marks the walls that have a breakpoint and, before a mid-run edit, draws the walls as they then stood.
class TimelineLayer : public CanvasLayer {
public:
    explicit TimelineLayer(const Playback& playback) : CanvasLayer(Depth::Trails), playback_(playback) {}

    void draw(QPainter& painter, const CanvasState& state) override;

private:
    void drawPastWalls(QPainter& painter, const CanvasState& state) const;
    void drawBreakpoints(QPainter& painter, const CanvasState& state) const;

    const Playback& playback_;
};

}  // namespace carom
