#pragma once

#include "app/exchange/drawn_groups.h"

namespace carom {

/// The move that these objects of the scene have all made as one, or else `plain`. Those without a trace, and a
/// duplicate beside its original, have no say.
Affine sharedMoveOf(const Scene& scene, std::span<const Id> ids, const std::map<Id, Trace>& traces,
                    const Affine& plain);

}  // namespace carom
