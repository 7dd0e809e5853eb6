#pragma once

#include "core/sim/body.h"

namespace carom {

struct PairMeeting {
    double time = infinity;
    /// False where the search only pauses.
    bool touches = false;
};

/// When two balls next touch while closing, as long as both keep their flights. For two parabolas the time is exact,
/// and depends on the flights alone.
PairMeeting firstMeeting(const Body& a, const Body& b, double now);

}  // namespace carom
