#include "core/sim/crowd/pile.h"

#include "core/sim/crowd/pile_solver.h"
#include "core/sim/crowd/pile_touches.h"
#include "core/sim/crowd/pile_walls.h"
#include "core/sim/tolerances.h"

namespace carom {
namespace {

/// An island sleeps once all its balls have been slower, for half a second, than a fall of this many seconds makes
/// them.
constexpr double stillFall = 5e-4;
constexpr int ticksToSleep = 120;

bool isNeighbourly(const Touch& pair) {
    return pair.pressed || pair.gap < islandGapShare * pair.reach;
}

void findIslands(Table& table, const PileStep& step) {
    const auto islandOf = [&](BallIndex ball) {
        BallIndex& island = table.bodies[ball].island;
        while (table.bodies[island].island != island) {
            island = table.bodies[island].island;
        }
        return island;
    };
    for (const Grain& grain : step.grains) {
        table.bodies[grain.ball].island = grain.ball;
    }
    for (const Touch& pair : step.pairs) {
        if (isNeighbourly(pair)) {
            const BallIndex a = islandOf(step.grains[pair.a].ball);
            const BallIndex b = islandOf(step.grains[pair.b].ball);
            table.bodies[std::max(a, b)].island = std::min(a, b);
        }
    }
    for (const Grain& grain : step.grains) {
        islandOf(grain.ball);
    }
}

/// Impulses kept from the last tick can overshoot. An island may not speed up by more than gravity's work allows,
/// unless a moving wall drives it.
void limitEnergy(const Table& table, PileStep& step) {
    struct Energy {
        double kinetic = 0;
        double allowed = 0;
    };
    std::vector<Energy> islands(table.bodies.size());
    const auto islandOf = [&](const Grain& grain) -> Energy& { return islands[table.bodies[grain.ball].island]; };
    for (const Grain& grain : step.grains) {
        islandOf(grain).kinetic += lengthSquared(grain.velocity) / 2 / grain.inverseMass;
        islandOf(grain).allowed +=
            (lengthSquared(grain.startVelocity) / 2 + dot(grain.gravity, grain.shift)) / grain.inverseMass;
    }
    for (const Touch& wall : step.walls) {
        if (wall.pressed && wall.mover != Touch::none && table.movers[wall.mover].isMoving()) {
            islandOf(step.grains[wall.a]).allowed = infinity;
        }
    }
    for (Grain& grain : step.grains) {
        if (const Energy& energy = islandOf(grain); energy.kinetic > std::max(energy.allowed, 0.0)) {
            grain.velocity = std::sqrt(std::max(energy.allowed, 0.0) / energy.kinetic) * grain.velocity;
        }
    }
}

}  // namespace

void Pile::tick(Table& table, const PairWatch& pairs) {
    members_.resize(table.bodies.size());
    if (table.time >= lastTick_ + tolerance::tick) {
        dismiss(table);
    }
    PileStep step = gatherPile(table, pairs);
    recall(step.pairs);
    recall(step.walls);
    bounceWithinPile(table, step);
    solveContacts(step);
    keepWithinWalls(table, step);
    findIslands(table, step);
    limitEnergy(table, step);
    remember(table, step);
    noteContacts(table, step);
    findSleepers(table, step);
    for (const Grain& grain : step.grains) {
        table.setFlight(grain.ball, {.kind = Flight::Kind::Carried,
                                     .startTime = table.time,
                                     .duration = tolerance::tick,
                                     .path = {grain.position, grain.shift / tolerance::tick},
                                     .detail = Carrying{grain.startVelocity, grain.velocity}});
    }
    lastTick_ = table.time;
    table.nextTick = step.grains.empty() ? infinity : table.time + tolerance::tick;
}

/// Sets loose the balls that pressed on nothing but still walls, and puts still islands to sleep.
void Pile::dismiss(Table& table) {
    const auto wasInLastTick = [&](BallIndex ball) {
        const Body& body = table.bodies[ball];
        return body.role == Body::Role::Piled && members_[ball].tickTime == lastTick_ &&
               body.flight.startTime == lastTick_;
    };
    // A blow since the last tick, or a ball that has been taken away, keeps its whole island awake.
    std::vector<bool> disturbed(table.bodies.size());
    for (BallIndex ball = 0; ball < table.bodies.size(); ++ball) {
        const Body& body = table.bodies[ball];
        if (members_[ball].sleepy && members_[ball].tickTime == lastTick_ &&
            (!wasInLastTick(ball) || length(table.stateOf(ball).velocity) > stillFall * length(body.gravity))) {
            disturbed[body.island] = true;
        }
    }
    for (BallIndex ball = 0; ball < table.bodies.size(); ++ball) {
        if (!wasInLastTick(ball)) {
            continue;
        }
        Body& body = table.bodies[ball];
        Member& member = members_[ball];
        const Kinematics state = body.flight.after(body.flight.duration);
        if (!member.onBall && !member.onMover) {
            table.release(ball, state, member.onWall);
            member = {};
        } else if (member.sleepy && !disturbed[body.island]) {
            body.role = Body::Role::Asleep;
            table.setFlight(ball, Flight::resting(table.time, state.position));
            member.stillTicks = 0;
        }
    }
}

void Pile::noticeSteering(Table& table, const Mover& mover) {
    members_.resize(table.bodies.size());
    for (BallIndex ball = 0; ball < table.bodies.size(); ++ball) {
        const Body& body = table.bodies[ball];
        const Kinematics state = table.stateOf(ball);
        const double reach = body.radius + length(state.velocity) * tolerance::tick + tolerance::crushGap;
        if ((body.role != Body::Role::Piled && body.role != Body::Role::Asleep) ||
            !mover.range().overlaps(Box::around(state.position, reach))) {
            continue;
        }
        table.wake(ball);
        table.nextTick = table.time;
        if (members_[ball].onMover && !members_[ball].onBall) {
            table.release(ball, state, members_[ball].onWall);
            members_[ball] = {};
        }
    }
}

void Pile::recall(std::vector<Touch>& touches) const {
    for (Touch& touch : touches) {
        const auto found = std::ranges::lower_bound(impulses_, touch.key, {}, &Impulse::key);
        touch.impulse = found != impulses_.end() && found->key == touch.key ? found->size : 0;
    }
}

void Pile::remember(const Table& table, const PileStep& step) {
    // A sleeping island keeps its impulses, or it would sag when it wakes.
    std::erase_if(impulses_,
                  [&](const Impulse& old) { return table.bodies[old.key >> 32U].role != Body::Role::Asleep; });
    for (const std::vector<Touch>* touches : {&step.pairs, &step.walls}) {
        const auto sorted = static_cast<std::ptrdiff_t>(impulses_.size());
        for (const Touch& touch : *touches) {
            if (touch.impulse > 0) {
                impulses_.push_back({touch.key, touch.impulse});
            }
        }
        std::ranges::stable_sort(impulses_.begin() + sorted, impulses_.end(), {}, &Impulse::key);
        std::ranges::inplace_merge(impulses_, impulses_.begin() + sorted, {}, &Impulse::key);
    }
}

void Pile::noteContacts(const Table& table, const PileStep& step) {
    for (const Grain& grain : step.grains) {
        Member& member = members_[grain.ball];
        const double pace = std::max(length(grain.velocity), length(grain.shift) / tolerance::tick);
        member = {.stillTicks = pace < stillFall * length(grain.gravity) ? member.stillTicks + 1 : 0,
                  .tickTime = table.time};
    }
    for (const Touch& pair : step.pairs) {
        const Grain& a = step.grains[pair.a];
        const Grain& b = step.grains[pair.b];
        // A ball that lies unpressed among others would only join them again.
        const bool liesBeside =
            isNeighbourly(pair) && distance(a.velocity, b.velocity) < tolerance::tick * length(a.gravity);
        if (pair.pressed || liesBeside) {
            members_[a.ball].onBall = members_[b.ball].onBall = true;
        }
    }
    for (const Touch& wall : step.walls) {
        Member& member = members_[step.grains[wall.a].ball];
        if (wall.pressed && wall.mover == Touch::none) {
            member.onWall = true;
        } else if (wall.pressed) {
            member.onMover = true;
            member.stillTicks = table.movers[wall.mover].isMoving() ? 0 : member.stillTicks;
        }
    }
}

void Pile::findSleepers(const Table& table, const PileStep& step) {
    for (const Grain& grain : step.grains) {
        members_[grain.ball].sleepy = true;
    }
    for (const Grain& grain : step.grains) {
        bool& islandIsSleepy = members_[table.bodies[grain.ball].island].sleepy;
        islandIsSleepy = islandIsSleepy && members_[grain.ball].stillTicks >= ticksToSleep;
    }
    for (const Grain& grain : step.grains) {
        members_[grain.ball].sleepy = members_[table.bodies[grain.ball].island].sleepy;
    }
}

}  // namespace carom
