#pragma once

#include <map>

#include "app/canvas/cached_picture.h"
#include "app/canvas/canvas_layer.h"
#include "app/document/selection.h"

namespace carom {

/// How much is drawn of each wall. It falls away as the pieces in view become many and small.
enum class WallDetail { Hairlines, Lines, Solid };

/// Draws every wall of a tier that is in view, with no cache and no pixels of its own.
void drawWalls(QPainter& painter, const CanvasState& state, int tier);

/// Draws the still walls of a tier from a cached picture, and over it the pieces that a gesture has lifted and the
/// walls that move.
class WallLayer : public CanvasLayer {
public:
    WallLayer() : CanvasLayer(Depth::Walls) {}

    void invalidate();
    void invalidate(const Box& region);
    /// Any edit may turn a room into a solid thing, or back.
    void outdateBodies() { bodiesOutdated_ = true; }
    /// Where the walls lie that are in just one of the two.
    void invalidateToggled(const Scene& scene, const Selection& before, const Selection& after);
    void draw(QPainter& painter, const CanvasState& state) override { drawTier(painter, state, groundTier); }
    void drawTier(QPainter& painter, const CanvasState& state, int tier);

private:
    void follow(const CanvasState& state);
    void followBodies(const CanvasState& state);

    /// By tier.
    std::map<int, CachedPicture> pictures_;
    /// The ground's deck and whether it is shown alone, which settle each wall's tier.
    std::pair<int, bool> ground_;
    /// The walls that the pictures leave out, because they move, or are broken or disabled.
    Selection away_;
    WallDetail detail_ = WallDetail::Solid;
    Selection solid_;
    /// The solid walls as the picture has them filled, in order of address.
    std::vector<std::shared_ptr<const Wall>> bodies_;
    bool bodiesOutdated_ = true;
};

}  // namespace carom
