#pragma once

#include <algorithm>

#include "core/sim/contacts/course.h"
#include "core/sim/flight/body.h"
#include "core/sim/simulation.h"

namespace carom {

/// What has happened in a game so far.
struct Scorecard {
    /// Apart, so that each is summed in the order of its own events.
    double wallScore = 0;
    double zoneScore = 0;
    std::map<Id, int> hitsTaken;
    std::vector<WallBreak> broken;
};

/// The state that every kind of event reads and writes. An event changes it through these functions, which note what
/// the engine must look at afterwards.
struct WorldState {
    explicit WorldState(const Scene& start);

    const Body* findBody(Id id) const;
    std::optional<BallIndex> findInPlay(Id id) const;
    std::optional<BallIndex> findInPlay(Origin origin) const;
    /// `body` is one of `bodies`.
    Origin originOf(const Body& body) const {
        return body.launched ? origins.end()[&body - std::to_address(bodies.end())] : Origin{};
    }
    Kinematics stateOf(BallIndex ball) const { return bodies[ball].flight.at(time); }
    Surroundings around(const Body& body) const {
        return {wallSet, body.gravity, body.resistance, scene->world.maxSpeed};
    }

    bool hasJustBroken(const Contact& wall) const {
        return std::ranges::count(justBroken, wallSet[wall.collider].wall) > 0;
    }

    void setFlight(BallIndex ball, const Flight& flight);
    /// Makes the ball loose, and plans its flight from `state`.
    void release(BallIndex ball, const Kinematics& state, bool onWall);
    /// The same for a ball that is on a wall unless it has been flying freely.
    void release(BallIndex ball, const Kinematics& state) {
        release(ball, state, bodies[ball].flight.kind != Flight::Kind::Free);
    }
    /// The same from where it is, since the walls have changed.
    void replan(BallIndex ball) { release(ball, stateOf(ball)); }
    /// Sets the ball on its course for a step.
    void follow(BallIndex ball, Vec2 position, const Course& course, const Carrying& carrying);
    /// Hands the ball to the pile. Until the next tick it drifts at `drift`, as far as the walls allow.
    void pile(BallIndex ball, const Kinematics& state, Vec2 drift);
    /// A wall has cut a piled ball's course short, so it needs another up to the next tick.
    void resumeCourse(BallIndex ball);
    /// Makes a sleeping ball and its island piled again.
    void wake(BallIndex ball);
    /// Wakes a ball of the pile, and makes the next tick due at once.
    void hasten(BallIndex ball);
    /// The course's crusher, or else the wall that has let the ball take only tiny steps for too long, if any.
    MoverIndex crusherOf(BallIndex ball, Vec2 position, const Course& course, std::span<const WallContact> walls);
    /// Lets a moving wall pass over the ball.
    void crush(BallIndex ball, MoverIndex mover, Vec2 center);
    /// Takes the ball out of play, and leaves it at `center`.
    void remove(BallIndex ball, Vec2 center);
    /// Counts the walls' scores and hits for what has been added to `impacts`.
    void countImpacts();
    void count(const Impact& impact);
    /// Tells the listener of `impacts` and `events`, and forgets them.
    void publish(const EventListener& listener) {
        for (std::size_t i = 0; listener.wants<Impact>() && i < impacts.size(); ++i) {
            listener.tell(impacts[i]);
        }
        impacts.clear();
        counted_ = 0;
        if (!events.empty()) {
            publishGameEvents(listener);
        }
    }

    std::shared_ptr<const Scene> scene;
    WallSet wallSet;
    /// In order of id. Balls that are gone keep their place.
    std::vector<Body> bodies;
    /// One for each launched body. Those come last.
    std::vector<Origin> origins;
    Scorecard scorecard;
    double time = 0;
    std::size_t inPlay = 0;
    /// Infinity while no ball is piled.
    double nextTick = infinity;
    /// Whether any wall has a score or breaks.
    bool countsImpacts = false;

    /// Not yet published.
    std::vector<Impact> impacts;
    std::vector<GameEvent> events;
    /// These last for one event.
    std::vector<BallIndex> replanned;
    std::vector<Id> justBroken;

private:
    void publishGameEvents(const EventListener& listener);
    void carry(BallIndex ball, const Kinematics& state, Vec2 drift, Vec2 endVelocity, Vec2 plannedShift);

    std::size_t counted_ = 0;
};

}  // namespace carom
