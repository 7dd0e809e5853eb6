#pragma once

#include "core/sim/crowd/pile_step.h"

namespace carom {

/// Applies the law, pair by pair, to the touches that close too fast to be lasting contacts.
void bounceWithinPile(Table& table, PileStep& step);

/// Finds each grain's velocity and shift under gravity and its lasting contacts. Balls are slightly soft to each other,
/// and walls are rigid.
void solveContacts(PileStep& step);

}  // namespace carom
