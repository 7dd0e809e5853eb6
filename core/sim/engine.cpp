#include "core/sim/engine.h"

#include <utility>

#include "core/sim/planner.h"
#include "core/sim/tolerances.h"
#include "core/sim/wall_event.h"

namespace carom {
namespace {

/// When a flight needs another. A piled ball's does so before the tick only where a wall has cut it short.
double landingOf(const Body& body) {
    const auto* carrying = body.role == Body::Role::Piled ? std::get_if<Carrying>(&body.flight.detail) : nullptr;
    const bool isCutShort = carrying && body.flight.endTime() < body.flight.startTime + carrying->span;
    return body.role == Body::Role::Loose || isCutShort ? body.flight.endTime() : infinity;
}

}  // namespace

Engine::Engine(const Scene& scene) : table_(Scene()) {
    changeScene(scene);
}

bool Engine::advanceTo(double time, const ImpactObserver& observer, std::uint64_t eventBudget) {
    const std::uint64_t lastEvent = eventCount_ + std::min(eventBudget, Simulation::unlimited - eventCount_);
    // Where nobody needs the events' order, keeping it is a waste, unless few of the balls have any.
    const bool ignoresOrder = threads_ > 1 || (wasBusy_ && !observer && eventBudget == Simulation::unlimited);
    const std::uint64_t before = eventCount_;
    const bool arrived = ignoresOrder && time < infinity && ballsAreIndependent()
                             ? advanceBallByBall(time, observer, lastEvent)
                             : advanceInOrder(time, observer, lastEvent);
    wasBusy_ = !table_.countsImpacts && eventCount_ - before > table_.bodies.size() / 16 + 8;
    return arrived;
}

void Engine::orderQueue() {
    if (!std::exchange(queueIsOrdered_, true)) {
        queue_.mend();
    }
}

bool Engine::advanceInOrder(double time, const ImpactObserver& observer, std::uint64_t lastEvent) {
    orderQueue();
    while (true) {
        const double shared = nextSharedEvent();
        const double due = std::min({phases_.firstTime(), queue_.firstTime(), shared});
        if (due > time || due == infinity) {
            table_.time = std::max(table_.time, time);
            return true;
        }
        if (eventCount_ >= lastEvent) {
            return false;
        }
        table_.time = std::max(table_.time, due);
        ++eventCount_;
        if (phases_.firstTime() <= table_.time) {
            steerMovers(std::array{phases_.firstIndex()});
        } else if (queue_.firstTime() <= shared) {
            takeBallEvent(queue_.firstIndex());
        } else {
            takeSharedEvent();
        }
        followUp();
        for (std::size_t i = 0; observer && i < table_.impacts.size(); ++i) {
            observer(table_.impacts[i]);
        }
        table_.clearImpacts();
    }
}

double Engine::nextSharedEvent() const {
    return std::min({recording_.nextTime(), launchers_.nextTime(table_), table_.nextTick});
}

void Engine::takeBallEvent(BallIndex ball) {
    Body& body = table_.bodies[ball];
    const double now = table_.time;
    if (const BallIndex next = queue_.runnerUp(); next < table_.bodies.size()) {
        prefetch(table_.bodies[next]);
        pairs_.prefetchFor(next);
    }
    rescheduled_.push_back(ball);
    if (zones_.timeOf(ball) <= now) {
        zones_.carryOut(table_, ball);
    } else if (landingOf(body) <= now) {
        if (body.role == Body::Role::Piled) {
            table_.resumeCourse(ball);
        } else if (body.flight.target != noCollider && collidesNow(ball)) {
            return;
        } else if (body.flight.kind == Flight::Kind::Carried) {
            movers_.finishStep(table_, ball);
        } else {
            finishFlight(table_.around(body), body, table_.impacts);
            table_.countImpacts();
            table_.replanned.push_back(ball);
        }
    } else if (movers_.timeOf(ball) <= now) {
        if (!collidesNow(ball)) {
            movers_.carryOut(table_, ball);
        }
    } else if (const std::optional<BallIndex> other = pairs_.carryOut(table_, ball, rescheduled_)) {
        collisions_.collide(table_, pairs_, std::min(ball, *other), std::max(ball, *other),
                            mayMeetAWall(ball) || mayMeetAWall(*other));
    }
}

bool Engine::mayMeetAWall(BallIndex ball) const {
    return std::min(table_.bodies[ball].flight.endTime(), movers_.timeOf(ball)) <= table_.time + tolerance::instant;
}

/// Where a ball that meets a wall meets another ball at the same instant, this carries out both.
bool Engine::collidesNow(BallIndex ball) {
    const std::optional<BallIndex> other = pairs_.partnerBy(ball, table_.time + tolerance::instant);
    if (!other) {
        return false;
    }
    const double apart = distance(table_.stateOf(ball).position, table_.stateOf(*other).position);
    if (apart - table_.bodies[ball].radius - table_.bodies[*other].radius > tolerance::touch * table_.level.unit()) {
        return false;
    }
    collisions_.collide(table_, pairs_, std::min(ball, *other), std::max(ball, *other), true);
    return true;
}

void Engine::takeSharedEvent() {
    const double now = table_.time;
    if (recording_.nextTime() <= now) {
        takeInput(recording_.take());
    } else if (launchers_.nextTime(table_) <= now) {
        launch();
    } else {
        pile_.tick(table_, pairs_);
        // A tick is as much work as an event for each ball that it moves.
        eventCount_ += table_.replanned.size();
    }
}

void Engine::takeInput(const Input& input) {
    if (input.isPutt()) {
        if (const std::optional<BallIndex> ball = input.ball != 0
                                                      ? table_.findInPlay(input.ball)
                                                      : table_.findInPlay(Origin{input.launcher, input.shot})) {
            table_.wake(*ball);
            table_.release(*ball, {table_.stateOf(*ball).position, input.velocity}, false);
        }
        return;
    }
    controls_.set(input.control, input.down);
    std::vector<MoverIndex> keyed;
    for (MoverIndex mover = 0; mover < table_.level.movers().size(); ++mover) {
        if (table_.level.movers()[mover].followsKeys()) {
            keyed.push_back(mover);
        }
    }
    steerMovers(keyed);
    if (input.control == Control::Launch && input.down) {
        launchers_.trigger();
    }
}

void Engine::steerMovers(std::span<const MoverIndex> movers) {
    std::vector<MoverIndex> changed;
    for (const MoverIndex mover : movers) {
        if (table_.level.steer(mover, table_.time, controls_)) {
            changed.push_back(mover);
        }
    }
    for (const MoverIndex mover : changed) {
        noticeChange(mover);
    }
}

void Engine::noticeChange(MoverIndex mover) {
    const Mover& wall = table_.level.movers()[mover];
    phases_.set(mover, wall.phaseEnd());
    movers_.noticeChange(table_, mover, rescheduled_);
    std::vector<BallIndex> near;
    pairs_.piledNear(wall.range(), near);
    for (const BallIndex ball : near) {
        table_.hasten(ball);
    }
}

void Engine::launch() {
    const bool isPlayers = launchers_.pickDue(table_).trigger == Launcher::Trigger::Control;
    const Ball ball = launchers_.dueBall(table_);
    watchPairsWith(ball);
    std::vector<BallIndex> near;
    pairs_.ballsNear(Box::around(ball.position, ball.radius), near);
    const auto blocker = std::ranges::find_if(near, [&](BallIndex other) {
        return distance(table_.stateOf(other).position, ball.position) < ball.radius + table_.bodies[other].radius;
    });
    if (blocker == near.end()) {
        const Origin origin = launchers_.dueOrigin();
        launchers_.noteFired(table_, true);
        enter(ball, origin);
    } else if (isPlayers && ball.velocity != Vec2{} && table_.bodies[*blocker].flight.kind == Flight::Kind::Rest) {
        // A plunger shoots the ball that has rolled back onto it.
        launchers_.noteFired(table_, false);
        takeInput({.ball = table_.bodies[*blocker].id, .velocity = ball.velocity});
    } else {
        launchers_.noteBlocked(table_, table_.bodies[*blocker].id);
    }
}

Id Engine::enter(const Ball& ball, Origin origin) {
    const Id id = std::max(table_.scene->nextId(), table_.bodies.empty() ? 0 : table_.bodies.back().id + 1);
    table_.origins.push_back(origin);
    table_.bodies.push_back({.id = id,
                             .radius = ball.radius,
                             .mass = ball.mass,
                             .coefficients = table_.scene->coefficients(ball.surface),
                             .launched = true});
    ++table_.inPlay;
    zones_.resize(table_.bodies.size());
    place(static_cast<BallIndex>(table_.bodies.size() - 1), {ball.position, ball.velocity});
    return id;
}

void Engine::place(BallIndex ball, const Kinematics& state) {
    Body& body = table_.bodies[ball];
    zones_.locate(table_, ball, state.position);
    if (body.role == Body::Role::Gone) {
        return;
    }
    table_.setFlight(ball, planPlacedBall(table_.around(body), body, table_.time, state));
}

void Engine::removeBrokenWalls() {
    for (const Id wall : std::exchange(table_.justBroken, {})) {
        const Box place =
            Mover::rangeOf(*table_.scene->walls.find(wall)).widened(2 * tolerance::skin * table_.level.unit());
        table_.level.breakWall(wall);
        for (BallIndex ball = 0; ball < table_.bodies.size(); ++ball) {
            const Body& body = table_.bodies[ball];
            const Flight& flight = body.flight;
            const bool mayLieOnIt = flight.kind != Flight::Kind::Free &&
                                    place.overlaps(Box::around(flight.positionAt(table_.time), 1.125 * body.radius));
            if (body.role == Body::Role::Loose &&
                (mayLieOnIt || (flight.target != noCollider && table_.level[flight.target].wall == wall))) {
                table_.replan(ball);
            } else if (mayLieOnIt) {
                table_.wake(ball);
            }
        }
        if (const MoverIndex mover = table_.level.findMover(wall); mover != noMover) {
            noticeChange(mover);
        }
    }
}

void Engine::watchTouches(Id ball) {
    watchedBall_ = ball;
    if (const std::optional<BallIndex> index = table_.findInPlay(ball)) {
        noteTouches(*index);
    }
}

void Engine::noteTouches(BallIndex ball) {
    const Body& body = table_.bodies[ball];
    if (body.flight.kind == Flight::Kind::Free || body.role == Body::Role::Gone) {
        return;
    }
    // A ball that moves in steps keeps slightly off a wall that curves or turns.
    const double window = body.flight.kind == Flight::Kind::Carried ? body.flight.duration / 16 : 0;
    std::vector<WallContact> walls;
    table_.level.addContacts(body.flight.positionAt(table_.time), body.probe(), table_.time,
                             window * length(body.flight.path.velocity), window, walls);
    for (const WallContact& wall : walls) {
        touchedWalls_.insert(table_.level[wall.collider].wall);
    }
}

/// Finds the next events of the balls that the last event has sent on new flights.
void Engine::followUp() {
    if (!table_.justBroken.empty()) {
        removeBrokenWalls();
    }
    for (const BallIndex ball : table_.replanned) {
        pairs_.noteFlight(table_, ball);
    }
    for (const BallIndex ball : table_.replanned) {
        zones_.predict(table_.bodies[ball], ball, table_.time);
        movers_.predict(table_, ball);
        if (table_.bodies[ball].id == watchedBall_) {
            noteTouches(ball);
        }
        if (rescheduled_.empty() || rescheduled_.front() != ball) {
            rescheduled_.push_back(ball);
        }
    }
    pairs_.searchReplanned(table_, rescheduled_);
    for (const BallIndex ball : rescheduled_) {
        schedule(ball);
    }
    table_.replanned.clear();
    rescheduled_.clear();
}

void Engine::schedule(BallIndex ball) {
    orderQueue();
    queue_.set(ball, nextEventOf(ball));
}

double Engine::nextEventOf(BallIndex ball) const {
    return std::min({landingOf(table_.bodies[ball]), zones_.timeOf(ball), movers_.timeOf(ball), pairs_.timeOf(ball)});
}

GameState Engine::game() const {
    const Ledger& ledger = table_.ledger;
    GameState game{ledger.wallScore + ledger.zoneScore,
                   launchers_.ballsLeft(),
                   {},
                   ledger.broken,
                   launchers_.blocked(table_.time)};
    for (const Mover& mover : table_.level.movers()) {
        if (!mover.isRemoved()) {
            game.movingWalls.push_back({mover.wall(), mover.poseAt(table_.time).placement});
        }
    }
    return game;
}

Simulation::Footprint Engine::footprint() const {
    const Ledger& ledger = table_.ledger;
    const std::size_t own = sizeof(Engine) + table_.bodies.capacity() * sizeof(Body) + queue_.byteSize() +
                            zones_.byteSize() + movers_.byteSize() + pairs_.byteSize() + collisions_.byteSize() +
                            pile_.byteSize() + table_.level.movers().size() * sizeof(Mover) +
                            table_.origins.size() * sizeof(Origin) + ledger.fates.size() * sizeof(Fate) +
                            ledger.crushes.size() * sizeof(Crush);
    return {own, table_.level.sharedBytes(), table_.level.sharedKey()};
}

}  // namespace carom
