#pragma once

#include "core/sim/crowd/pile_step.h"

namespace carom {

/// Gives the walls the last word on each grain's shift: it ends on the free side of all that the grain touches, and its
/// way there is swept against the still ones. A moving wall that leaves no such place has crushed the ball.
void keepWithinWalls(Table& table, PileStep& step);

}  // namespace carom
