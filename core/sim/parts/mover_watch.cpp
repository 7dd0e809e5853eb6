#include "core/sim/parts/mover_watch.h"

#include "core/sim/approach.h"
#include "core/sim/wall_event.h"

namespace carom {
namespace {

/// The bounds on a ball's motion are worked out for this long at a time, in seconds.
constexpr double boundsWindow = 0.05;

/// A ball as the wall sees it, with bounds that hold for the window.
struct Relative {
    Vec2 center;
    Vec2 velocity;
    double mostSpeed = 0;
    double mostAcceleration = 0;
};

Relative relativeTo(const Pose& pose, const Kinematics& ball, double acceleration, double window) {
    const double spin = std::abs(pose.spin);
    const double speed = length(ball.velocity - pose.velocity) + acceleration * window;
    const double arm = distance(ball.position, pose.pivot) + speed * window;
    return {pose.toWall(ball.position), pose.vectorToWall(ball.velocity - pose.velocityAt(ball.position)),
            speed + spin * arm, acceleration + 2 * spin * speed + square(spin) * arm};
}

/// A time in which the ball cannot touch the piece; 0 when it touches and is closing.
double stepTowards(const Collider& piece, const Relative& ball, double radius) {
    const Proximity part = piece.nearest(ball.center);
    const double reach = piece.reach(radius);
    const double gap = part.distance - reach;
    if (!piece.holds(ball.center, part, gap)) {
        return std::max(std::abs(gap), tolerance::crushGap) / ball.mostSpeed;
    }
    const double rate = dot(ball.velocity, part.normal);
    if (gap <= tolerance::rounding && rate < -tolerance::parallel * ball.mostSpeed) {
        return 0;
    }
    // A piece lies behind the tangent at its nearest point, unless that is on the inside or at the end of an arc.
    double braking = ball.mostAcceleration;
    double trusted = infinity;
    if (part.curvature > 0) {
        braking += 2 * part.curvature * square(ball.mostSpeed);
        trusted = 0.5 / part.curvature;
    } else if (piece.face.curvature > 0 && !piece.faces(ball.center)) {
        trusted = reach / 4;
    }
    const double step = part.curvature == infinity
                            ? tolerance::skin / ball.mostSpeed
                            : std::min(safeStep(gap, rate, braking, tolerance::slack), trusted / ball.mostSpeed);
    return std::max(step, gap / ball.mostSpeed);
}

MoverWatch::Meeting firstMeeting(const Body& body, const Mover& mover, double now) {
    const Flight& flight = body.flight;
    const Box range = mover.range().widened(body.radius + tolerance::skin);
    const double start = flight.elapsedAt(now);
    double span = std::min(flight.duration - start, mover.phaseEnd() - now);
    if (flight.kind != Flight::Kind::Slide) {
        span = std::min(span, flight.tangentParabola(start).horizon(range));
    }
    // The margin covers rounding, so that a short cut never changes a step.
    const double berth = body.radius + tolerance::crushGap;
    const bool liesSafe =
        flight.kind == Flight::Kind::Rest && (!mover.isMoving() || mover.clearanceAt(flight.path.start) > berth);
    if (liesSafe || span <= 0 || (span < infinity && !flight.bounds(start, start + span).overlaps(range))) {
        return {};
    }
    const double acceleration = flight.mostAcceleration();
    const Pose motion = mover.poseWithoutPlacement();
    double later = 0;
    for (int count = 0; count < mostApproachSteps; ++count) {
        const Kinematics state = flight.after(start + later);
        const double mostSpeed = relativeTo(motion, state, acceleration, boundsWindow).mostSpeed;
        double step = boundsWindow;
        if (mostSpeed > 0 && mover.clearanceAt(state.position) <= berth + step * mostSpeed) {
            const Relative ball = relativeTo(mover.poseAt(now, later), state, acceleration, boundsWindow);
            for (ColliderIndex i = 0; i < mover.colliders().size(); ++i) {
                const Collider& piece = mover.colliders()[i];
                if (lengthSquared(ball.center - piece.bounds.nearestTo(ball.center)) <=
                    square(berth + piece.halfThickness + step * mostSpeed)) {
                    step = std::min(step, stepTowards(piece, ball, body.radius));
                }
                if (step == 0) {
                    return {now + later, 0, i};
                }
            }
        }
        later += step;
        if (later > span) {
            return {};
        }
    }
    return {std::max(now + later, std::nextafter(now, infinity))};
}

}  // namespace

void MoverWatch::predict(Table& table, BallIndex ball) {
    if (table.movers.empty() && meetings_.empty()) {
        return;
    }
    meetings_.resize(table.bodies.size());
    Meeting& first = meetings_[ball] = {};
    const Body& body = table.bodies[ball];
    for (std::uint32_t i = 0; i < table.movers.size() && body.role != Body::Role::Gone; ++i) {
        Mover& mover = table.movers[i];
        if (mover.passesOver(body.id) && body.role != Body::Role::Piled) {
            mover.noticeClearance(body.id, table.stateOf(ball).position, body.radius, table.time);
        }
        if (body.role == Body::Role::Piled) {
            continue;
        }
        const Meeting meeting =
            mover.passesOver(body.id) ? Meeting{table.time + tolerance::tick} : firstMeeting(body, mover, table.time);
        if (meeting.time < first.time) {
            first = {meeting.time, i, meeting.collider};
        }
    }
}

void MoverWatch::carryOut(Table& table, BallIndex ball) {
    const Meeting meeting = meetings_[ball];
    Body& body = table.bodies[ball];
    if (meeting.collider == noCollider) {
        predict(table, ball);
        return;
    }
    if (body.role == Body::Role::Asleep) {
        table.wake(ball);
        return;
    }
    const Mover& mover = table.movers[meeting.mover];
    const Collider& piece = mover.colliders()[meeting.collider];
    const Pose pose = mover.poseAt(table.time);
    const Kinematics state = table.stateOf(ball);
    Proximity part = piece.nearest(pose.toWall(state.position));
    part.normal = pose.placement.mapVector(part.normal);
    const Vec2 surface = pose.velocityAt(state.position - (part.distance - piece.halfThickness) * part.normal);

    // No faster than from a fall through the touching distance, or along a seam, a ball has only come to lie on it.
    // It falls by gravity, by its own resistance, and by the wall's turning into it.
    const double fall = relativeTo(pose, state, length(body.gravity) + body.resistance, 0).mostAcceleration;
    const bool onWall = body.flight.kind != Flight::Kind::Free;
    const double gentle = std::sqrt(8 * tolerance::touch * fall) +
                          (onWall ? tolerance::seamAngle : tolerance::force) * length(state.velocity - surface);
    if (-dot(state.velocity - surface, part.normal) <= gentle) {
        table.pile(ball, state, state.velocity);
        table.nextTick = table.time;
        return;
    }
    Impact impact = bounce(table.around(body), body, piece, part, surface, body.flight.elapsedAt(table.time));
    impact.time = table.time;
    table.report(impact);
    if (impact.settles) {
        table.pile(ball, {state.position, impact.velocityOut}, impact.velocityOut);
        table.nextTick = table.time;
    } else {
        table.release(ball, {state.position, impact.velocityOut}, onWall);
    }
}

}  // namespace carom
