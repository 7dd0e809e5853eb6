#pragma once

#include "core/scene/scene.h"

namespace carom {

/// A velocity as the sum of its projections on a wall and on the wall's normal.
struct Projections {
    Vec2 along;
    Vec2 across;
};

inline Projections project(Vec2 velocity, Vec2 normal) {
    const Vec2 tangent = leftNormal(normal);
    return {dot(velocity, tangent) * tangent, dot(velocity, normal) * normal};
}

/// The ball's and the wall's values multiply.
inline Coefficients combine(const Coefficients& ball, const Coefficients& wall) {
    return {ball.bounce * wall.bounce, ball.friction * wall.friction, wall.kick};
}

/// The bounce law.
inline Vec2 rebound(const Projections& in, Vec2 normal, const Coefficients& c) {
    return c.friction * in.along - c.bounce * in.across + c.kick * normal;
}

/// While a ball is pressed to a wall, friction acts this many times a second.
inline constexpr double frictionRate = 60;

/// When a rebound is too small to be a hop, and becomes a slide.
struct HopBounds {
    double seconds = 0;
    /// Up to this angle, in radians, a ball's own turning presses it to the inside of a curve.
    double grazingAngle = 0;
};

inline constexpr HopBounds lossyHop{1 / frictionRate, 0.05};
/// Tighter, or a billiard ball would be caught by the rim for ever.
inline constexpr HopBounds losslessHop{1e-3, 1e-4};

inline bool isLossless(const Coefficients& c) {
    return c.bounce >= 1 && c.friction == 1;
}

inline HopBounds hopBounds(const Coefficients& c) {
    return isLossless(c) ? losslessHop : lossyHop;
}

}  // namespace carom
