#include <utility>

#include "core/scene/rule_references.h"
#include "core/sim/engine.h"

namespace carom {
namespace {

/// Nothing for what cannot be switched, or is out of the simulation.
std::optional<bool> startsEnabled(const Scene& scene, Id id) {
    std::optional<bool> enabled;
    forEachList([&]<class T>(ObjectList<T> Scene::*list) {
        if constexpr (requires(T object) { object.enabled; }) {
            if (const T* object = (scene.*list).find(id);
                object && (std::is_same_v<T, Rule> || scene.isSimulated(*object))) {
                enabled = object->enabled;
            }
        }
    });
    return enabled;
}

/// Whether an action would leave all as it is. A reset also restarts a ball, a launcher or a rule's clock.
bool isDoneAlready(const Action& action, const WorldState& world, const Rulebook& rules, const Controls& barred) {
    using Kind = Action::Kind;
    if (action.kind == Kind::Set) {
        return world.scorecard.counter(action.counter) == action.value;
    }
    if (const std::optional<Control> control = controlNamed(action.target.word)) {
        return action.kind == (barred.isHeld(*control) ? Kind::Disable : Kind::Enable);
    }
    const Scene& scene = *world.scene;
    return std::ranges::all_of(rules.contentsOf(scene, action.target.id), [&](Id id) {
        const std::optional<bool> atFirst = startsEnabled(scene, id);
        switch (action.kind) {
            case Kind::Enable:
            case Kind::Disable:
                return !atFirst || world.isDisabled(id) == (action.kind == Kind::Disable);
            case Kind::Reset:
                return !scene.balls.find(id) && !scene.launchers.find(id) && !scene.rules.find(id) &&
                       !world.scorecard.damage.contains(id) && (!atFirst || *atFirst != world.isDisabled(id));
            case Kind::Launch:
                return !scene.launchers.find(id);
            default:
                return false;
        }
    });
}

}  // namespace

/// It counts as an event unless it changes nothing. Unlike a rule's, a Throw may have a point to start from.
void Engine::perform(const Action& action) {
    start();
    if (!world_.isOver() && !isDoneAlready(action, world_, rules_, barred_)) {
        ++eventCount_;
        if (action.kind == Action::Kind::Throw && action.at.point) {
            const Kinematics thrown{*action.at.point, action.velocity};
            for (const BallIndex ball : ballsOf(action.target, 0)) {
                world_.noteWaypoint(ball);
                world_.noteWaypoint(world_.bodies[ball].id, thrown, true);
                world_.endHold(ball);
                move(ball, thrown);
            }
        } else {
            act(action, {world_.time});
        }
        runChain(0);
        scheduleGame();
    }
    followUp();
}

void Engine::act(const Action& action, const RuleEvent& cause) {
    if (action.switches()) {
        if (const std::optional<Control> control = controlNamed(action.target.word)) {
            const bool toggles = action.kind == Action::Kind::Toggle;
            barred_.set(*control, toggles ? !barred_.isHeld(*control) : action.kind == Action::Kind::Disable);
            followControl(*control);
        } else if (action.target.isSet() || !world_.findBody(cause.object)) {
            const Id target = action.target.isSet() ? action.target.id : cause.object;
            switchAll(action.kind, rules_.contentsOf(*world_.scene, target), cause.ball);
        }
    } else if (action.counts()) {
        world_.changeCounter(action.counter, action.value, action.kind == Action::Kind::Add);
    } else if (action.actsOnBalls()) {
        for (const BallIndex ball : ballsOf(action.target, cause.ball)) {
            actOnBall(action, ball);
        }
    } else if (action.kind == Action::Kind::Launch) {
        for (const Id launcher : rules_.contentsOf(*world_.scene, action.target.id)) {
            launchers_.addExtra(launcher);
        }
    } else {
        endGame(action.kind == Action::Kind::Win ? Outcome::Won : Outcome::Lost);
    }
}

void Engine::switchAll(Action::Kind kind, const std::vector<Id>& ids, Id byBall) {
    const bool resets = kind == Action::Kind::Reset;
    std::vector<std::pair<Id, bool>> wishes;
    for (const Id id : ids) {
        if (const std::optional<bool> atFirst = startsEnabled(*world_.scene, id)) {
            const bool toggles = kind == Action::Kind::Toggle;
            wishes.emplace_back(id, resets ? *atFirst : toggles ? world_.isDisabled(id) : kind == Action::Kind::Enable);
        }
    }
    const std::int64_t ballsLeft = resets ? launchers_.ballsLeft() : 0;
    // What comes on goes first, or a group would seem cleared in between.
    std::ranges::stable_sort(wishes, std::greater(), &std::pair<Id, bool>::second);
    bool switchesZones = false;
    for (const auto& [id, on] : wishes) {
        switchesZones = switchesZones || (world_.scene->zones.find(id) && world_.isDisabled(id) == on);
        switchOne(id, on, resets, byBall);
    }
    removeFallenWalls();
    if (resets) {
        std::erase_if(world_.scorecard.broken,
                      [&](const WallBreak& each) { return !world_.scorecard.isBroken(each.wall); });
        for (const Id id : ids) {
            resetBall(id);
        }
        if (launchers_.ballsLeft() != ballsLeft) {
            world_.noteChange(Counter::ballsLeft);
        }
    }
    if (clearances_.nextTime() <= world_.time) {
        admitWalls();
    }
    for (BallIndex ball = 0; switchesZones && ball < world_.bodies.size(); ++ball) {
        zones_.followSwitch(world_, ball);
        rescheduled_.push_back(ball);
    }
}

void Engine::switchOne(Id id, bool on, bool resets, Id byBall) {
    const Scene& scene = *world_.scene;
    const bool wasOn = !world_.isDisabled(id);
    const bool stood = world_.isStanding(id);
    if (on) {
        world_.scorecard.disabled.erase(id);
    } else {
        world_.scorecard.disabled.insert(id);
    }
    if (resets) {
        world_.scorecard.damage.erase(id);
    }
    if (scene.rules.find(id)) {
        if (on != wasOn || resets) {
            rules_.setClock(world_, id, on);
        }
        if (!on) {
            rules_.dropDeferred(id);
        }
    } else if (scene.launchers.find(id)) {
        launchers_.switchTo(id, on, resets);
    } else if (stood != world_.isStanding(id)) {
        world_.noteStanding(id, stood ? -1 : 1, byBall);
        if (scene.walls.find(id) && stood) {
            clearances_.forgetWall(id);
            world_.justFallen.push_back(id);
        } else if (scene.walls.find(id)) {
            clearances_.awaitWall(id);
        }
    }
}

void Engine::admitWalls() {
    Box place;
    for (const Id wall : clearances_.look(world_)) {
        world_.wallSet.setPresent(wall, true, world_.time);
        if (const MoverIndex mover = world_.wallSet.findMover(wall); mover != noMover) {
            noticeChange(mover);
        } else {
            place = place.with(Mover::rangeOf(*world_.scene->walls.find(wall)));
        }
    }
    for (BallIndex ball = 0; !place.isEmpty() && ball < world_.bodies.size(); ++ball) {
        const Body& body = world_.bodies[ball];
        const Flight& flight = body.flight;
        const double berth = body.radius + 2 * tolerance::skin * world_.wallSet.unit();
        if (flight.kind != Flight::Kind::Rest &&
            (flight.duration == infinity ||
             flight.bounds(flight.elapsedAt(world_.time), flight.duration).widened(berth).overlaps(place))) {
            world_.disturb(ball);
        }
    }
}

std::vector<BallIndex> Engine::ballsOf(const Subject& target, Id eventsBall) const {
    std::vector<BallIndex> balls;
    if (!target.isSet() || world_.findBody(target.id)) {
        if (const std::optional<BallIndex> ball = world_.findInPlay(target.isSet() ? target.id : eventsBall)) {
            balls.push_back(*ball);
        }
        return balls;
    }
    std::vector<Id> ids = rules_.contentsOf(*world_.scene, target.id);
    std::ranges::sort(ids);
    const auto isNamed = [&](Id id) { return id != 0 && std::ranges::binary_search(ids, id); };
    for (BallIndex ball = 0; ball < world_.bodies.size(); ++ball) {
        const Body& body = world_.bodies[ball];
        if (body.role != Body::Role::Gone &&
            (target.word == Subject::allBalls || isNamed(body.id) || isNamed(world_.originOf(body).launcher) ||
             std::ranges::any_of(zones_.zonesOf(ball), isNamed))) {
            balls.push_back(ball);
        }
    }
    return balls;
}

void Engine::actOnBall(const Action& action, BallIndex ball) {
    Body& body = world_.bodies[ball];
    const Kinematics state = world_.stateOf(ball);
    const bool isHeld = body.role == Body::Role::Held;
    world_.noteWaypoint(ball);
    switch (action.kind) {
        case Action::Kind::Place:
            if (const std::optional<Vec2> point = pointOf(action.at, ball)) {
                const Kinematics placed{*point, turned(state.velocity, portable::direction(action.turn))};
                world_.noteWaypoint(body.id, placed, true);
                move(ball, placed, action.at.id);
            }
            break;
        case Action::Kind::Hold:
            world_.hold(ball, action.on.id, action.lock);
            attach(ball, state.position);
            break;
        case Action::Kind::Throw:
            world_.endHold(ball);
            isHeld ? move(ball, {state.position, action.velocity}) : send(ball, action.velocity);
            break;
        case Action::Kind::Push:
            if (const Vec2 sum = state.velocity + action.velocity; !isHeld) {
                const double limit = std::max(world_.scene->world.maxSpeed, length(state.velocity));
                send(ball, length(sum) > limit ? limit * normalized(sum) : sum);
            }
            break;
        case Action::Kind::Deck:
            if (body.deck != static_cast<std::uint8_t>(action.value)) {
                world_.setDeck(ball, static_cast<int>(action.value));
                move(ball, state);
            }
            break;
        default:
            world_.remove(ball, state.position);
            world_.events.emplace_back(Removal{world_.time, body.id});
    }
    if (body.role != Body::Role::Gone) {
        world_.noteWaypoint(ball);
    }
}

std::optional<Vec2> Engine::pointOf(const Subject& at, BallIndex ball) const {
    if (at.id != 0) {
        return zones_.centerOf(at.id, world_.time);
    }
    if (at.point) {
        return at.point;
    }
    if (const auto putt = world_.lastPutts.find(ball); putt != world_.lastPutts.end()) {
        return putt->second;
    }
    const Body& body = world_.bodies[ball];
    if (const Launcher* launcher = world_.scene->launchers.find(world_.originOf(body).launcher)) {
        return launcher->position;
    }
    const Ball* start = world_.scene->balls.find(body.id);
    return start ? std::optional(start->position) : std::nullopt;
}

void Engine::send(BallIndex ball, Vec2 velocity) {
    world_.noteWaypoint(ball);
    world_.wake(ball);
    world_.release(ball, {world_.stateOf(ball).position, velocity}, false);
    world_.noteWaypoint(ball);
}

void Engine::move(BallIndex ball, Kinematics state, Id quietZone) {
    world_.wake(ball);
    Body& body = world_.bodies[ball];
    if (body.role == Body::Role::Held) {
        state.velocity = {};
        zones_.locate(world_, ball, state, quietZone);
        if (body.role == Body::Role::Held) {
            attach(ball, state.position);
        }
        return;
    }
    body.role = Body::Role::Loose;
    body.rattle = {};
    place(ball, state, quietZone);
    if (pairs_.isActive()) {
        std::vector<BallIndex> near;
        pairs_.ballsNear(Box::around(state.position, body.radius), near);
        // The broad phase has yet to hear of these.
        near.insert(near.end(), world_.replanned.begin(), world_.replanned.end());
        for (const BallIndex other : near) {
            clearances_.letPass(world_, ball, other);
        }
    }
}

void Engine::resetBall(Id id) {
    const Ball* start = world_.scene->balls.find(id);
    if (const Body* body = start ? world_.findBody(id) : nullptr) {
        const auto ball = static_cast<BallIndex>(body - world_.bodies.data());
        if (body->role == Body::Role::Gone) {
            zones_.forget(ball);
            world_.bringBack(ball);
        } else {
            world_.noteWaypoint(ball);
        }
        world_.noteWaypoint(id, {start->position, start->velocity}, true);
        world_.endHold(ball);
        world_.lastPutts.erase(ball);
        world_.setDeck(ball, start->deck);
        move(ball, {start->position, start->velocity});
    }
}

const Mover* Engine::carrierOf(Id id) const {
    const MoverIndex wall = world_.wallSet.findMover(id);
    return wall != noMover ? &world_.wallSet.movers()[wall] : zones_.findMover(id);
}

void Engine::attach(BallIndex ball, Vec2 center) {
    Hold& hold = world_.holds.at(ball);
    const Mover* carrier = carrierOf(hold.on);
    hold.place = carrier ? carrier->poseAt(world_.time).toWall(center) : center;
    carry(ball);
}

void Engine::carry(BallIndex ball) {
    const Hold& hold = world_.holds.at(ball);
    const Mover* carrier = carrierOf(hold.on);
    world_.setFlight(ball, Flight::fixedTo(carrier ? carrier->poseAt(world_.time) : Pose{}, hold.place, world_.time));
}

void Engine::carryHeldBalls(Id carrier) {
    for (const auto& [ball, hold] : world_.holds) {
        if (hold.on == carrier) {
            carry(ball);
        }
    }
}

}  // namespace carom
