#include "core/sim/contacts/collisions.h"

#include "core/sim/bounce_law.h"
#include "core/sim/contacts/pair_search.h"
#include "core/sim/impacts.h"
#include "core/sim/tolerances.h"

namespace carom {
namespace {

/// How long a ball remembers an impact, in seconds.
constexpr double moment = lossyHop.seconds;

/// A rider's straight course may meet a ball that its velocity closes on by less than this share of their difference.
constexpr double offCourseShare = 0.05;

double offCourse(const Body& body, Vec2 velocity) {
    const bool rides = body.role == Body::Role::Loose && body.flight.kind == Flight::Kind::Carried;
    return rides ? distance(body.flight.path.velocity, velocity) : 0;
}

/// Hands one of two balls that lean on each other to the pile. `normal` points from the other towards it.
void join(Table& table, BallIndex ball, Vec2 velocity, const Body& other, Vec2 normal) {
    if (table.bodies[ball].role == Body::Role::Piled) {
        sendOn(table, ball, velocity);
        return;
    }
    // A piled ball keeps its course until the next tick, so this one must not run into it.
    const double overtaking = other.role == Body::Role::Piled ? dot(other.flight.path.velocity - velocity, normal) : 0;
    table.pile(ball, {table.stateOf(ball).position, velocity}, velocity + std::max(overtaking, 0.0) * normal);
}

/// Whether a loose ball would sink into a piled one after their impact, since that keeps its course until the next
/// tick.
bool sinksBeforeTick(const Table& table, const Body& a, const Body& b, const std::array<Vec2, 2>& out, Vec2 normal) {
    if ((a.role == Body::Role::Piled) == (b.role == Body::Role::Piled)) {
        return false;
    }
    const Vec2 relative =
        a.role == Body::Role::Piled ? out[1] - a.flight.path.velocity : b.flight.path.velocity - out[0];
    return dot(relative, normal) * (table.nextTick - table.time) > allowedOverlap(a, b);
}

}  // namespace

void Collisions::collide(Table& table, const PairWatch& pairs, BallIndex first, BallIndex second, bool mayBeTied) {
    memories_.resize(table.bodies.size());
    for (const BallIndex ball : {first, second}) {
        prefetch(table.bodies[ball]);
        prefetch(memories_[ball]);
        pairs.prefetchFor(ball);
    }
    table.wake(first);
    table.wake(second);
    const Body& a = table.bodies[first];
    const Body& b = table.bodies[second];
    const Kinematics stateA = impactStateOf(table, first);
    const Kinematics stateB = impactStateOf(table, second);
    const Vec2 normal = normalized(stateA.position - stateB.position);
    const double closing = dot(stateB.velocity - stateA.velocity, normal);
    const Coefficients both = combine(a.coefficients, b.coefficients);
    const double pressed = pressing(table, first, second, normal);
    const double burst = noteImpact(table, first, second, closing, isLossless(both));

    // No faster than from a fall through the touching distance, they have only come to lean on each other.
    const double gentle = std::sqrt(8 * tolerance::touch * table.level.unit() * std::max(pressed, 0.0)) +
                          tolerance::force * distance(stateA.velocity, stateB.velocity) +
                          offCourseShare * (offCourse(a, stateA.velocity) + offCourse(b, stateB.velocity));
    const bool leans =
        closing <= gentle || std::max(memories_[first].count, memories_[second].count) > tolerance::jamImpacts;
    const bool settles = leans || 2 * both.bounce * closing < hopBounds(both).seconds * pressed;
    const bool bothLoose = a.role == Body::Role::Loose && b.role == Body::Role::Loose;
    if (!settles && bothLoose && both.bounce < 1 && closing < tolerance::collapseShare * burst) {
        solveCollapse(table, pairs, first, second, tolerance::collapseShare * burst);
        return;
    }
    if (!leans && (mayBeTied || pairs.isTied(first) || pairs.isTied(second))) {
        if (const int rounds = strikeTogether(table, pairs, first, second, tolerance::collapseShare * burst, pressed)) {
            memories_[first].count += rounds * tolerance::lossyRattleWeight;
            return;
        }
    }
    std::array<Vec2, 2> out{stateA.velocity, stateB.velocity};
    if (!leans) {
        std::array<Impact, 2> impacts =
            impactsOf(a, stateA, b, stateB, normal, table.time, table.scene->world.maxSpeed);
        for (std::size_t i = 0; i < 2; ++i) {
            Impact& impact = impacts[i];
            impact.settles = settles;
            if (settles) {
                impact.velocityOut -= project(impact.velocityOut - impact.otherVelocity, normal).across;
            }
            out[i] = impact.velocityOut;
            table.impacts.push_back(impact);
        }
    }
    if (settles || sinksBeforeTick(table, a, b, out, normal)) {
        join(table, first, out[0], b, normal);
        join(table, second, out[1], a, -normal);
    } else {
        sendOn(table, first, out[0]);
        sendOn(table, second, out[1]);
    }
}

double Collisions::noteImpact(const Table& table, BallIndex first, BallIndex second, double closing, bool lossless) {
    double burst = closing;
    for (const BallIndex ball : {first, second}) {
        const Memory& memory = memories_[ball];
        burst = table.time - memory.lastTime < moment ? std::max(burst, memory.burstSpeed) : burst;
    }
    for (const BallIndex ball : {first, second}) {
        Memory& memory = memories_[ball];
        if (table.time - memory.countedSince >= moment) {
            memory.countedSince = table.time;
            memory.count = 0;
        }
        // Only a last resort: a light ball between a heavy one and a wall rightly makes thousands.
        const Body& body = table.bodies[ball];
        const bool losesToAWall = body.rattle.lastWasLossy || body.rattle.lastMover != noMover ||
                                  (body.flight.kind != Flight::Kind::Free && body.flight.startTime == table.time);
        memory.count = std::min(memory.count + (lossless && !losesToAWall ? 1 : tolerance::lossyRattleWeight / 4),
                                2 * tolerance::jamImpacts);
        memory.lastTime = table.time;
        memory.burstSpeed = burst;
    }
    return burst;
}

bool Collisions::isSupported(const Table& table, BallIndex ball) {
    const Body& body = table.bodies[ball];
    const bool justBounced =
        dot(body.rattle.lastNormal, body.gravity) < 0 && table.time - body.flight.startTime < moment;
    if (body.flight.kind != Flight::Kind::Free || justBounced) {
        memories_[ball].supportedAt = table.time;
    }
    return table.time - memories_[ball].supportedAt < moment;
}

/// The acceleration that drives the two together. A ball that rattles on the floor flies freely at any instant, and yet
/// carries the one above it.
double Collisions::pressing(const Table& table, BallIndex first, BallIndex second, Vec2 normal) {
    const auto accelerationOf = [&](BallIndex ball) {
        const Flight& flight = table.bodies[ball].flight;
        return flight.tangentParabola(flight.elapsedAt(table.time)).acceleration;
    };
    const double actual = dot(accelerationOf(second) - accelerationOf(first), normal);
    const double weight = -dot(table.bodies[first].gravity, normal);
    const auto [upper, lower] = weight > 0 ? std::pair(first, second) : std::pair(second, first);
    if (weight == 0 || !isSupported(table, lower)) {
        return actual;
    }
    memories_[upper].supportedAt = memories_[lower].supportedAt;
    return std::max(actual, std::abs(weight));
}

}  // namespace carom
