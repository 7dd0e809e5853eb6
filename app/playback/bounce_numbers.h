#pragma once

#include <optional>
#include <vector>

#include "core/sim/events.h"

namespace carom {

/// An impact laid out as the arithmetic of the bounce law.
struct BounceNumbers {
    static BounceNumbers of(const Impact& impact, double frameRate);

    Vec2 incoming;
    /// For two balls, that of their centre of mass.
    Vec2 surfaceVelocity;
    bool otherIsBall = false;
    Vec2 normal;
    /// The projections of incoming - surfaceVelocity.
    Vec2 along;
    Vec2 across;

    Coefficients ball;
    Coefficients wall;
    double bounce = 1;
    double friction = 1;

    /// The law's terms: f * along, -b * across and kick * normal. With surfaceVelocity they add up to `sum`.
    Vec2 keptAlong;
    Vec2 turnedAcross;
    Vec2 kick;
    Vec2 sum;
    /// The sum, unless the speed limit cut it, the ball settled, or other impacts of that instant had a part in it.
    Vec2 outgoing;
    bool joint = false;
    bool limited = false;
    bool settles = false;

    /// In degrees from the normal, as seen from the surface. A ball that stops has no way out.
    double angleIn = 0;
    std::optional<double> angleOut;
    /// Kinetic energy after, over that before. A ball that was at rest has none to compare with.
    std::optional<double> energyKept;

    /// The impact comes after the share t of the step from this frame to the next.
    std::int64_t frame = 0;
    double share = 0;
};

/// All that the inspector shows of one impact.
struct Construction {
    Impact impact;
    BounceNumbers numbers;
    double frameSeconds = 0;
    /// Where the ball is in the frames before and after the impact.
    Vec2 frameStart;
    Vec2 frameEnd;
    /// Its way between the two, which gravity and other impacts bend. A jump ends it.
    std::vector<Vec2> framePath{};
    bool hasOtherImpacts = false;
    /// A rule or a putt changes its course in this frame.
    bool isDiverted = false;
    /// It is gone by the frame's end.
    bool leavesPlay = false;

    /// Where 1 − t of a frame at the outgoing velocity would take the ball, if nothing else acted on it.
    Vec2 straightEnd() const { return impact.position + (1 - numbers.share) * frameSeconds * numbers.outgoing; }
};

}  // namespace carom
