#pragma once

#include "core/sim/flight/body.h"

namespace carom {

struct PairMeeting {
    double time = infinity;
    /// False where the search only pauses.
    bool touches = false;
};

/// When two balls next touch while closing, or are found to overlap, as long as both keep their flights. For two
/// parabolas the time is exact, and depends on the flights alone.
PairMeeting firstMeeting(const Body& a, const Body& b, double now, double unit);

/// The overlap beyond which two balls are parted.
inline double allowedOverlap(double radius, double otherRadius) {
    const double smaller = std::min(radius, otherRadius);
    return tolerance::overlapShare * (smaller > 0 ? smaller : radius + otherRadius);
}

}  // namespace carom
