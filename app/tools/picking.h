#pragma once

#include <optional>
#include <vector>

#include "app/canvas/canvas_layer.h"

namespace carom {

/// How near the mouse must come to take hold of something.
inline constexpr double reachPixels = 7;

struct NodeRef {
    Id object = 0;
    std::size_t node = 0;
    Vec2 point;
};

/// Where the inside of a closed outline counts as the object.
enum class Insides {
    None,
    /// Not where a band may have to start: a zone only by its middle or once it is selected, and a filled wall or art
    /// unless it takes up much of the view.
    Small,
    /// In any zone or filled wall. A room is not filled.
    All,
};

/// The editable objects within reach: balls and launchers first, then walls, zones and art, each nearest first. Then
/// those that only lie round the point, the smallest first and art last.
std::vector<Id> objectsAt(const CanvasState& state, Vec2 point, Insides insides = Insides::Small);
/// The nearest launched ball within reach, or 0. It is in the run alone, and no object.
Id launchedBallAt(const CanvasState& state, Vec2 point);
/// The editable objects that touch a region, and the art that lies within it.
std::vector<Id> objectsIn(const CanvasState& state, const Box& region);

/// The piece of `object` that is nearest to `point`, among those whose boxes are within reach.
std::optional<IndexedPiece> nearestPiece(const CanvasState& state, Id object, Vec2 point);
/// The nodes of editable objects within `reach` scene units, nearest first. Those of art count once it is selected.
std::vector<NodeRef> nodesNear(const CanvasState& state, Vec2 point, double reach);
bool isOpenEnd(const Scene& scene, const NodeRef& node);

/// The ball whose velocity arrow is drawn and has its tip within reach, or 0.
Id velocityTipAt(const CanvasState& state, Vec2 point);

}  // namespace carom
