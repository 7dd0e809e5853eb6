#include "core/sim/walls/mover_cast.h"

#include "core/sim/approach.h"

namespace carom {
namespace {

/// The bounds on a ball's motion are worked out for at most this long at a time, in seconds.
constexpr double boundsWindow = 0.05;
constexpr double slideShare = 0.99;

/// A ball as the wall sees it, with bounds that hold for the window.
struct Relative {
    Vec2 center;
    Vec2 velocity;
    double mostSpeed = 0;
    double mostAcceleration = 0;
};

Relative relativeTo(const Pose& pose, const Kinematics& ball, double acceleration, double window) {
    const double spin = std::abs(pose.spin);
    const Vec2 velocity = ball.velocity - pose.velocityAt(ball.position);
    const double speed = length(ball.velocity - pose.velocity) + acceleration * window;
    const double arm = distance(ball.position, pose.pivot) + speed * window;
    // The Coriolis force does no work, so only the others add to the speed.
    const double steady = acceleration + square(spin) * arm;
    const double mostSpeed = std::min(speed + spin * arm, length(velocity) + steady * window);
    return {pose.toWall(ball.position), pose.vectorToWall(velocity), mostSpeed, steady + 2 * spin * mostSpeed};
}

bool closesNow(const Collider& piece, double gap, double rate, const Relative& ball, const Probe& probe,
               double window) {
    return gap <= tolerance::rounding * piece.unit &&
           rate < -tolerance::parallel * ball.mostSpeed - probe.slack / window;
}

/// A ball in the mouth of an arc may meet the far end while it leaves the near one.
double stepTowardsFarEnd(const Collider& arc, const Relative& ball, const Probe& probe, double window) {
    const bool fromIsNearer = lengthSquared(ball.center - arc.from) <= lengthSquared(ball.center - arc.to);
    const Proximity end = Collider::toEnd(fromIsNearer ? arc.to : arc.from, ball.center);
    const double gap = end.distance - arc.reach(probe.radius) + probe.slack;
    const double rate = dot(ball.velocity, end.normal);
    if (arc.oneWay && !arc.holds(ball.center, end, gap - probe.slack)) {
        return infinity;
    }
    return closesNow(arc, gap, rate, ball, probe, window)
               ? 0
               : std::max(safeStep(gap, rate, ball.mostAcceleration, tolerance::slack * arc.unit, arc.unit),
                          gap / ball.mostSpeed);
}

/// A time in which the ball cannot touch the piece; 0 when it touches and is closing.
double stepTowards(const Collider& piece, const Relative& ball, const Probe& probe, double window) {
    const double unit = piece.unit;
    const Proximity part = piece.nearest(ball.center);
    const double reach = piece.reach(probe.radius);
    const double gap = part.distance - reach + probe.slack;
    const double rate = dot(ball.velocity, part.normal);
    // An end that does not hold the ball may yet lead it onto a face that does.
    const bool isInFront = gap > tolerance::rounding * unit && dot(part.normal, piece.leftNormalAt(ball.center)) > 0;
    if (piece.oneWay && !isInFront && !piece.holds(ball.center, part, part.distance - reach)) {
        const double least = std::min(tolerance::rattleGap * unit, reach / 4) + tolerance::pinchShare * reach;
        return std::max(std::abs(gap), least) / ball.mostSpeed;
    }
    if (closesNow(piece, gap, rate, ball, probe, window)) {
        return 0;
    }
    // A piece lies behind the tangent at its nearest point, unless that is on the inside or at the end of an arc.
    double braking = ball.mostAcceleration;
    double trusted = infinity;
    double toFarEnd = infinity;
    if (part.curvature > 0) {
        braking += 2 * part.curvature * square(ball.mostSpeed);
        trusted = 0.5 / part.curvature;
    } else if (piece.face.curvature > 0 && !piece.faces(ball.center)) {
        // The face beyond the end may curve towards the ball, and the more sharply the nearer that is to its centre.
        const double room = std::max(1 / piece.face.curvature - part.distance, reach / 4);
        const double offCenter = length(piece.face.gradientAt(ball.center - piece.face.anchor)) / piece.face.curvature;
        const double bend = std::max(std::min(room, offCenter), tolerance::slack * unit);
        braking += 2 * square(ball.mostSpeed) / bend;
        trusted = bend / 2;
        toFarEnd = stepTowardsFarEnd(piece, ball, probe, window);
    }
    const double step =
        part.curvature == infinity
            ? tolerance::slack * unit / ball.mostSpeed
            : std::min(safeStep(gap, rate, braking, tolerance::slack * unit, unit), trusted / ball.mostSpeed);
    return std::min(std::max(step, gap / ball.mostSpeed), toFarEnd);
}

}  // namespace

MoverMeeting firstMeeting(const WallSet& wallSet, MoverIndex index, const Flight& flight, const Probe& probe,
                          double now, double span) {
    const Mover& mover = wallSet.movers()[index];
    const ColliderSet& pieces = mover.pieces();
    const double start = flight.elapsedAt(now);
    span = std::min(span, mover.phaseEnd() - now);
    // The margin covers rounding, so that a short cut never changes a step.
    const double berth = probe.radius + 2 * tolerance::skin * wallSet.unit();
    if (span <= 0 || (flight.kind == Flight::Kind::Rest && mover.clearanceAt(flight.path.start) > berth)) {
        return {};
    }
    const double acceleration = flight.mostAcceleration();
    const Pose motion = mover.poseWithoutPlacement();
    const double window = std::min(boundsWindow, span);
    double later = 0;
    for (int count = 0; count < mostApproachSteps; ++count) {
        const Parabola path = flight.tangentParabola(start + later);
        const Kinematics state{path.start, path.velocity};
        const double mostSpeed = relativeTo(motion, state, acceleration, window).mostSpeed;
        double step = window;
        if (mostSpeed > 0 && mover.clearanceAt(state.position) <= berth + step * mostSpeed) {
            const Relative ball = relativeTo(mover.poseAt(now, later), state, acceleration, window);
            // A finely drawn wall is searched a stretch at a time.
            step = pieces.colliders.size() > 16 ? std::min(step, pieces.tree.spacing() / mostSpeed) : step;
            ColliderIndex met = noCollider;
            pieces.tree.bvh().query(Box::around(ball.center, berth + step * mostSpeed), [&](std::uint32_t own) {
                const double safe = stepTowards(pieces.colliders[own], ball, probe, window);
                step = std::min(step, safe);
                met = safe == 0 ? std::min(met, own) : met;
            });
            if (met != noCollider) {
                return {later, wallSet.firstColliderOf(index) + met};
            }
        }
        // A slide's timing is stepped, so it may be slightly ahead of its speed.
        later += flight.isParabola() || step == window ? step : slideShare * step;
        if (later >= span) {
            return {};
        }
    }
    return {later};
}

}  // namespace carom
