#pragma once

#include "core/look/marks.h"

namespace carom::look {

/// The theme's floor, inside an outline.
Marks floorMarks(const Studio& studio, const Outline& outline);
/// The same for a level that has no wall round it.
Marks panelMarks(const Studio& studio, const Box& level);
/// The floor of a raised deck, which the ground shows through.
Marks glassMarks(const Outline& outline, Rgba tint);

/// The inside of a zone or of art. Sand has grains, and water has ripples.
void addGround(Marks& marks, const Studio& studio, const Coat& coat, const Outline& outline);

}  // namespace carom::look
