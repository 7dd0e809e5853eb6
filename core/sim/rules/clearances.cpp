#include "core/sim/rules/clearances.h"

#include <utility>

namespace carom {
namespace {

/// An overlap is seen to end at most this many seconds late.
constexpr double shortestWait = tolerance::tick / 64;

double overlapOf(const WorldState& world, BallIndex one, BallIndex other) {
    const Body& a = world.bodies[one];
    const Body& b = world.bodies[other];
    const bool meet = a.isFree() && b.isFree() && a.deck == b.deck;
    return meet ? a.radius + b.radius - distance(world.stateOf(one).position, world.stateOf(other).position) : 0;
}

Vec2 paceOf(const Body& body, double time) {
    return body.flight.tangentParabola(body.flight.elapsedAt(time)).velocity;
}

}  // namespace

void Clearances::awaitWall(Id wall) {
    walls_.insert(wall);
    lookAt_ = 0;
}

void Clearances::letPass(WorldState& world, BallIndex one, BallIndex other) {
    if (one != other && overlapOf(world, one, other) > tolerance::touch * world.wallSet.unit()) {
        pairs_.insert(std::minmax(one, other));
        publishPairs(world);
        lookAt_ = 0;
    }
}

void Clearances::carryOn(WorldState& world, const std::vector<BallIndex>& newIndices) {
    for (const auto& [one, other] : std::exchange(pairs_, {})) {
        if (newIndices[one] != noBall && newIndices[other] != noBall) {
            pairs_.insert(std::minmax(newIndices[one], newIndices[other]));
        }
    }
    std::erase_if(walls_, [&](Id wall) { return !world.isStanding(wall); });
    publishPairs(world);
    watched_.clear();
    lookAt_ = isEmpty() ? infinity : 0;
}

void Clearances::publishPairs(WorldState& world) const {
    world.passingPairs.assign(pairs_.begin(), pairs_.end());
}

void Clearances::noteFlights(const WorldState& world) {
    if (!watched_.empty() &&
        std::ranges::any_of(world.replanned, [&](BallIndex ball) { return watched_.contains(ball); })) {
        lookAt_ = 0;
    }
}

void Clearances::lookWhenClear(double now, double depth, double speed, double acceleration) {
    const double wait = 2 * depth / (speed + std::sqrt(square(speed) + 2 * acceleration * depth));
    lookAt_ = std::min(lookAt_, timeAfter(now, std::max(wait, shortestWait)));
}

bool Clearances::isBlocked(const WorldState& world, Id wall) {
    const Wall& drawn = *world.scene->walls.find(wall);
    const Box range = Mover::rangeOf(drawn).widened(2 * tolerance::skin * world.wallSet.unit());
    const MoverIndex index = world.wallSet.findMover(wall);
    const Mover* mover = index == noMover ? nullptr : &world.wallSet.movers()[index];
    for (BallIndex ball = 0; ball < world.bodies.size(); ++ball) {
        const Body& body = world.bodies[ball];
        if (body.role == Body::Role::Gone || !drawn.decks.meets(body.decks())) {
            continue;
        }
        const Vec2 center = body.flight.positionAt(world.time);
        if (!range.widened(body.radius).contains(center)) {
            continue;
        }
        const Vec2 local = mover ? mover->poseAt(world.time).toWall(center) : center;
        const bool isShutIn =
            drawn.hits && (drawn.outline.closed || drawn.outline.circle) && drawn.outline.encloses(local);
        const double gap = world.wallSet.gapTo(wall, center, body.radius, world.time);
        if (isShutIn || gap < -tolerance::touch * world.wallSet.unit()) {
            watched_.insert(ball);
            const double depth =
                std::max(isShutIn ? gap + 2 * body.radius : -gap, tolerance::touch * world.wallSet.unit());
            lookWhenClear(world.time, depth, length(paceOf(body, world.time)) + (mover ? mover->topSpeed() : 0),
                          body.flight.mostAcceleration());
            // Its next phase may be faster.
            lookAt_ = drawn.motion ? std::min(lookAt_, timeAfter(world.time, tolerance::tick)) : lookAt_;
            return true;
        }
    }
    return false;
}

std::vector<Id> Clearances::look(WorldState& world) {
    lookAt_ = infinity;
    watched_.clear();
    std::vector<BallIndex> parted;
    std::erase_if(pairs_, [&](const auto& pair) {
        const auto [one, other] = pair;
        const double depth = overlapOf(world, one, other);
        if (depth <= 0) {
            parted.insert(parted.end(), {one, other});
            return true;
        }
        const Body& a = world.bodies[one];
        const Body& b = world.bodies[other];
        watched_.insert({one, other});
        lookWhenClear(world.time, depth, distance(paceOf(a, world.time), paceOf(b, world.time)),
                      a.flight.mostAcceleration() + b.flight.mostAcceleration());
        return false;
    });
    publishPairs(world);
    for (const BallIndex ball : parted) {
        world.disturb(ball);
    }
    std::vector<Id> clear;
    std::ranges::copy_if(walls_, std::back_inserter(clear), [&](Id wall) { return !isBlocked(world, wall); });
    for (const Id wall : clear) {
        walls_.erase(wall);
    }
    return clear;
}

}  // namespace carom
