#include "core/sim/world_state.h"

#include <utility>

#include "core/geometry/lists.h"
#include "core/sim/flight/planner.h"
#include "core/sim/tolerances.h"

namespace carom {

WorldState::WorldState(const Scene& start) : scene(std::make_shared<const Scene>(start)), wallSet(start) {}

const Body* WorldState::findBody(Id id) const {
    return findSorted(bodies, id, &Body::id);
}

std::optional<BallIndex> WorldState::findInPlay(Id id) const {
    const Body* body = findBody(id);
    const bool isInPlay = body && body->role != Body::Role::Gone;
    return isInPlay ? std::optional(static_cast<BallIndex>(body - bodies.data())) : std::nullopt;
}

std::optional<BallIndex> WorldState::findInPlay(Origin origin) const {
    const auto found = std::ranges::find(origins, origin);
    return found == origins.end() ? std::nullopt : findInPlay(bodies.end()[found - origins.end()].id);
}

const Ball* WorldState::patternOf(const Body& body) const {
    const Launcher* launcher = scene->launchers.find(originOf(body).launcher);
    return !body.launched ? scene->balls.find(body.id) : launcher ? &launcher->ball : nullptr;
}

void WorldState::disturb(BallIndex ball) {
    if (bodies[ball].role == Body::Role::Loose) {
        replan(ball);
    } else if (bodies[ball].isFree()) {
        hasten(ball);
        replanned.push_back(ball);
    }
}

void WorldState::setFlight(BallIndex ball, const Flight& flight) {
    bodies[ball].flight = flight;
    replanned.push_back(ball);
}

void WorldState::release(BallIndex ball, const Kinematics& state, bool onWall) {
    Body& body = bodies[ball];
    body.role = Body::Role::Loose;
    setFlight(ball, planAmongWalls(around(body), body, time, state, onWall));
}

void WorldState::follow(BallIndex ball, Vec2 position, const Course& course, const Carrying& carrying) {
    // In place, since a tick does this for each ball.
    Flight& flight = bodies[ball].flight;
    flight.kind = Flight::Kind::Carried;
    flight.stops = flight.tied = false;
    flight.target = course.target;
    flight.startTime = time;
    flight.duration = course.duration;
    flight.path = {position, course.velocity};
    flight.detail = carrying;
    replanned.push_back(ball);
}

void WorldState::pile(BallIndex ball, const Kinematics& state, Vec2 drift) {
    Body& body = bodies[ball];
    body.role = Body::Role::Piled;
    body.isNewInPile = true;
    body.rattle = {};
    nextTick = nextTick == infinity ? time : nextTick;
    carry(ball, state, drift, state.velocity, {});
}

void WorldState::resumeCourse(BallIndex ball) {
    const Flight& flight = bodies[ball].flight;
    const auto& carrying = std::get<Carrying>(flight.detail);
    const Kinematics state = flight.after(flight.duration);
    carry(ball, state, flight.path.velocity, carrying.velocityAfter(nextTick - flight.startTime),
          (nextTick - time) * flight.path.velocity);
}

/// `endVelocity` is the one that the ball would have at the next tick, if it moved by `plannedShift` until then.
void WorldState::carry(BallIndex ball, const Kinematics& state, Vec2 drift, Vec2 endVelocity, Vec2 plannedShift) {
    const Body& body = bodies[ball];
    const double wait = nextTick - time;
    // Between ticks nothing can lift a ball but its own speed.
    const double budget = lengthSquared(endVelocity) / 2 - dot(body.gravity, plannedShift);
    if (const double climb = -wait * dot(body.gravity, drift); climb > std::max(budget, 0.0)) {
        drift = std::max(budget, 0.0) / climb * drift;
    }
    Course course{drift, wait};
    std::vector<WallContact> walls;
    while (wait > 0 && (drift != Vec2{} || wallSet.hasMovingWalls())) {
        walls.clear();
        wallSet.addContacts(state.position, body.probe(), time, wait * length(drift), 1.5 * wait, walls);
        dropHidden(wallSet, walls);
        course = planCourse(wallSet, body.probe(), time, state.position, drift, wait, walls);
        course.crusher = crusherOf(ball, state.position, course, walls);
        if (course.crusher == noMover) {
            break;
        }
        crush(ball, course.crusher, state.position);
    }
    const double energy = std::max(budget + wait * dot(body.gravity, course.velocity), 0.0);
    const Vec2 to = body.gravity == Vec2{} ? endVelocity : std::sqrt(2 * energy) * normalized(endVelocity);
    follow(ball, state.position, course, {state.velocity, to, wait});
}

void WorldState::hasten(BallIndex ball) {
    nextTick = time;
    wake(ball);
}

MoverIndex WorldState::crusherOf(BallIndex ball, Vec2 position, const Course& course,
                                 std::span<const WallContact> walls) {
    constexpr int mostTinySteps = 64;
    const bool differ = std::ranges::adjacent_find(walls, std::not_equal_to(), &WallContact::pusher) != walls.end();
    Rattle& rattle = bodies[ball].rattle;
    rattle.stalls = differ && course.duration < tolerance::tinyStep ? rattle.stalls + 1 : 0;
    return course.crusher == noMover && rattle.stalls > mostTinySteps
               ? wallToGiveWay(wallSet, time, position, tolerance::tinyStep, walls)
               : course.crusher;
}

void WorldState::crush(BallIndex ball, MoverIndex mover, Vec2 center) {
    wallSet.passOver(mover, bodies[ball].probe(), center, time);
    events.emplace_back(Crush{bodies[ball].id, wallSet.movers()[mover].wall(), time, center});
    bodies[ball].rattle = {};
}

void WorldState::wake(BallIndex ball) {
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

void WorldState::remove(BallIndex ball, Vec2 center) {
    noteWaypoint(bodies[ball].id, {center, stateOf(ball).velocity}, false);
    wake(ball);
    setFlight(ball, Flight::resting(time, center));
    const auto hold = holds.extract(ball);
    bodies[ball].role = Body::Role::Gone;
    --inPlay;
    noteStanding(bodies[ball].id, -1, bodies[ball].id);
    if (!hold || !hold.mapped().locks) {
        noteCounted(ball, -1);
    }
}

void WorldState::countImpacts() {
    for (; countsImpacts && impactsCounted_ < impacts.size(); ++impactsCounted_) {
        count(impacts[impactsCounted_]);
    }
}

void WorldState::count(const Impact& impact) {
    note(Rule::When::Hit, impact.ball, impact.other);
    const Wall* wall = impact.otherIsBall ? nullptr : scene->walls.find(impact.other);
    if (!wall) {
        return;
    }
    if (Scorecard::Damage* damage = wall->hits ? &scorecard.damage[wall->id] : nullptr;
        damage && ++damage->hits >= *wall->hits && !std::exchange(damage->isBroken, true)) {
        scorecard.broken.push_back({wall->id, impact.time, impact.ball});
        events.emplace_back(scorecard.broken.back());
        justFallen.push_back(wall->id);
        note(Rule::When::Break, impact.ball, wall->id);
        noteStanding(wall->id, -1, impact.ball);
    }
    addScore(scorecard.wallScore, wall->score);
}

void WorldState::publishGameEvents(const EventListener& listener) {
    for (const GameEvent& each : events) {
        std::visit([&](const auto& event) { listener.tell(event); }, each);
    }
    events.clear();
}

}  // namespace carom
