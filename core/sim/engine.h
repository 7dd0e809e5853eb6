#pragma once

#include <set>

#include "core/sim/contacts/collisions.h"
#include "core/sim/contacts/pile.h"
#include "core/sim/event_queue.h"
#include "core/sim/parts/launchers.h"
#include "core/sim/parts/mover_watch.h"
#include "core/sim/parts/recording.h"
#include "core/sim/parts/zone_watch.h"

namespace carom {

class Shove;

/// The state behind a Simulation, and the loop that takes its events in order. At one instant the moving walls
/// come first; then the balls' own events, by id; then inputs, launches and the pile's tick.
class Engine {
public:
    explicit Engine(const Scene& scene);

    bool advanceTo(double time, const ImpactObserver& observer, std::uint64_t eventBudget);
    void changeScene(const Scene& scene);
    void setScript(const Scene& script);
    void apply(const Input& input);
    Id addBall(const Ball& ball);
    bool removeBall(Id id);
    void setThreads(int count) { threads_ = count; }
    void watchTouches(Id ball);
    const std::set<Id>& touchedWalls() const { return touchedWalls_; }

    const Table& table() const { return table_; }
    void readPositions(std::vector<Vec2>& positions) const;
    GameState game() const;
    std::uint64_t eventCount() const { return eventCount_; }
    Simulation::Footprint footprint() const;

private:
    /// What came of flying some balls from wall to wall.
    struct Share {
        std::vector<Impact> impacts;
        std::uint64_t events = 0;
        /// A ball has stopped short at another kind of event.
        bool leavesEvents = false;
    };

    // engine.cpp: the events.
    bool advanceInOrder(double time, const ImpactObserver& observer, std::uint64_t lastEvent);
    double nextSharedEvent() const;
    void takeBallEvent(BallIndex ball);
    void takeSharedEvent();
    void takeInput(const Input& input);
    void steerMovers(std::span<const MoverIndex> movers);
    void noticeChange(MoverIndex mover);
    bool collidesNow(BallIndex ball);
    bool mayMeetAWall(BallIndex ball) const;
    void noteTouches(BallIndex ball);
    void launch();
    Id enter(const Ball& ball, Origin origin = {});
    void place(BallIndex ball, const Kinematics& state);
    void removeBrokenWalls();
    void followUp();
    void schedule(BallIndex ball);
    double nextEventOf(BallIndex ball) const;
    void orderQueue();

    // engine_edits.cpp: a scene that changes in mid-run, and balls that a game adds or removes.
    void watchPairsWith(const Ball& newcomer);
    void rebuild(const Engine& old);
    void rebuildWalls(const Table& old);
    void carryOn(BallIndex ball, const Engine& old, BallIndex oldBall, const Shove& shove);

    // engine_threads.cpp: balls that cannot affect each other.
    bool ballsAreIndependent() const;
    bool advanceBallByBall(double time, const ImpactObserver& observer, std::uint64_t lastEvent);
    std::size_t partCount() const;
    std::size_t startOfPart(std::size_t part) const;
    void flyBatch(BallIndex first, BallIndex last, double time, bool keepImpacts, Share& share);
    Share flyAhead(double time, bool keepImpacts);

    Table table_;
    EventQueue queue_;
    /// When each moving wall's phase ends.
    EventQueue phases_;
    ZoneWatch zones_;
    MoverWatch movers_;
    PairWatch pairs_;
    Collisions collisions_;
    Pile pile_;
    Launchers launchers_;
    Recording recording_;
    Controls controls_;
    Id watchedBall_ = 0;
    std::set<Id> touchedWalls_;
    /// The balls whose next event may have changed in this event, though their flights have not.
    std::vector<BallIndex> rescheduled_;
    std::uint64_t eventCount_ = 0;
    bool queueIsOrdered_ = true;
    /// The last advance had events for a good share of the balls.
    bool wasBusy_ = false;
    int threads_ = 1;
    /// How far threads run ahead before they meet, in seconds.
    double threadWindow_ = 1e-3;
};

}  // namespace carom
