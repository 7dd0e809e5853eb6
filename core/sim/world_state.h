#pragma once

#include <algorithm>
#include <set>

#include "core/sim/contacts/course.h"
#include "core/sim/flight/body.h"
#include "core/sim/simulation.h"

namespace carom {

/// What has happened in a game so far.
struct Scorecard {
    struct Damage {
        int hits = 0;
        bool isBroken = false;
    };

    /// Apart, so that each is summed in the order of its own events.
    double wallScore = 0;
    double zoneScore = 0;
    double multiplier = 1;
    /// All others that rules can change.
    std::map<std::string, double, std::less<>> counters;
    std::map<Id, Damage> damage;
    std::vector<WallBreak> broken;
    /// Walls, zones, launchers and rules.
    std::set<Id> disabled;
    Outcome outcome = Outcome::Playing;
    double endTime = infinity;
    Runaway runaway;

    double counter(std::string_view name) const;
    bool isBroken(Id wall) const;
};

struct Hold {
    /// The wall or zone that carries the ball, and the ball's place as that was drawn.
    Id on = 0;
    Vec2 place{};
    bool locks = false;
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
    /// The scene's ball, or its launcher's. Null for one that a game has added.
    const Ball* patternOf(const Body& body) const;
    Kinematics stateOf(BallIndex ball) const { return bodies[ball].flight.at(time); }
    Surroundings around(const Body& body) const {
        return {wallSet, body.gravity, body.resistance, scene->world.maxSpeed};
    }

    bool hasJustFallen(const Contact& wall) const {
        return std::ranges::count(justFallen, wallSet[wall.collider].wall) > 0;
    }

    /// False is a short cut for canMeet.
    bool keepsBallsApart() const { return hasDecks || !passingPairs.empty(); }
    bool canMeet(BallIndex a, BallIndex b) const {
        return bodies[a].deck == bodies[b].deck &&
               (passingPairs.empty() ||
                !std::ranges::binary_search(passingPairs, std::pair(std::min(a, b), std::max(a, b))));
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
    /// Makes a ball of any role look again at what it meets.
    void disturb(BallIndex ball);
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

    // game_state.cpp: what rules see and change.
    bool isOver() const { return scorecard.outcome != Outcome::Playing; }
    bool isDisabled(Id id) const { return scorecard.disabled.contains(id); }
    /// Whether a wall or zone is in the simulation, enabled and not broken.
    bool isStanding(Id id) const;
    int comebacksOf(Id ball) const;
    /// Takes up the counters and switches in which the scene differs from `old`.
    void followSettings(const Scene& old);
    /// Works out the counts below from the bodies, and tells of no change.
    void recount();
    void setNarrating(bool narrating);
    void note(Rule::When when, Id ball, Id object, std::string_view word = {}) {
        if (narrates) {
            cues.push_back({time, when, ball, object, std::string(word)});
        }
    }
    void noteWaypoint(Id ball, const Kinematics& state, bool jumps) {
        events.emplace_back(Waypoint{time, ball, state.position, state.velocity, jumps});
    }
    void noteWaypoint(BallIndex ball) { noteWaypoint(bodies[ball].id, stateOf(ball), false); }
    void noteChange(std::string_view counter) { note(Rule::When::Change, 0, 0, counter); }
    /// Adds a wall's or a zone's score to one of the scorecard's sums.
    void addScore(double& sum, double score);
    void changeCounter(std::string_view name, double value, bool adds);
    /// An object has come to stand in its groups, by 1, or no longer does, by -1.
    void noteStanding(Id id, int by, Id ball);
    /// A ball has come to count as in play, by 1, or no longer does, by -1.
    void noteCounted(BallIndex ball, int by);
    /// For the replanned balls.
    void noteMoving();
    /// Each leaves the flight to its caller.
    void setDeck(BallIndex ball, int deck) {
        bodies[ball].deck = static_cast<std::uint8_t>(deck);
        hasDecks = hasDecks || deck != 0;
    }
    void hold(BallIndex ball, Id on, bool locks);
    void endHold(BallIndex ball);
    void bringBack(BallIndex ball);

    /// Tells the listener of `impacts` and `events`, and forgets them.
    void publish(const EventListener& listener) {
        for (std::size_t i = 0; listener.wants<Impact>() && i < impacts.size(); ++i) {
            listener.tell(impacts[i]);
        }
        impacts.clear();
        impactsCounted_ = 0;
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
    /// Whether any wall has a score or breaks, and whether that or a rule needs each impact.
    bool wallsCount = false;
    bool countsImpacts = true;
    /// Whether events are noted for rules. Until the first advance it is not known who listens.
    bool narrates = true;
    /// Whether any ball has been off deck 0.
    bool hasDecks = false;

    /// In play, but for locked ones.
    std::size_t counted = 0;
    bool owesRest = false;
    bool owesEmpty = false;
    Id lastMoved = 0;
    std::map<BallIndex, Hold> holds;
    std::map<BallIndex, Vec2> lastPutts;
    /// Those that pass through each other, in order.
    std::vector<std::pair<BallIndex, BallIndex>> passingPairs;

    /// Not yet published.
    std::vector<Impact> impacts;
    std::vector<GameEvent> events;
    /// These last for one event.
    std::vector<BallIndex> replanned;
    /// The walls that stand no more, being broken or disabled.
    std::vector<Id> justFallen;
    std::vector<RuleEvent> cues;
    /// A launcher, and the change in the count of its balls.
    std::vector<std::pair<Id, int>> launcherTallies;

private:
    void publishGameEvents(const EventListener& listener);
    void carry(BallIndex ball, const Kinematics& state, Vec2 drift, Vec2 endVelocity, Vec2 plannedShift);

    std::size_t impactsCounted_ = 0;
    std::size_t moving_ = 0;
    /// For each group, how many of its walls, zones and balls are in play.
    std::vector<int> standing_;
    std::map<Id, int> comebacks_;
};

}  // namespace carom
