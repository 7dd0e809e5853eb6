#pragma once

#include "app/document/selection.h"
#include "core/sim/timeline/queries.h"

/// Which events belong to a selection.
namespace carom {

EventFilter<Impact> impactsInvolving(const Selection& selection);
/// Those of the selected rules, those that a selected object causes, and those of the rules that act on one.
EventFilter<Ruling> rulingsInvolving(const Scene& scene, const Selection& selection);

}  // namespace carom
