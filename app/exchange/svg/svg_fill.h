#pragma once

#include "app/exchange/svg/svg_document.h"
#include "core/geometry/outline.h"

namespace carom::svg {

/// Leaves of a fill's subpaths what shows as a border. Returns whether any changed: those may run either way round.
bool dropBuriedEdges(std::vector<Outline>& subpaths, bool isEvenOdd, const Element& shape);

}  // namespace carom::svg
