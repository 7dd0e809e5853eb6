#pragma once

#include <set>

#include "app/canvas/canvas_layer.h"
#include "core/scene/edit.h"

namespace carom {

std::set<Id> wallsWithMarks(const Scene& scene);
void drawWallMarks(QPainter& painter, const CanvasState& state, const std::set<Id>& marked);

/// Shows what a wall does besides bouncing: its one-way side, kick, hits, score and motion.
class WallMarksLayer : public CanvasLayer {
public:
    WallMarksLayer() : CanvasLayer(Depth::Walls) {}

    void rebuild(const Scene& scene);
    /// Follows an edit that led to `scene`.
    void follow(const Scene& scene, const Edit& edit);
    void draw(QPainter& painter, const CanvasState& state) override;

private:
    /// The walls that have a mark, so that a frame costs nothing for the plain ones.
    std::set<Id> marked_;
};

}  // namespace carom
