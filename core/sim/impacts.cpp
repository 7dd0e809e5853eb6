#include "core/sim/impacts.h"

#include "core/geometry/intrinsics.h"
#include "core/sim/bounce_law.h"
#include "core/sim/contacts/simultaneous_impact.h"
#include "core/sim/flight/planner.h"
#include "core/sim/tolerances.h"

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

/// Of two walls met at one instant with one normal, only the one with the lower id is hit.
bool givesWayTo(const WallSet& wallSet, const Contact& one, const Contact& other) {
    const auto rankOf = [&](const Contact& c) { return std::pair(wallSet[c.collider].wall, c.collider); };
    return distance(one.normal, other.normal) <= tolerance::slotAngle && rankOf(other) < rankOf(one);
}

/// The wall that ends a flight.
Contact wallMet(const WallSet& wallSet, const Body& body, const Kinematics& state) {
    const Flight& flight = body.flight;
    const Collider& target = wallSet[flight.target];
    Contact met{target.nearest(state.position), flight.target};
    const bool isArc = target.face.curvature > 0 && target.hasEnds();
    const auto closesOn = [&](const Contact& c) { return dot(state.velocity, c.normal) < 0; };
    if (flight.tied || (isArc && !closesOn(met))) {
        for (const Contact& other : wallSet.contacts(state.position, body.probe())) {
            const bool isOtherEnd = other.collider == met.collider && !closesOn(met) && closesOn(other);
            if (givesWayTo(wallSet, met, other) || isOtherEnd) {
                met = other;
            }
        }
    }
    return met;
}

/// Whether two walls that move differently face each other, so that they may leave no room between them.
bool mayPinch(Vec2 normal, MoverIndex mover, Vec2 otherNormal, MoverIndex otherMover) {
    return mover != otherMover && dot(normal, otherNormal) < -0.99;
}

/// The walls that a ball hits at the instant at which it hits `wall`. Empty where that is the only one.
std::vector<WallContact> tiedWalls(const Surroundings& around, const Body& body, const WallContact& wall,
                                   const Kinematics& state, double time) {
    std::vector<WallContact> touched;
    around.wallSet.addContacts(state.position, body.probe(), time, 0, 0, touched);
    std::vector<WallContact> tied;
    for (const WallContact& other : touched) {
        const Vec2 relative = state.velocity - other.velocity;
        const auto excludes = [&](const WallContact& each) { return givesWayTo(around.wallSet, other, each); };
        if (dot(relative, other.normal) < -tolerance::seamAngle * length(relative) &&
            std::ranges::none_of(touched, excludes)) {
            if (mayPinch(wall.normal, wall.mover, other.normal, other.mover)) {
                return {};
            }
            tied.push_back(other);
        }
    }
    return tied.size() > 1 ? tied : std::vector<WallContact>();
}

/// From a velocity relative to the surface. A ball that keeps pace with a conveyor still turns with its curve.
Vec2 pastCurveOf(const WallSet& wallSet, const WallContact& wall, Vec2 velocity) {
    const bool conveys = wall.mover != noMover && wallSet.movers()[wall.mover].surfaceSpeed() != 0;
    return conveys ? velocity + wall.surfaceVelocity - wall.velocity : velocity;
}

CAROM_ALWAYS_INLINE bool isTooSmallToHop(const Proximity& wall, Vec2 velocity, Vec2 gravity, const HopBounds& bounds) {
    const double away = dot(velocity, wall.normal);
    const double along = std::abs(cross(velocity, wall.normal));
    const bool turningCounts = wall.curvature < 0 || away <= bounds.grazingAngle * along;
    return away <= tolerance::parallel * along ||
           2 * away < bounds.seconds * pressure(wall, turningCounts ? along : 0, gravity);
}

