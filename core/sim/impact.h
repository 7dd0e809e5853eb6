#pragma once

#include "core/scene/scene.h"

namespace carom {

/// One bounce, with all the terms of the law:
/// velocityOut = otherVelocity + friction * along - bounce * across + kick * normal, then the speed limit.
struct Impact {
    double time = 0;
    Id ball = 0;
    /// What was hit.
    Id other = 0;
    /// The index of the wall's piece.
    std::size_t piece = 0;
    /// The ball's centre.
    Vec2 position{};
    double ballRadius = 0;
    /// The unit normal, towards the ball.
    Vec2 normal{};
    Vec2 velocityIn{};
    Vec2 velocityOut{};
    /// Of the surface that was hit. For two balls it is that of their centre of mass, which shares the change by mass.
    Vec2 otherVelocity{};
    /// The projections of the incoming relative velocity on the wall and on its normal.
    Vec2 along{};
    Vec2 across{};
    bool otherIsBall = false;
    Coefficients ballCoefficients{};
    Coefficients otherCoefficients{};
    /// The rebound was too small to be a hop, so the ball stays on the wall.
    bool settles = false;
    /// The speed limit cut the result.
    bool limited = false;
    /// It was solved together with others of the same instant, and `velocityOut` is the result of them all.
    bool joint = false;

    double bounce() const { return ballCoefficients.bounce * otherCoefficients.bounce; }
    double friction() const { return ballCoefficients.friction * otherCoefficients.friction; }

    friend bool operator==(const Impact&, const Impact&) = default;
};

}  // namespace carom
