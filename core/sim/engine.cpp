#include "core/sim/engine.h"

#include <utility>

#include "core/sim/flight/planner.h"
#include "core/sim/impacts.h"
#include "core/sim/tolerances.h"

namespace carom {
namespace {

/// When a flight needs another. A piled ball's does so before the tick only where a wall has cut it short.
double landingOf(const Body& body) {
    const auto* carrying = body.role == Body::Role::Piled ? std::get_if<Carrying>(&body.flight.detail) : nullptr;
    const bool isCutShort = carrying && body.flight.endTime() < body.flight.startTime + carrying->span;
    return body.role == Body::Role::Loose || body.role == Body::Role::Held || isCutShort ? body.flight.endTime()
                                                                                         : infinity;
}

}  // namespace

Engine::Engine(const Scene& scene) : world_(Scene()) {
    changeScene(scene);
    opening_ = std::exchange(world_.cues, {});
}

bool Engine::advanceTo(double time, const EventListener& listener, std::uint64_t eventBudget) {
    if (const bool narrates = !world_.scene->rules.empty() || listener.wants<RuleEvent>();
        narrates != world_.narrates) {
        setNarrating(narrates);
    }
    world_.publish(listener);
    const std::uint64_t lastEvent = eventCount_ + std::min(eventBudget, Simulation::unlimited - eventCount_);
    // Where nobody needs the impacts' order, keeping it is a waste, unless few of the balls have any.
    const bool ignoresOrder =
        threadCount() > 1 || (wasBusy_ && !listener.wants<Impact>() && eventBudget == Simulation::unlimited);
    const std::uint64_t before = eventCount_;
    const bool arrived = ignoresOrder && time < infinity && canGoBallByBall()
                             ? advanceBallByBall(time, listener, lastEvent)
                             : advanceInOrder(time, listener, lastEvent);
    wasBusy_ = !world_.countsImpacts && eventCount_ - before > world_.bodies.size() / 16 + 8;
    return arrived;
}

void Engine::orderQueue() {
    if (!std::exchange(queueIsOrdered_, true)) {
        queue_.mend();
    }
}

bool Engine::advanceInOrder(double time, const EventListener& listener, std::uint64_t lastEvent) {
    orderQueue();
    while (true) {
        const double early = nextEarlyEvent();
        const double late = nextLateEvent();
        const double due = std::min({phases_.firstTime(), early, queue_.firstTime(), late});
        if (due > time || due == infinity || world_.isOver()) {
            world_.time = std::max(world_.time, time);
            return true;
        }
        if (eventCount_ >= lastEvent) {
            return false;
        }
        world_.time = std::max(world_.time, due);
        ++eventCount_;
        if (phases_.firstTime() <= world_.time) {
            steerMovers(std::array{phases_.firstIndex()});
        } else if (early <= world_.time) {
            takeEarlyEvent();
        } else if (queue_.firstTime() <= late) {
            takeBallEvent(queue_.firstIndex());
        } else {
            takeLateEvent();
        }
        followUp();
        world_.publish(listener);
    }
}

double Engine::nextLateEvent() const {
    return owesEvent() ? world_.time : std::min(launchers_.nextTime(world_.time, isTableEmpty()), world_.nextTick);
}

void Engine::takeBallEvent(BallIndex ball) {
    Body& body = world_.bodies[ball];
    const double now = world_.time;
    if (const BallIndex next = queue_.runnerUp(); next < world_.bodies.size()) {
        prefetch(world_.bodies[next]);
        pairs_.prefetchFor(next);
    }
    rescheduled_.push_back(ball);
    if (zones_.timeOf(ball) <= now) {
        zones_.carryOut(world_, ball);
    } else if (landingOf(body) <= now) {
        if (body.role == Body::Role::Piled) {
            world_.resumeCourse(ball);
        } else if (body.role == Body::Role::Held) {
            carry(ball);
        } else if (body.flight.target != noCollider && collidesNow(ball)) {
            return;
        } else if (body.flight.kind == Flight::Kind::Carried) {
            movers_.finishStep(world_, ball);
        } else {
            finishFlight(world_.around(body), body, world_.impacts);
            world_.countImpacts();
            world_.replanned.push_back(ball);
        }
    } else if (movers_.timeOf(ball) <= now) {
        if (!collidesNow(ball)) {
            movers_.carryOut(world_, ball);
        }
    } else if (const std::optional<BallIndex> other = pairs_.carryOut(world_, ball, rescheduled_)) {
        collisions_.collide(world_, pairs_, std::min(ball, *other), std::max(ball, *other),
                            mayMeetAWall(ball) || mayMeetAWall(*other));
    }
}

bool Engine::mayMeetAWall(BallIndex ball) const {
    return std::min(world_.bodies[ball].flight.endTime(), movers_.timeOf(ball)) <= world_.time + tolerance::instant;
}

/// Where a ball that meets a wall meets another ball at the same instant, this carries out both.
bool Engine::collidesNow(BallIndex ball) {
    const std::optional<BallIndex> other = pairs_.partnerBy(ball, world_.time + tolerance::instant);
    if (!other) {
        return false;
    }
    const double apart = distance(world_.stateOf(ball).position, world_.stateOf(*other).position);
    if (apart - world_.bodies[ball].radius - world_.bodies[*other].radius > tolerance::touch * world_.wallSet.unit()) {
        return false;
    }
    collisions_.collide(world_, pairs_, std::min(ball, *other), std::max(ball, *other), true);
    return true;
}

void Engine::takeLateEvent() {
    if (owesEvent()) {
        takeOwedEvent();
    } else if (launchers_.nextTime(world_.time, isTableEmpty()) <= world_.time) {
        launch();
    } else {
        pile_.tick(world_, pairs_, threadCount() > 1 ? executor_.get() : nullptr);
        // A tick is as much work as an event for each ball that it moves.
        eventCount_ += world_.replanned.size();
    }
}

void Engine::steerMovers(std::span<const MoverIndex> movers) {
    std::vector<MoverIndex> changed;
    for (const MoverIndex mover : movers) {
        if (world_.wallSet.steer(mover, world_.time, controls_)) {
            changed.push_back(mover);
        }
    }
    for (const MoverIndex mover : changed) {
        const Mover& wall = world_.wallSet.movers()[mover];
        wall.isPresent() ? noticeChange(mover) : phases_.set(mover, wall.phaseEnd());
        carryHeldBalls(wall.wall());
    }
}

void Engine::steerZones(bool byKeys) {
    for (const Id zone : zones_.steer(world_, controls_, byKeys, rescheduled_)) {
        carryHeldBalls(zone);
    }
    scheduleGame();
}

void Engine::noticeChange(MoverIndex mover) {
    const Mover& wall = world_.wallSet.movers()[mover];
    phases_.set(mover, wall.phaseEnd());
    movers_.noticeChange(world_, mover, rescheduled_);
    std::vector<BallIndex> near;
    pairs_.piledNear(wall.range(), near);
    for (const BallIndex ball : near) {
        world_.hasten(ball);
    }
}

Id Engine::nextBallId() const {
    return std::max(world_.scene->nextId(), world_.bodies.empty() ? 0 : world_.bodies.back().id + 1);
}

Id Engine::enter(const Ball& ball, Origin origin) {
    const Id id = nextBallId();
    world_.origins.push_back(origin);
    world_.bodies.push_back({.id = id,
                             .radius = ball.radius,
                             .mass = ball.mass,
                             .coefficients = world_.scene->coefficients(ball.surface),
                             .launched = true});
    const auto index = static_cast<BallIndex>(world_.bodies.size() - 1);
    world_.setDeck(index, ball.deck);
    ++world_.inPlay;
    world_.noteCounted(index, 1);
    zones_.resize(world_.bodies.size());
    place(index, {ball.position, ball.velocity});
    return id;
}

void Engine::place(BallIndex ball, Kinematics state, Id quietZone) {
    Body& body = world_.bodies[ball];
    zones_.locate(world_, ball, state, quietZone);
    if (body.role == Body::Role::Gone) {
        return;
    }
    world_.setFlight(ball, planPlacedBall(world_.around(body), body, world_.time, state));
}

/// Brings the rebounds of this event within their balls' own limits.
void Engine::govern() {
    for (Impact& impact : world_.impacts) {
        const std::optional<BallIndex> ball = world_.findInPlay(impact.ball);
        const Ball* pattern = ball ? world_.patternOf(world_.bodies[*ball]) : nullptr;
        // A rattle must be left to die away.
        if (!pattern || world_.bodies[*ball].role != Body::Role::Loose || world_.bodies[*ball].rattle.count > 0) {
            continue;
        }
        const Kinematics state = world_.stateOf(*ball);
        if (const Vec2 velocity = governed(*pattern, state.velocity, impact, world_.impacts);
            velocity != state.velocity) {
            impact.velocityOut = velocity;
            impact.limited = true;
            world_.release(*ball, {state.position, velocity}, false);
        }
    }
}

void Engine::removeFallenWalls() {
    for (const Id wall : std::exchange(world_.justFallen, {})) {
        const Box place =
            Mover::rangeOf(*world_.scene->walls.find(wall)).widened(2 * tolerance::skin * world_.wallSet.unit());
        world_.wallSet.setPresent(wall, false, world_.time);
        for (BallIndex ball = 0; ball < world_.bodies.size(); ++ball) {
            const Body& body = world_.bodies[ball];
            const Flight& flight = body.flight;
            const bool mayLieOnIt = flight.kind != Flight::Kind::Free &&
                                    place.overlaps(Box::around(flight.positionAt(world_.time), 1.125 * body.radius));
            if (body.role == Body::Role::Loose &&
                (mayLieOnIt || (flight.target != noCollider && world_.wallSet[flight.target].wall == wall))) {
                world_.replan(ball);
            } else if (mayLieOnIt) {
                world_.wake(ball);
            }
        }
        if (const MoverIndex mover = world_.wallSet.findMover(wall); mover != noMover) {
            noticeChange(mover);
        }
    }
}

void Engine::trackWallContacts(Id ball) {
    trackedBall_ = ball;
    if (const std::optional<BallIndex> index = world_.findInPlay(ball)) {
        noteWallContacts(*index);
    }
}

void Engine::noteWallContacts(BallIndex ball) {
    const Body& body = world_.bodies[ball];
    if (body.flight.kind == Flight::Kind::Free || !body.isFree()) {
        return;
    }
    // A ball that moves in steps keeps slightly off a wall that curves or turns.
    const double window = body.flight.kind == Flight::Kind::Carried ? body.flight.duration / 16 : 0;
    std::vector<WallContact> walls;
    world_.wallSet.addContacts(body.flight.positionAt(world_.time), body.probe(), world_.time,
                               window * length(body.flight.path.velocity), window, walls);
    for (const WallContact& wall : walls) {
        world_.events.emplace_back(WallTouch{world_.time, body.id, world_.wallSet[wall.collider].wall});
    }
}

/// Finds the next events of the balls that the last event has sent on new flights.
void Engine::followUp() {
    if (governs_) {
        govern();
    }
    if (world_.narrates) {
        world_.countImpacts();
    }
    if (!world_.justFallen.empty()) {
        removeFallenWalls();
    }
    if (world_.narrates) {
        if (hasStarted_) {
            runRules();
        }
        world_.noteMoving();
    }
    if (!world_.launcherTallies.empty()) {
        for (const auto& [launcher, by] : std::exchange(world_.launcherTallies, {})) {
            launchers_.noteInPlay(launcher, by);
        }
    }
    if (!clearances_.isEmpty()) {
        clearances_.noteFlights(world_);
        scheduleGame();
    }
    for (const BallIndex ball : world_.replanned) {
        pairs_.noteFlight(world_, ball);
    }
    for (const BallIndex ball : world_.replanned) {
        zones_.predict(world_, ball, world_.time);
        movers_.predict(world_, ball);
        if (world_.bodies[ball].id == trackedBall_) {
            noteWallContacts(ball);
        }
        if (rescheduled_.empty() || rescheduled_.front() != ball) {
            rescheduled_.push_back(ball);
        }
    }
    pairs_.searchReplanned(world_, rescheduled_);
    for (const BallIndex ball : rescheduled_) {
        schedule(ball);
    }
    world_.replanned.clear();
    rescheduled_.clear();
}

void Engine::schedule(BallIndex ball) {
    orderQueue();
    queue_.set(ball, nextEventOf(ball));
}

double Engine::nextEventOf(BallIndex ball) const {
    return std::min({landingOf(world_.bodies[ball]), zones_.timeOf(ball), movers_.timeOf(ball), pairs_.timeOf(ball)});
}

Simulation::Footprint Engine::footprint() const {
    const std::size_t own = sizeof(Engine) + world_.bodies.capacity() * sizeof(Body) + queue_.byteSize() +
                            zones_.byteSize() + movers_.byteSize() + pairs_.byteSize() + collisions_.byteSize() +
                            pile_.byteSize() + rules_.byteSize() + world_.wallSet.movers().size() * sizeof(Mover) +
                            world_.origins.size() * sizeof(Origin) + world_.events.size() * sizeof(GameEvent);
    return {own, world_.wallSet.sharedBytes(), world_.wallSet.sharedKey()};
}

}  // namespace carom
