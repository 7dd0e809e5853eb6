#pragma once

#include <span>
#include <vector>

#include "core/look/drawing.h"

namespace carom::c {

/// Replaces `frame` by the list, in the form that <carom/stage.h> gives for carom_stage_draw.
void flatten(const look::DisplayList& list, std::span<const double> keptKeys, std::vector<double>& frame);

}  // namespace carom::c
