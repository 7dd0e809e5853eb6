#pragma once

#include "core/sim/crowd/pair_watch.h"
#include "core/sim/crowd/pile_step.h"

namespace carom {

/// Balls this share of their reach apart belong to one island.
inline constexpr double islandGapShare = 0.01;

/// The piled balls with all that they may touch within a tick. It wakes the sleeping ones that they reach.
PileStep gatherPile(Table& table, const PairWatch& pairs);

}  // namespace carom
