#pragma once

#include "core/analysis/outcome_grid.h"

namespace carom {

/// The shot with that outcome whose close neighbours have it most often; among equals, the one for which that holds
/// furthest. Aim beyond the plan's ranges counts as a miss. Nothing where no shot had the outcome.
std::optional<BestShot> mostForgivingShot(const OutcomeGrid& grid, int outcome, Id zone);

}  // namespace carom
