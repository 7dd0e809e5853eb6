#include "core/sim/table.h"

#include "core/sim/planner.h"
#include "core/sim/tolerances.h"

namespace carom {

Table::Table(const Scene& start) : scene(std::make_shared<const Scene>(start)), level(start) {}

const Body* Table::findBody(Id id) const {
    const auto found = std::ranges::lower_bound(bodies, id, {}, &Body::id);
    return found != bodies.end() && found->id == id ? &*found : nullptr;
}

std::optional<BallIndex> Table::findInPlay(Id id) const {
    const Body* body = findBody(id);
    const bool isInPlay = body && body->role != Body::Role::Gone;
    return isInPlay ? std::optional(static_cast<BallIndex>(body - bodies.data())) : std::nullopt;
}

void Table::setFlight(BallIndex ball, const Flight& flight) {
    bodies[ball].flight = flight;
    replanned.push_back(ball);
}

void Table::release(BallIndex ball, const Kinematics& state, bool onWall) {
    Body& body = bodies[ball];
    body.role = Body::Role::Loose;
    setFlight(ball, planAmongWalls(around(body), body, time, state, onWall));
}

void Table::pile(BallIndex ball, const Kinematics& state, Vec2 drift) {
    Body& body = bodies[ball];
    body.role = Body::Role::Piled;
    body.rattle = {};
    // A drifting ball does not see moving walls, so near one the tick cannot wait.
    const Box near = Box::around(state.position, body.radius + length(drift) * tolerance::tick + tolerance::crushGap);
    const auto threatens = [&](const Mover& mover) { return mover.isMoving() && mover.range().overlaps(near); };
    if (nextTick == infinity || std::ranges::any_of(movers, threatens)) {
        nextTick = time;
    }
    const double wait = nextTick - time;
    if (drift != Vec2{} && wait > 0) {
        const Hit hit = level.firstHit(Parabola{state.position, drift}, wait, {body.radius, tolerance::slack});
        drift = std::min(hit.at / wait, 1.0) * drift;
    }
    setFlight(ball, {.kind = Flight::Kind::Carried,
                     .startTime = time,
                     .duration = wait,
                     .path = {state.position, drift},
                     .detail = Carrying{state.velocity, state.velocity}});
}

void Table::wake(BallIndex ball) {
    if (bodies[ball].role != Body::Role::Asleep) {
        return;
    }
    const BallIndex island = bodies[ball].island;
    for (BallIndex i = island; i < bodies.size(); ++i) {
        if (bodies[i].role == Body::Role::Asleep && bodies[i].island == island) {
            pile(i, stateOf(i), {});
        }
    }
}

void Table::remove(BallIndex ball, Vec2 center) {
    wake(ball);
    setFlight(ball, Flight::resting(time, center));
    bodies[ball].role = Body::Role::Gone;
    --inPlay;
}

void Table::report(const Impact& impact) {
    impacts.push_back(impact);
    const Wall* wall = countsImpacts && !impact.otherIsBall ? scene->walls.find(impact.other) : nullptr;
    if (!wall) {
        return;
    }
    ledger.wallScore += wall->score;
    if (wall->hits && ++ledger.hitsTaken[wall->id] >= *wall->hits && std::ranges::count(justBroken, wall->id) == 0) {
        ledger.broken.push_back({wall->id, impact.time});
        justBroken.push_back(wall->id);
    }
}

}  // namespace carom
