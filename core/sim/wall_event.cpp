#include "core/sim/wall_event.h"

#include "core/sim/bounce_law.h"
#include "core/sim/impacts.h"
#include "core/sim/planner.h"
#include "core/sim/tolerances.h"

namespace carom {
namespace {

/// The wall that ends a flight. Of two met at one instant with one normal, it is the one with the lower id.
Contact wallMet(const Level& level, const Body& body, const Kinematics& state) {
    const Flight& flight = body.flight;
    Contact met{level[flight.target].nearest(state.position), flight.target};
    const bool isArc = level[flight.target].face.curvature > 0 && level[flight.target].hasEnds();
    const auto closesOn = [&](const Contact& c) { return dot(state.velocity, c.normal) < 0; };
    if (flight.tied || (isArc && !closesOn(met))) {
        for (const Contact& other : level.contacts(state.position, body.radius)) {
            const bool isTwin = distance(other.normal, met.normal) <= tolerance::slotAngle;
            const bool isOtherEnd = other.collider == met.collider && !closesOn(met) && closesOn(other);
            if ((isTwin && other.collider < met.collider) || isOtherEnd) {
                met = other;
            }
        }
    }
    return met;
}

bool isTooSmallToHop(const Proximity& wall, Vec2 velocity, Vec2 gravity, const HopBounds& bounds) {
    const double away = dot(velocity, wall.normal);
    const double along = std::abs(cross(velocity, wall.normal));
    const bool turningCounts = wall.curvature < 0 || away <= bounds.grazingAngle * along;
    return away <= tolerance::parallel * along ||
           2 * away < bounds.seconds * pressure(wall, turningCounts ? along : 0, gravity);
}

/// Counts an impact that came with next to no room, and tells whether bouncing can no longer free the ball.
bool isJammed(Rattle& rattle, const Impact& impact, double duration, bool lossless) {
    const bool opposed = dot(impact.normal, rattle.lastNormal) < 0;
    const double room = duration * length(opposed ? impact.across : impact.velocityIn);
    if (room >= tolerance::rattleGap || duration >= losslessHop.seconds) {
        rattle = {};
        return false;
    }
    rattle.count = std::min(rattle.count + (lossless ? 1 : tolerance::lossyRattleWeight), tolerance::jamImpacts);
    const bool inSlot =
        opposed && room <= tolerance::touch && std::abs(cross(impact.normal, rattle.lastNormal)) < tolerance::slotAngle;
    return inSlot || rattle.count == tolerance::jamImpacts;
}

/// Counts a touch that was no impact and got the ball nowhere. The last resort against a hang is to let it rest.
bool isStalled(Rattle& rattle, const Flight& flight, Vec2 end) {
    const bool moved = distance(flight.path.start, end) >= tolerance::rounding;
    rattle.stalls = moved ? 0 : rattle.stalls + 1;
    return rattle.stalls > tolerance::stalls;
}

}  // namespace

Impact bounce(const Surroundings& around, Body& body, const Collider& collider, const Proximity& wall,
              Vec2 wallVelocity, double elapsed) {
    const Kinematics state = body.flight.after(elapsed);
    Impact impact = impactOf(body, state, wall.normal, wallVelocity, collider.coefficients, around.maxSpeed);
    impact.time = body.flight.startTime + elapsed;
    impact.other = collider.wall;
    impact.piece = collider.piece;

    const Coefficients both = combine(body.coefficients, collider.coefficients);
    Rattle& rattle = body.rattle;
    Vec2 out = impact.velocityOut - wallVelocity;
    const bool isPinched = wallVelocity != Vec2{} && dot(wall.normal, rattle.lastNormal) < 0 &&
                           elapsed * length(impact.across) < tolerance::crushGap;
    impact.settles = isJammed(rattle, impact, elapsed, isLossless(both)) || isPinched ||
                     isTooSmallToHop(wall, out, around.gravity, hopBounds(both));
    if (impact.settles) {
        out = project(out, wall.normal).along;
        // Two walls that each pass the ball on to the other hold it together.
        const bool wedged = rattle.lastSettled && dot(out, rattle.lastNormal) < -tolerance::force * length(out);
        if (wedged || length(out) <= tolerance::parallel * length(state.velocity)) {
            out = {};
        }
        impact.velocityOut = wallVelocity + out;
    }
    rattle.lastNormal = wall.normal;
    rattle.lastSettled = impact.settles;
    rattle.lastWasLossy = !isLossless(both);
    return impact;
}

std::optional<Impact> finishFlight(const Surroundings& around, Body& body) {
    const double time = body.flight.endTime();
    const Kinematics state = body.flight.after(body.flight.duration);
    const bool wasSliding = body.flight.kind == Flight::Kind::Slide;
    if (body.flight.target != noCollider) {
        const Contact wall = wallMet(around.level, body, state);
        if (dot(state.velocity, wall.normal) < 0 && !movesAlong(wall, state.velocity, around.gravity, wasSliding)) {
            const Impact impact = bounce(around, body, around.level[wall.collider], wall, {}, body.flight.duration);
            const Kinematics leaving{state.position, impact.velocityOut};
            body.flight = impact.settles || wasSliding ? planAmongWalls(around, body, time, leaving, true)
                                                       : planFreeFlight(around, body, time, leaving);
            return impact;
        }
        if (isStalled(body.rattle, body.flight, state.position)) {
            body.flight = Flight::resting(time, state.position);
            return std::nullopt;
        }
    } else if (wasSliding) {
        body.rattle = {};
    }
    body.flight = planAmongWalls(around, body, time, state, wasSliding);
    return std::nullopt;
}

}  // namespace carom
