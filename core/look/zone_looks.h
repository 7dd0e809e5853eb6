#pragma once

#include "core/look/marks.h"

namespace carom::look {

/// A zone as the cup, drain, bunker, slope, magnet, portal or lamp that it acts as. A lamp is dark while it is
/// disabled, and any other zone faint.
Marks zoneMarks(const Studio& studio, const Zone& zone, bool isEnabled);
/// Of a cup that wins the game, with the cup's text and picture on it. Empty for any other zone.
Marks flagMarks(const Studio& studio, const Zone& zone);
Marks artMarks(const Studio& studio, const Art& art);

}  // namespace carom::look
