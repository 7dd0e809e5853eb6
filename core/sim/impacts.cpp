#include "core/sim/impacts.h"

#include "core/sim/bounce_law.h"

namespace carom {
namespace {

Impact impactOf(const Body& body, const Kinematics& state, Vec2 normal, Vec2 surfaceVelocity,
                const Coefficients& surface, double maxSpeed) {
    const Projections in = project(state.velocity - surfaceVelocity, normal);
    Vec2 out = surfaceVelocity + rebound(in, normal, combine(body.coefficients, surface));
    const bool limited = lengthSquared(out) > square(maxSpeed);
    if (limited) {
        // Never so far that a moving surface would catch the ball again.
        const double chase = dot(surfaceVelocity, normal);
        const double away = dot(out, normal);
        const double share = maxSpeed / length(out);
        out = (share * away >= chase ? share : away > 0 ? std::min(chase / away, 1.0) : 1) * out;
    }
    return {.ball = body.id,
            .position = state.position,
            .ballRadius = body.radius,
            .normal = normal,
            .velocityIn = state.velocity,
            .velocityOut = out,
            .otherVelocity = surfaceVelocity,
            .along = in.along,
            .across = in.across,
            .ballCoefficients = body.coefficients,
            .otherCoefficients = surface,
            .limited = limited};
}

}  // namespace

Impact wallImpact(const Body& body, const Kinematics& state, const Level& level, const WallContact& wall, double time,
                  double maxSpeed) {
    const Collider& collider = level[wall.collider];
    Impact impact = impactOf(body, state, wall.normal, wall.surfaceVelocity, collider.coefficients, maxSpeed);
    impact.time = time;
    impact.other = collider.wall;
    impact.piece = collider.piece;
    return impact;
}

std::array<Impact, 2> impactsOf(const Body& first, const Kinematics& firstState, const Body& second,
                                const Kinematics& secondState, Vec2 normal, double time, double maxSpeed) {
    const Vec2 center = mix(firstState.velocity, secondState.velocity, second.mass / (first.mass + second.mass));
    const auto side = [&](const Body& body, const Kinematics& state, const Body& other, Vec2 towards) {
        const Coefficients surface{other.coefficients.bounce, other.coefficients.friction, 0};
        Impact impact = impactOf(body, state, towards, center, surface, maxSpeed);
        impact.time = time;
        impact.other = other.id;
        impact.otherIsBall = true;
        return impact;
    };
    return {side(first, firstState, second, normal), side(second, secondState, first, -normal)};
}

}  // namespace carom
