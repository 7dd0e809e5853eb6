#pragma once

#include <optional>
#include <vector>

#include "app/canvas/canvas_layer.h"

namespace carom {

/// How near the mouse must come to take hold of something.
inline constexpr double reachPixels = 7;

struct NodeRef {
    Id wall = 0;
    std::size_t node = 0;
    Vec2 point;
};

/// The editable objects within reach: balls and launchers first, then walls, then zones, each nearest first.
/// A zone is held by its border or its middle, and anywhere once selected, so that a band can start inside it.
std::vector<Id> objectsAt(const CanvasState& state, Vec2 point);
/// The nearest launched ball within reach, or 0. It is in the run alone, and no object.
Id launchedBallAt(const CanvasState& state, Vec2 point);
/// The editable objects that touch a region.
std::vector<Id> objectsIn(const CanvasState& state, const Box& region);

/// The piece of `wall` that is nearest to `point`, among those whose boxes are within reach.
std::optional<IndexedPiece> nearestPiece(const CanvasState& state, Id wall, Vec2 point);
/// The nodes of editable walls within `reach` scene units, nearest first.
std::vector<NodeRef> nodesNear(const CanvasState& state, Vec2 point, double reach);
bool isOpenEnd(const Scene& scene, const NodeRef& node);

/// The ball whose velocity arrow is drawn and has its tip within reach, or 0.
Id velocityTipAt(const CanvasState& state, Vec2 point);

}  // namespace carom
