#pragma once

#include "core/sim/contacts/ball_collisions.h"
#include "core/sim/contacts/mover_broad_phase.h"
#include "core/sim/contacts/pile.h"
#include "core/sim/event_queue.h"
#include "core/sim/executor.h"
#include "core/sim/rules/input_queue.h"
#include "core/sim/rules/launchers.h"
#include "core/sim/rules/zone_sensors.h"

namespace carom {

class WallPush;

/// The state behind a Simulation, and the loop that takes its events in order. At one instant the moving walls
/// come first; then the balls' own events, by id; then inputs, launches and the pile's tick.
class Engine {
public:
    explicit Engine(const Scene& scene);

    bool advanceTo(double time, const EventListener& listener, std::uint64_t eventBudget);
    void changeScene(const Scene& scene);
    void setScript(const Scene& script);
    void apply(const Input& input);
    Id addBall(const Ball& ball);
    bool removeBall(Id id);
    void setExecutor(std::shared_ptr<const Executor> executor) { executor_ = std::move(executor); }
    void trackWallContacts(Id ball);

    const WorldState& world() const { return world_; }
    void readPositions(std::vector<Vec2>& positions) const;
    GameState game() const;
    std::uint64_t eventCount() const { return eventCount_; }
    Simulation::Footprint footprint() const;

private:
    /// What came of flying some balls from wall to wall.
    struct BatchResult {
        std::vector<Impact> impacts;
        std::uint64_t events = 0;
        /// A ball has stopped short at another kind of event.
        bool leavesEvents = false;
    };

    // engine.cpp: the events.
    bool advanceInOrder(double time, const EventListener& listener, std::uint64_t lastEvent);
    double nextSharedEvent() const;
    void takeBallEvent(BallIndex ball);
    void takeSharedEvent();
    void takeInput(const Input& input);
    void steerMovers(std::span<const MoverIndex> movers);
    void noticeChange(MoverIndex mover);
    bool collidesNow(BallIndex ball);
    bool mayMeetAWall(BallIndex ball) const;
    void noteWallContacts(BallIndex ball);
    void launch();
    Id nextBallId() const;
    Id enter(const Ball& ball, Origin origin = {});
    void place(BallIndex ball, const Kinematics& state);
    void removeBrokenWalls();
    void followUp();
    void schedule(BallIndex ball);
    double nextEventOf(BallIndex ball) const;
    void orderQueue();

    // engine_edits.cpp: a scene that changes in mid-run, and balls that a game adds or removes.
    void startBroadPhaseFor(const Ball& newcomer);
    void rebuild(const Engine& old);
    void rebuildWalls(const WorldState& old);
    void carryOn(BallIndex ball, const Engine& old, BallIndex oldBall, const WallPush& push);

    // engine_threads.cpp: balls that cannot affect each other.
    bool canGoBallByBall() const;
    bool advanceBallByBall(double time, const EventListener& listener, std::uint64_t lastEvent);
    void finishWindow(double end, std::vector<Impact>& flown, bool leavesEvents, const EventListener& listener);
    std::size_t threadCount() const { return executor_ ? executor_->threadCount() : 1; }
    std::size_t partCount() const;
    std::size_t startOfPart(std::size_t part) const;
    void flyBatch(BallIndex first, BallIndex last, double time, bool keepImpacts, BatchResult& result);
    BatchResult flyAhead(double time, bool keepImpacts);

    WorldState world_;
    EventQueue queue_;
    /// When each moving wall's phase ends.
    EventQueue phases_;
    ZoneSensors zones_;
    MoverBroadPhase movers_;
    BallBroadPhase pairs_;
    BallCollisions collisions_;
    Pile pile_;
    Launchers launchers_;
    InputQueue inputs_;
    Controls controls_;
    Id trackedBall_ = 0;
    /// The balls whose next event may have changed in this event, though their flights have not.
    std::vector<BallIndex> rescheduled_;
    std::uint64_t eventCount_ = 0;
    bool queueIsOrdered_ = true;
    /// The last advance had events for a good share of the balls.
    bool wasBusy_ = false;
    bool ballsAreIndependent_ = true;
    std::shared_ptr<const Executor> executor_;
    /// How far threads run ahead before they meet, in seconds.
    double threadWindow_ = 1e-3;
};

}  // namespace carom
