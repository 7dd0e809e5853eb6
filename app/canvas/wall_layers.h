#pragma once

#include <set>

#include "app/canvas/cached_picture.h"
#include "app/canvas/canvas_layer.h"
#include "app/document/selection.h"
#include "core/scene/edit.h"

namespace carom {

/// How much is drawn of each wall. It falls away as the pieces in view become many and small.
enum class WallDetail { Hairlines, Lines, Solid };

/// Draws every wall in view, with no cache and no pixels of its own.
void drawWalls(QPainter& painter, const CanvasState& state);

/// Draws the still walls from a cached picture, and over it the pieces that a gesture has lifted and the walls that
/// move.
class WallLayer : public CanvasLayer {
public:
    WallLayer() : CanvasLayer(Depth::Walls) {}

    void invalidate() { picture_.invalidate(); }
    void invalidate(const Box& region);
    /// Any edit may turn a room into a solid thing, or back.
    void outdateBodies() { bodiesOutdated_ = true; }
    /// Where the walls lie that are in just one of the two.
    void invalidateToggled(const Scene& scene, const Selection& before, const Selection& after);
    void draw(QPainter& painter, const CanvasState& state) override;

private:
    void followBodies(const CanvasState& state);

    CachedPicture picture_;
    /// The walls that the picture leaves out, because they move or are broken.
    Selection away_;
    WallDetail detail_ = WallDetail::Solid;
    Selection solid_;
    /// The solid walls as the picture has them filled, in order of address.
    std::vector<std::shared_ptr<const Wall>> bodies_;
    bool bodiesOutdated_ = true;
};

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
