#include "app/playback/bounce_numbers.h"

#include <algorithm>
#include <numbers>

namespace carom {
namespace {

double degreesFromNormal(Vec2 velocity, Vec2 normal) {
    return std::atan2(std::abs(cross(velocity, normal)), std::abs(dot(velocity, normal))) * 180 / std::numbers::pi;
}

/// The last frame that does not yet show what happens at `time`. The product may round across a frame's own time.
std::int64_t frameBeforeImpact(double time, double frameRate) {
    const std::int64_t nearest = std::llround(time * frameRate);
    return std::max<std::int64_t>(static_cast<double>(nearest) / frameRate < time ? nearest : nearest - 1, 0);
}

}  // namespace

BounceNumbers BounceNumbers::of(const Impact& impact, double frameRate) {
    BounceNumbers n;
    n.incoming = impact.velocityIn;
    n.surfaceVelocity = impact.otherVelocity;
    n.otherIsBall = impact.otherIsBall;
    n.normal = impact.normal;
    n.along = impact.along;
    n.across = impact.across;
    n.ball = impact.ballCoefficients;
    n.wall = impact.otherCoefficients;
    n.bounce = impact.bounce();
    n.friction = impact.friction();

    n.keptAlong = n.friction * n.along;
    n.turnedAcross = -n.bounce * n.across;
    n.kick = n.wall.kick * n.normal;
    n.sum = n.surfaceVelocity + (n.keptAlong + n.turnedAcross + n.kick);
    n.outgoing = impact.velocityOut;
    n.joint = impact.joint;
    n.limited = impact.limited;
    n.settles = impact.settles;

    n.angleIn = degreesFromNormal(n.incoming - n.surfaceVelocity, n.normal);
    if (n.outgoing != n.surfaceVelocity) {
        n.angleOut = degreesFromNormal(n.outgoing - n.surfaceVelocity, n.normal);
    }
    if (lengthSquared(n.incoming) > 0) {
        n.energyKept = lengthSquared(n.outgoing) / lengthSquared(n.incoming);
    }
    n.frame = frameBeforeImpact(impact.time, frameRate);
    n.share = std::clamp(impact.time * frameRate - static_cast<double>(n.frame), 0.0, 1.0);
    return n;
}

}  // namespace carom
