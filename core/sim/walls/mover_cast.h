#pragma once

#include "core/sim/flight/flight.h"

namespace carom {

struct MoverMeeting {
    /// Seconds from the start of the search.
    double after = infinity;
    /// None where the search only pauses.
    ColliderIndex collider = noCollider;
};

/// When a flight first touches a moving wall while closing on it, in the `span` seconds from `now` and within the
/// wall's phase. It steps by conservative advancement in the wall's frame.
MoverMeeting firstMeeting(const WallSet& wallSet, MoverIndex index, const Flight& flight, const Probe& probe,
                          double now, double span);

}  // namespace carom
