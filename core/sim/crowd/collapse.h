#pragma once

#include "core/sim/crowd/pair_watch.h"

namespace carom {

/// Touching balls with loss would make endless impacts in one instant. This ends them at once, keeping momentum: it
/// gathers the loose balls that touch these two and move with them to within `slowSpeed`, and takes out their closing.
void solveCollapse(Table& table, const PairWatch& pairs, BallIndex first, BallIndex second, double slowSpeed);

}  // namespace carom