/// Counts an impact that came with next to no room, and tells whether bouncing can no longer free the ball.
bool isJammed(Rattle& rattle, const Impact& impact, MoverIndex mover, double duration, bool lossless, double unit) {
    const bool opposed = dot(impact.normal, rattle.lastNormal) < 0;
    const double room = duration * length(opposed ? impact.across : impact.velocityIn);
    if (room >= tolerance::rattleGap * unit || duration >= losslessHop.seconds) {
        rattle.count = rattle.stalls = 0;
        rattle.lastSettled = false;
        return false;
    }
    const int lossyWeight = mover == rattle.lastMover ? tolerance::lossyRattleWeight : tolerance::drivenRattleWeight;
    rattle.count = std::min(rattle.count + (lossless ? 1 : lossyWeight), tolerance::jamImpacts);
    const bool inSlot = opposed && room <= tolerance::touch * unit &&
                        std::abs(cross(impact.normal, rattle.lastNormal)) < tolerance::slotAngle;
    return inSlot || rattle.count == tolerance::jamImpacts;
}

/// Counts a touch that was no impact and got the ball nowhere. The last resort against a hang is to let it rest.
bool isStalled(Rattle& rattle, const Flight& flight, Vec2 end, double unit) {
    const bool moved = distance(flight.path.start, end) >= tolerance::rounding * unit;
    rattle.stalls = moved ? 0 : rattle.stalls + 1;
    return rattle.stalls > tolerance::stalls;
}

void remember(Rattle& rattle, const WallContact& wall, Vec2 velocityIn, bool settles, bool lossless) {
    const auto speedSquared = static_cast<float>(lengthSquared(velocityIn));
    const bool opposed = dot(wall.normal, rattle.lastNormal) < 0;
    rattle.freeSpeedSquared = opposed ? std::min(rattle.freeSpeedSquared, speedSquared) : speedSquared;
    rattle.lastNormal = wall.normal;
    rattle.lastMover = wall.mover;
    rattle.lastSettled = settles;
    rattle.lastWasLossy = !lossless;
}

Rebound bounceOffOne(const Surroundings& around, Body& body, const WallContact& wall, const Kinematics& state,
                     double time, std::vector<Impact>& impacts) {
    Impact& impact = impacts.emplace_back(wallImpact(body, state, around.wallSet, wall, time, around.maxSpeed));
    const Coefficients both = combine(body.coefficients, impact.otherCoefficients);
    const double unit = around.wallSet.unit();
    const double elapsed = time < body.flight.endTime() ? time - body.flight.startTime : body.flight.duration;
    Rattle& rattle = body.rattle;
    Vec2 out = impact.velocityOut - wall.surfaceVelocity;
    const bool isPinched = wall.mover != noMover &&
                           mayPinch(wall.normal, wall.mover, rattle.lastNormal, rattle.lastMover) &&
                           elapsed * length(impact.across) < around.wallSet.pinchRoom(body.radius);
    impact.settles = isJammed(rattle, impact, wall.mover, elapsed, isLossless(both) && !impact.limited, unit) ||
                     isPinched ||
                     isTooSmallToHop(wall, pastCurveOf(around.wallSet, wall, out), around.gravity, hopBounds(both));
    if (impact.settles) {
        out = project(out, wall.normal).along;
        // Two walls that each pass the ball on to the other hold it together.
        const bool wedged = rattle.lastSettled && rattle.lastMover == wall.mover &&
                            dot(out, rattle.lastNormal) < -tolerance::force * length(out);
        if (wedged || length(out) <= tolerance::parallel * length(state.velocity)) {
            out = {};
        }
        impact.velocityOut = wall.surfaceVelocity + out;
    }
    remember(rattle, wall, state.velocity, impact.settles, isLossless(both));
    return {impact.velocityOut, impact.settles};
}

Rebound bounceOffSeveral(const Surroundings& around, Body& body, std::span<const WallContact> walls,
                         const Kinematics& state, double time, std::vector<Impact>& impacts) {
    Island island;
    island.add({0, &body, state.position, state.velocity}, walls);
    std::vector<SimultaneousImpact::Blow> blows;
    bool settles = false;
    bool lossless = true;
    for (std::uint32_t i = 0; i < walls.size(); ++i) {
        const Coefficients both = island.coefficientsOf(island.contacts[i], around.wallSet);
        const Vec2 alone =
            rebound(project(state.velocity - walls[i].surfaceVelocity, walls[i].normal), walls[i].normal, both);
        blows.push_back({i, isTooSmallToHop(walls[i], pastCurveOf(around.wallSet, walls[i], alone), around.gravity,
                                            hopBounds(both))});
        settles = settles || blows.back().settles;
        lossless = lossless && isLossless(both);
    }
    SimultaneousImpact().strike(around.wallSet, island, blows, time, around.maxSpeed, impacts);
    isJammed(body.rattle, impacts.back(), walls.front().mover, time - body.flight.startTime, lossless,
             around.wallSet.unit());
    remember(body.rattle, walls.back(), state.velocity, settles, lossless);
    const Vec2 out = island.balls[0].velocity;
    return {length(out) <= tolerance::parallel * length(state.velocity) ? Vec2{} : out, settles};
}

}  // namespace

