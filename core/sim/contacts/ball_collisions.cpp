#include "core/sim/contacts/ball_collisions.h"

#include "core/sim/bounce_law.h"
#include "core/sim/contacts/ball_broad_phase.h"
#include "core/sim/contacts/ball_cast.h"
#include "core/sim/contacts/simultaneous_impact.h"
#include "core/sim/flight/planner.h"
#include "core/sim/impacts.h"
#include "core/sim/tolerances.h"

namespace carom {
namespace {

/// After a collapse the balls part at this share of the speed at which the first two closed, so that rounding starts no
/// new impact.
constexpr double partingShare = 1e-2;
/// A small collapse is solved to this share of that speed, or its later impacts would no longer tie.
constexpr double fineCollapseShare = 1e-9;
constexpr std::size_t collapseVisitsForFine = 8000;
constexpr int mostCollapseIterations = 2000;
/// A blow takes a round for each ball that it passes, and may echo.
constexpr std::size_t roundsForABall = 16;
/// A ball that sank by more than so many allowed overlaps could pass a neck that is too narrow for it, and lock there.
constexpr double plungeOverlaps = 2;

/// A piled ball meets others with the velocity that it will have at the next tick, which keeps momentum and energy.
Kinematics impactStateOf(const WorldState& world, BallIndex ball) {
    const Body& body = world.bodies[ball];
    Kinematics state = world.stateOf(ball);
    if (body.role == Body::Role::Piled) {
        state.velocity = std::get<Carrying>(body.flight.detail).velocityAfter(world.nextTick - body.flight.startTime);
    }
    return state;
}

/// The balls that touch the first two, directly or through loose ones, with their contact first.
/// within(body) is the gap that counts as touching, and links(island, contact) may leave a contact out.
Island clusterOf(const WorldState& world, const BallBroadPhase& pairs, BallIndex first, BallIndex second, auto within,
                 auto links) {
    Island island;
    std::map<BallIndex, std::uint32_t> places;
    const auto link = [&](std::uint32_t a, BallIndex other, bool always) {
        const auto [place, isNew] = places.emplace(other, island.balls.size());
        if (isNew) {
            const Kinematics state = impactStateOf(world, other);
            island.add({other, &world.bodies[other], state.position, state.velocity});
        }
        const Island::Ball& one = island.balls[a];
        const Island::Ball& two = island.balls[place->second];
        const Island::Contact contact{a, place->second, Island::none, normalized(one.position - two.position),
                                      distance(one.position, two.position) - one.body->radius - two.body->radius};
        if (always || (contact.gap <= within(*one.body) && links(island, contact))) {
            island.contacts.push_back(contact);
        } else if (isNew) {
            island.balls.pop_back();
            places.erase(place);
        }
    };
    const Kinematics state = impactStateOf(world, first);
    island.add({first, &world.bodies[first], state.position, state.velocity});
    places[first] = 0;
    link(0, second, true);
    std::vector<BallIndex> near;
    for (std::uint32_t i = 0; i < island.balls.size(); ++i) {
        const Body& body = *island.balls[i].body;
        if (body.role != Body::Role::Loose) {
            continue;
        }
        pairs.ballsNear(Box::around(island.balls[i].position, body.radius + within(body)), near);
        for (const BallIndex other : near) {
            const auto place = places.find(other);
            const bool isDone =
                place != places.end() &&
                (place->second + i == 1 || (place->second <= i && world.bodies[other].role == Body::Role::Loose));
            if (!isDone && world.canMeet(island.balls[i].index, other) &&
                body.radius + world.bodies[other].radius > 0) {
                link(i, other, false);
            }
        }
    }
    return island;
}

void addWalls(const WorldState& world, Island& island) {
    for (std::uint32_t i = 0; i < island.balls.size(); ++i) {
        const Island::Ball& ball = island.balls[i];
        const std::size_t first = island.walls.size();
        if (ball.body->role == Body::Role::Loose) {
            world.wallSet.addContacts(ball.position, ball.body->probe(), world.time, 0, 0, island.walls);
        }
        dropHidden(world.wallSet, island.walls, first);
        for (auto wall = static_cast<std::uint32_t>(first); wall < island.walls.size(); ++wall) {
            island.contacts.push_back({i, Island::none, wall, island.walls[wall].normal, island.walls[wall].gap});
        }
    }
}

/// Gives a ball its velocity after an impact with another. A piled one keeps its course until the next tick.
void sendOn(WorldState& world, BallIndex ball, Vec2 velocity) {
    world.wake(ball);
    Body& body = world.bodies[ball];
    const Kinematics state = world.stateOf(ball);
    if (body.role == Body::Role::Piled) {
        Flight& flight = body.flight;
        const Vec2 was = impactStateOf(world, ball).velocity;
        const double squared = lengthSquared(state.velocity) + lengthSquared(velocity) - lengthSquared(was);
        const Vec2 now = std::sqrt(std::max(squared, 0.0)) * normalized(state.velocity + velocity - was);
        flight.duration = std::max(flight.endTime() - world.time, 0.0);
        flight.startTime = world.time;
        flight.path.start = state.position;
        flight.detail = Carrying{now, velocity, world.nextTick - world.time};
        body.isNewInPile = true;
        world.replanned.push_back(ball);
        return;
    }
    body.rattle = {};
    if (body.flight.kind == Flight::Kind::Free) {
        world.setFlight(ball, planFreeFlight(world.around(body), body, world.time, {state.position, velocity}));
    } else {
        world.release(ball, {state.position, velocity}, false);
    }
}

/// Carries out the impact of two balls together with all others of this instant among the balls that touch them, round
/// by round, until none is faster than `slowSpeed`. `pressed` is the acceleration that drives the two together.
/// Balls that are still rattling after many rounds go to the pile. Returns the number of rounds; 0, and does nothing,
/// where their impact is the only one.
int strikeTogether(WorldState& world, const BallBroadPhase& pairs, BallIndex first, BallIndex second, double slowSpeed,
                   double pressed) {
    const double touch = tolerance::touch * world.wallSet.unit();
    Island island = clusterOf(
        world, pairs, first, second, [&](const Body& /*body*/) { return touch; }, [](const auto&...) { return true; });
    addWalls(world, island);
    const std::vector<Island::Ball> before = island.balls;
    SimultaneousImpact impact;
    std::vector<SimultaneousImpact::Blow> blows;
    const auto mostRounds = static_cast<int>(roundsForABall * island.balls.size());
    int round = 0;
    for (; round < mostRounds; ++round) {
        blows.clear();
        for (std::uint32_t i = 0; i < island.contacts.size(); ++i) {
            const Island::Contact& contact = island.contacts[i];
            const Coefficients both = island.coefficientsOf(contact, world.wallSet);
            const double closing = island.closing(contact);
            const bool isWall = contact.b == Island::none;
            const double weight = isWall       ? -dot(island.balls[contact.a].body->gravity, contact.normal)
                                  : round == 0 ? pressed
                                               : 0;
            const double slow =
                isWall ? std::max(slowSpeed, tolerance::seamAngle * length(island.relativeVelocity(contact)))
                : isLossless(both) ? tolerance::skin * slowSpeed
                                   : slowSpeed;
            const bool isGone = isWall && world.hasJustFallen(island.walls[contact.wall]);
            if ((closing > slow && !isGone) || i + round == 0) {
                blows.push_back({i, 2 * (both.bounce * closing + both.kick) < hopBounds(both).seconds * weight});
            }
        }
        if (round == 0 && blows.size() == 1) {
            return 0;
        }
        if (blows.empty()) {
            break;
        }
        impact.strike(world.wallSet, island, blows, world.time, world.scene->world.maxSpeed, world.impacts);
        world.countImpacts();
    }
    for (std::size_t i = 0; i < before.size(); ++i) {
        const Island::Ball& ball = island.balls[i];
        if (round == mostRounds && ball.body->role == Body::Role::Loose) {
            world.pile(ball.index, {ball.position, ball.velocity}, {});
            world.hasten(ball.index);
        } else if (i < 2 || ball.velocity != before[i].velocity) {
            sendOn(world, ball.index, ball.velocity);
        }
    }
    return round;
}

/// Touching balls with loss would make endless impacts in one instant. This ends them at once, keeping momentum: it
/// gathers the loose balls that touch these two and move with them to within `slowSpeed`, and takes out their closing.
void solveCollapse(WorldState& world, const BallBroadPhase& pairs, BallIndex first, BallIndex second,
                   double slowSpeed) {
    // Near enough to meet within a millisecond at that speed.
    const auto within = [&](const Body& body) {
        return std::min(slowSpeed * 1e-3, body.radius) + tolerance::touch * world.wallSet.unit();
    };
    const Island island = clusterOf(world, pairs, first, second, within, [&](const Island& sofar, const auto& contact) {
        return sofar.balls[contact.b].body->role == Body::Role::Loose && std::abs(sofar.closing(contact)) <= slowSpeed;
    });
    const double parting = partingShare * island.closing(island.contacts[0]);
    ContactSolver solver;
    for (const Island::Ball& ball : island.balls) {
        solver.particles.push_back({ball.velocity, 1 / ball.body->mass});
    }
    for (const Island::Contact& contact : island.contacts) {
        solver.constraints.push_back({contact.a, contact.b, contact.normal, parting});
    }
    solver.prepare();
    const int few = static_cast<int>(collapseVisitsForFine / island.contacts.size());
    solver.solve(
        {fineCollapseShare * parting, std::min(few, mostCollapseIterations), parting / 4, mostCollapseIterations});
    for (std::size_t i = 0; i < island.balls.size(); ++i) {
        const Island::Ball& ball = island.balls[i];
        world.release(ball.index, {ball.position, solver.particles[i].velocity});
    }
}

/// How long a ball remembers an impact, in seconds.
constexpr double memorySpan = lossyHop.seconds;

/// A rider's straight course may meet a ball that its velocity closes on by less than this share of their difference.
constexpr double offCourseShare = 0.05;

double offCourse(const Body& body, Vec2 velocity) {
    const bool rides = body.role == Body::Role::Loose && body.flight.kind == Flight::Kind::Carried;
    return rides ? distance(body.flight.path.velocity, velocity) : 0;
}

/// Hands one of two balls that lean on each other to the pile. `normal` points from the other towards it.
void join(WorldState& world, BallIndex ball, Vec2 velocity, const Body& other, Vec2 normal) {
    if (world.bodies[ball].role == Body::Role::Piled) {
        sendOn(world, ball, velocity);
        return;
    }
    // A piled ball keeps its course until the next tick, so this one must not run into it.
    const double overtaking = other.role == Body::Role::Piled ? dot(other.flight.path.velocity - velocity, normal) : 0;
    world.pile(ball, {world.stateOf(ball).position, velocity}, velocity + std::max(overtaking, 0.0) * normal);
}

/// Whether a loose ball would sink into a piled one after their impact, since that keeps its course until the next
/// tick.
bool sinksBeforeTick(const WorldState& world, const Body& a, const Body& b, const std::array<Vec2, 2>& out,
                     Vec2 normal) {
    if ((a.role == Body::Role::Piled) == (b.role == Body::Role::Piled)) {
        return false;
    }
    const Vec2 relative =
        a.role == Body::Role::Piled ? out[1] - a.flight.path.velocity : b.flight.path.velocity - out[0];
    return dot(relative, normal) * (world.nextTick - world.time) > allowedOverlap(a.radius, b.radius);
}

/// Piled balls do not meet between ticks. Whether one that has just joined would plunge into another before the next.
bool plungesBeforeTick(const WorldState& world, const BallBroadPhase& pairs, BallIndex ball, BallIndex partner) {
    const auto shiftOf = [&](const Flight& flight) {
        return std::max(std::min(flight.endTime(), world.nextTick) - world.time, 0.0) * flight.path.velocity;
    };
    const Body& body = world.bodies[ball];
    const Vec2 position = body.flight.positionAt(world.time);
    const Vec2 shift = shiftOf(body.flight);
    std::vector<BallIndex> near;
    pairs.piledNear(Box::around(position, body.radius + length(shift)), near);
    // It may have no box in the pile yet.
    near.push_back(partner);
    return std::ranges::any_of(near, [&](BallIndex index) {
        const Body& other = world.bodies[index];
        const Vec2 apart = position - other.flight.positionAt(world.time);
        const Vec2 way = shift - shiftOf(other.flight);
        if (dot(apart, way) >= 0 || !world.canMeet(ball, index)) {
            return false;
        }
        const double nearest = length(Piece{apart, apart + way}.closestPoint({}));
        return std::min(length(apart), body.radius + other.radius) - nearest >
               plungeOverlaps * allowedOverlap(body.radius, other.radius);
    });
}

}  // namespace

void BallCollisions::collide(WorldState& world, const BallBroadPhase& pairs, BallIndex first, BallIndex second,
                             bool mayBeTied) {
    memories_.resize(world.bodies.size());
    for (const BallIndex ball : {first, second}) {
        prefetch(world.bodies[ball]);
        prefetch(memories_[ball]);
        pairs.prefetchFor(ball);
    }
    world.wake(first);
    world.wake(second);
    const Body& a = world.bodies[first];
    const Body& b = world.bodies[second];
    const Kinematics stateA = impactStateOf(world, first);
    const Kinematics stateB = impactStateOf(world, second);
    const Vec2 normal = normalized(stateA.position - stateB.position);
    const double closing = dot(stateB.velocity - stateA.velocity, normal);
    const Coefficients both = combine(a.coefficients, b.coefficients);
    const double pressed = pressing(world, first, second, normal);
    const double burst = noteImpact(world, first, second, closing, isLossless(both));

    // No faster than from a fall through the touching distance, they have only come to lean on each other.
    const double gentle = std::sqrt(8 * tolerance::touch * world.wallSet.unit() * std::max(pressed, 0.0)) +
                          tolerance::force * distance(stateA.velocity, stateB.velocity) +
                          offCourseShare * (offCourse(a, stateA.velocity) + offCourse(b, stateB.velocity));
    const bool leans =
        closing <= gentle || std::max(memories_[first].count, memories_[second].count) > tolerance::jamImpacts;
    const bool settles = leans || 2 * both.bounce * closing < hopBounds(both).seconds * pressed;
    const bool bothLoose = a.role == Body::Role::Loose && b.role == Body::Role::Loose;
    if (!settles && bothLoose && both.bounce < 1 && closing < tolerance::collapseShare * burst) {
        solveCollapse(world, pairs, first, second, tolerance::collapseShare * burst);
        return;
    }
    if (!leans && (mayBeTied || pairs.isTied(first) || pairs.isTied(second))) {
        if (const int rounds = strikeTogether(world, pairs, first, second, tolerance::collapseShare * burst, pressed)) {
            memories_[first].count += rounds * tolerance::lossyRattleWeight;
            return;
        }
    }
    std::array<Vec2, 2> out{stateA.velocity, stateB.velocity};
    if (!leans) {
        std::array<Impact, 2> impacts =
            impactsOf(a, stateA, b, stateB, normal, world.time, world.scene->world.maxSpeed);
        for (std::size_t i = 0; i < 2; ++i) {
            Impact& impact = impacts[i];
            impact.settles = settles;
            if (settles) {
                impact.velocityOut -= project(impact.velocityOut - impact.otherVelocity, normal).across;
            }
            out[i] = impact.velocityOut;
            world.impacts.push_back(impact);
        }
    }
    if (settles || sinksBeforeTick(world, a, b, out, normal)) {
        join(world, first, out[0], b, normal);
        join(world, second, out[1], a, -normal);
        if (plungesBeforeTick(world, pairs, first, second) || plungesBeforeTick(world, pairs, second, first)) {
            world.hasten(first);
        }
    } else {
        sendOn(world, first, out[0]);
        sendOn(world, second, out[1]);
    }
}

double BallCollisions::noteImpact(const WorldState& world, BallIndex first, BallIndex second, double closing,
                                  bool lossless) {
    double burst = closing;
    for (const BallIndex ball : {first, second}) {
        const Memory& memory = memories_[ball];
        burst = world.time - memory.lastTime < memorySpan ? std::max(burst, memory.burstSpeed) : burst;
    }
    for (const BallIndex ball : {first, second}) {
        Memory& memory = memories_[ball];
        if (world.time - memory.countedSince >= memorySpan) {
            memory.countedSince = world.time;
            memory.count = 0;
        }
        // Only a last resort: a light ball between a heavy one and a wall rightly makes thousands.
        const Body& body = world.bodies[ball];
        const bool losesToAWall = body.rattle.lastWasLossy || body.rattle.lastMover != noMover ||
                                  (body.flight.kind != Flight::Kind::Free && body.flight.startTime == world.time);
        memory.count = std::min(memory.count + (lossless && !losesToAWall ? 1 : tolerance::lossyRattleWeight / 4),
                                2 * tolerance::jamImpacts);
        memory.lastTime = world.time;
        memory.burstSpeed = burst;
    }
    return burst;
}

bool BallCollisions::isSupported(const WorldState& world, BallIndex ball) {
    const Body& body = world.bodies[ball];
    const bool justBounced =
        dot(body.rattle.lastNormal, body.gravity) < 0 && world.time - body.flight.startTime < memorySpan;
    if (body.flight.kind != Flight::Kind::Free || justBounced) {
        memories_[ball].supportedAt = world.time;
    }
    return world.time - memories_[ball].supportedAt < memorySpan;
}

/// The acceleration that drives the two together. A ball that rattles on the floor flies freely at any instant, and yet
/// carries the one above it.
double BallCollisions::pressing(const WorldState& world, BallIndex first, BallIndex second, Vec2 normal) {
    const auto accelerationOf = [&](BallIndex ball) {
        const Flight& flight = world.bodies[ball].flight;
        return flight.tangentParabola(flight.elapsedAt(world.time)).acceleration;
    };
    const double actual = dot(accelerationOf(second) - accelerationOf(first), normal);
    const double weight = -dot(world.bodies[first].gravity, normal);
    const auto [upper, lower] = weight > 0 ? std::pair(first, second) : std::pair(second, first);
    if (weight == 0 || !isSupported(world, lower)) {
        return actual;
    }
    memories_[upper].supportedAt = memories_[lower].supportedAt;
    return std::max(actual, std::abs(weight));
}

}  // namespace carom
