#pragma once

#include "app/exchange/carried_keys.h"
#include "app/exchange/tiled/map_model.h"

namespace carom::tiled {

/// `object` has the outline that was exported, and follows what Tiled has made of it since. Arcs whose segments are
/// still there stay arcs. Returns null, or what was lost.
const char* followFigure(AnyObject& object, const Figure& figure, const Outline& drawn);

}  // namespace carom::tiled