Impact wallImpact(const Body& body, const Kinematics& state, const WallSet& wallSet, const WallContact& wall,
                  double time, double maxSpeed) {
    const Collider& collider = wallSet[wall.collider];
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

Rebound bounce(const Surroundings& around, Body& body, const WallContact& wall, const Kinematics& state, double time,
               bool mayBeTied, std::vector<Impact>& impacts) {
    // A ball that is jammed is past telling one instant from the next.
    if ((mayBeTied || around.wallSet.hasMovingWalls()) && body.rattle.count < tolerance::jamImpacts) {
        if (const std::vector<WallContact> tied = tiedWalls(around, body, wall, state, time); !tied.empty()) {
            return bounceOffSeveral(around, body, tied, state, time, impacts);
        }
    }
    return bounceOffOne(around, body, wall, state, time, impacts);
}

void finishFlight(const Surroundings& around, Body& body, std::vector<Impact>& impacts) {
    const double time = body.flight.endTime();
    const Kinematics state = body.flight.after(body.flight.duration);
    const bool wasSliding = body.flight.kind == Flight::Kind::Slide;
    if (body.flight.target != noCollider) {
        const WallContact wall{wallMet(around.wallSet, body, state)};
        if (dot(state.velocity, wall.normal) < 0 && !movesAlong(wall, state.velocity, around.gravity, wasSliding)) {
            const Rebound out = bounce(around, body, wall, state, time, body.flight.tied, impacts);
            const Kinematics leaving{state.position, out.velocity};
            body.flight = out.settles || wasSliding ? planAmongWalls(around, body, time, leaving, true)
                                                    : planFreeFlight(around, body, time, leaving);
            return;
        }
        if (isStalled(body.rattle, body.flight, state.position, around.wallSet.unit())) {
            body.flight = Flight::resting(time, state.position);
            return;
        }
    } else if (wasSliding) {
        body.rattle = {};
    }
    body.flight = planAmongWalls(around, body, time, state, wasSliding);
}

Vec2 governed(const Ball& ball, Vec2 velocity, const Impact& impact, std::span<const Impact> together) {
    const auto tryFor = [&](Vec2 wish) {
        const auto leadsInto = [&](const Impact& each) {
            return each.ball == impact.ball &&
                   dot(wish - each.otherVelocity, each.normal) < -tolerance::parallel * length(wish);
        };
        velocity = std::ranges::any_of(together, leadsInto) ? velocity : wish;
    };
    const double speed = length(velocity);
    if (const double wanted = std::clamp(speed, ball.minSpeed.value_or(0), ball.maxSpeed.value_or(infinity));
        wanted != speed) {
        tryFor(speed > 0 ? wanted / speed * velocity : wanted * impact.normal);
    }
    const Vec2 least = length(velocity) * portable::direction(ball.leastAngle);
    if (std::abs(velocity.y) < least.y) {
        tryFor({velocity.x < 0 ? -least.x : least.x, velocity.y < 0 ? -least.y : least.y});
    }
    return velocity;
}

Vec2 velocityAfterCrush(const Body& body, Vec2 velocity, Vec2 normal, double bounce) {
    const double speed = std::sqrt(static_cast<double>(body.rattle.freeSpeedSquared));
    const double along = std::clamp(dot(velocity, leftNormal(normal)), -speed, speed);
    return along * leftNormal(normal) - std::min(bounce, 1.0) * std::sqrt(square(speed) - square(along)) * normal;
}

}  // namespace carom
