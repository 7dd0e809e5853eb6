#pragma once

#include "core/sim/crowd/collisions.h"
#include "core/sim/crowd/pile.h"
#include "core/sim/event_queue.h"
#include "core/sim/parts/launchers.h"
#include "core/sim/parts/mover_watch.h"
#include "core/sim/parts/recording.h"
#include "core/sim/parts/zone_watch.h"

namespace carom {

/// The state behind a Simulation, and the loop that takes its events in order. At one instant the balls' own events
/// come first, by id; then moving walls, inputs, launches and the pile's tick.
class Engine {
public:
    explicit Engine(const Scene& scene);

    bool advanceTo(double time, const ImpactObserver& observer, std::uint64_t eventBudget);
    void changeScene(const Scene& scene);
    void apply(const Input& input);
    Id addBall(const Ball& ball);
    bool removeBall(Id id);
    void setThreads(int count) { threads_ = count; }

    const Table& table() const { return table_; }
    GameState game() const;
    std::uint64_t eventCount() const { return eventCount_; }
    Simulation::Footprint footprint() const;

private:
    // engine.cpp: the events.
    bool advanceInOrder(double time, const ImpactObserver& observer, std::uint64_t lastEvent);
    double nextSharedEvent() const;
    void takeBallEvent(BallIndex ball);
    void takeSharedEvent();
    void takeInput(const Input& input);
    void steerMovers();
    void launch();
    Id enter(const Ball& ball);
    void place(BallIndex ball, const Kinematics& state);
    void removeBrokenWalls();
    void followUp();
    void schedule(BallIndex ball);

    // engine_edits.cpp: a scene that changes in mid-run, and balls that a game adds or removes.
    void watchPairs();
    void rebuild(const Engine& old);
    void rebuildWalls(const Table& old);
    void carryOn(BallIndex ball, const Engine& old, BallIndex oldBall);

    // engine_threads.cpp: balls that cannot affect each other.
    bool ballsAreIndependent() const;
    bool advanceOnThreads(double time, const ImpactObserver& observer, std::uint64_t lastEvent);
    std::vector<Impact> flyAhead(double time, bool keepImpacts);

    Table table_;
    EventQueue queue_;
    ZoneWatch zones_;
    MoverWatch movers_;
    PairWatch pairs_;
    Collisions collisions_;
    Pile pile_;
    Launchers launchers_;
    Recording recording_;
    Controls controls_;
    /// The balls whose next event may have changed in this event, though their flights have not.
    std::vector<BallIndex> rescheduled_;
    std::uint64_t eventCount_ = 0;
    int threads_ = 1;
    /// How far threads run ahead before they meet, in seconds.
    double threadWindow_ = 1e-3;
};

}  // namespace carom
