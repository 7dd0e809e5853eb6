#pragma once

#include "core/analysis/tallies.h"

class QPainter;

/// What a sweep and a playtest both show over the level.
namespace carom {

struct CanvasState;

/// A glow round each. The ids are in order, and may name other things too.
void drawUnreachedWalls(QPainter& painter, const CanvasState& state, const std::vector<Id>& walls);
/// Numbers them from `first`.
void drawPlaces(QPainter& painter, const CanvasState& state, const std::vector<Place>& places, std::size_t first = 1);

}  // namespace carom
