#include "core/sim/engine.h"

#include <utility>

#include "core/sim/planner.h"
#include "core/sim/tolerances.h"
#include "core/sim/wall_event.h"

namespace carom {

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
        const double due = std::min(queue_.firstTime(), shared);
        if (due > time || due == infinity) {
            table_.time = std::max(table_.time, time);
            return true;
        }
        if (eventCount_ >= lastEvent) {
            return false;
        }
        table_.time = std::max(table_.time, due);
        ++eventCount_;
        if (queue_.firstTime() <= shared) {
            takeBallEvent(queue_.firstIndex());
        } else {
            takeSharedEvent();
        }
        followUp();
        for (std::size_t i = 0; observer && i < table_.impacts.size(); ++i) {
            observer(table_.impacts[i]);
        }
        table_.impacts.clear();
    }
}

double Engine::nextSharedEvent() const {
    double next = std::min({recording_.nextTime(), launchers_.nextTime(table_), table_.nextTick});
    for (const Mover& mover : table_.movers) {
        next = std::min(next, mover.phaseEnd());
    }
    return next;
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
    } else if (body.role == Body::Role::Loose && body.flight.endTime() <= now) {
        if (const std::optional<Impact> impact = finishFlight(table_.around(body), body)) {
            table_.report(*impact);
        }
        table_.replanned.push_back(ball);
    } else if (movers_.timeOf(ball) <= now) {
        movers_.carryOut(table_, ball);
    } else if (const std::optional<BallIndex> other = pairs_.carryOut(table_, ball, rescheduled_)) {
        collisions_.collide(table_, pairs_, std::min(ball, *other), std::max(ball, *other));
    }
}

void Engine::takeSharedEvent() {
    const double now = table_.time;
    if (std::ranges::any_of(table_.movers, [&](const Mover& mover) { return mover.phaseEnd() <= now; })) {
        steerMovers();
    } else if (recording_.nextTime() <= now) {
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
    if (input.ball != 0) {
        if (const std::optional<BallIndex> ball = table_.findInPlay(input.ball)) {
            table_.wake(*ball);
            table_.release(*ball, {table_.stateOf(*ball).position, input.velocity}, false);
        }
    } else if (input.control != Control::Launch) {
        (input.control == Control::Left ? controls_.left : controls_.right) = input.down;
        steerMovers();
    } else if (input.down) {
        launchers_.trigger();
    }
}

void Engine::steerMovers() {
    bool changed = false;
    for (Mover& mover : table_.movers) {
        if (mover.steer(table_.time, controls_)) {
            pile_.noticeSteering(table_, mover);
            changed = true;
        }
    }
    for (BallIndex ball = 0; changed && ball < table_.bodies.size(); ++ball) {
        movers_.predict(table_, ball);
        rescheduled_.push_back(ball);
    }
}

void Engine::launch() {
    const Ball ball = launchers_.dueBall(table_);
    watchPairsWith(ball);
    std::vector<BallIndex> near;
    pairs_.ballsNear(Box::around(ball.position, ball.radius), near);
    const auto isInTheWay = [&](BallIndex other) {
        return distance(table_.stateOf(other).position, ball.position) < ball.radius + table_.bodies[other].radius;
    };
    if (std::ranges::any_of(near, isInTheWay)) {
        launchers_.noteBlocked(table_);
        return;
    }
    launchers_.noteFired(table_);
    enter(ball);
}

Id Engine::enter(const Ball& ball) {
    const Id id = std::max(table_.scene->largestId(), table_.bodies.empty() ? 0 : table_.bodies.back().id) + 1;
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
    Vec2 away;
    for (const Mover& mover : table_.movers) {
        const Pose pose = mover.poseAt(table_.time);
        const Vec2 local = pose.toWall(state.position);
        for (const Collider& piece : mover.colliders()) {
            if (piece.bounds.widened(tolerance::skin).contains(local) &&
                piece.nearest(local).distance <= tolerance::rounding) {
                away += startingSide(pose.placement.mapVector(piece.leftNormalAt(local)), state.velocity, body.gravity);
            }
        }
    }
    table_.setFlight(ball, planPlacedBall(table_.around(body), body, table_.time, state, away));
}

void Engine::removeBrokenWalls() {
    for (const Id wall : std::exchange(table_.justBroken, {})) {
        const Wall& broken = *table_.scene->walls.find(wall);
        const bool moved = std::erase_if(table_.movers, [&](const Mover& mover) { return mover.wall() == wall; }) > 0;
        const Box place = moved ? Box::around({}, infinity) : broken.outline.bounds().widened(broken.thickness / 2);
        table_.level.breakWall(wall);
        for (BallIndex ball = 0; ball < table_.bodies.size(); ++ball) {
            const Body& body = table_.bodies[ball];
            const Flight& flight = body.flight;
            const Kinematics state = table_.stateOf(ball);
            const bool mayLieOnIt = flight.kind != Flight::Kind::Free &&
                                    place.overlaps(Box::around(state.position, body.radius + tolerance::crushGap));
            if (body.role == Body::Role::Loose &&
                (mayLieOnIt || (flight.target != noCollider && table_.level[flight.target].wall == wall))) {
                table_.release(ball, state, flight.kind != Flight::Kind::Free);
            } else if (mayLieOnIt) {
                table_.wake(ball);
            }
            if (moved) {
                movers_.predict(table_, ball);
                rescheduled_.push_back(ball);
            }
        }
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
    const Body& body = table_.bodies[ball];
    const double landing = body.role == Body::Role::Loose ? body.flight.endTime() : infinity;
    return std::min({landing, zones_.timeOf(ball), movers_.timeOf(ball), pairs_.timeOf(ball)});
}

GameState Engine::game() const {
    const Ledger& ledger = table_.ledger;
    GameState game{ledger.wallScore + ledger.zoneScore, launchers_.ballsLeft(), {}, ledger.broken};
    for (const Mover& mover : table_.movers) {
        game.movingWalls.push_back({mover.wall(), mover.poseAt(table_.time).placement});
    }
    return game;
}

Simulation::Footprint Engine::footprint() const {
    const Ledger& ledger = table_.ledger;
    const std::size_t own = sizeof(Engine) + table_.bodies.capacity() * sizeof(Body) + queue_.byteSize() +
                            zones_.byteSize() + movers_.byteSize() + pairs_.byteSize() + collisions_.byteSize() +
                            pile_.byteSize() + ledger.fates.size() * sizeof(Fate) +
                            ledger.crushes.size() * sizeof(Crush);
    return {own, table_.level.sharedBytes(), &table_.level.colliders()};
}

}  // namespace carom
