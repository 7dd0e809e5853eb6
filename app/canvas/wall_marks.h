#pragma once

#include <set>

#include "app/canvas/canvas_layer.h"
#include "core/scene/edit.h"

namespace carom {

std::set<Id> wallsWithMarks(const Scene& scene);
void drawWallMarks(QPainter& painter, const CanvasState& state, const std::set<Id>& marked, int tier);

/// Shows what a wall does besides bouncing: its one-way side, kick, belt, hits, damage, score, decks and motion.
class WallMarksLayer : public CanvasLayer {
public:
    WallMarksLayer() : CanvasLayer(Depth::Walls) {}

    void rebuild(const Scene& scene);
    /// Follows an edit that led to `scene`.
    void follow(const Scene& scene, const Edit& edit);
    void draw(QPainter& painter, const CanvasState& state) override { drawTier(painter, state, groundTier); }
    void drawTier(QPainter& painter, const CanvasState& state, int tier) const {
        drawWallMarks(painter, state, marked_, tier);
    }

private:
    /// The walls that have a mark, so that a frame costs nothing for the plain ones.
    std::set<Id> marked_;
};

}  // namespace carom
