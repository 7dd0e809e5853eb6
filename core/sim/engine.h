#pragma once

#include "core/sim/contacts/ball_collisions.h"
#include "core/sim/contacts/mover_broad_phase.h"
#include "core/sim/contacts/pile.h"
#include "core/sim/event_queue.h"
#include "core/sim/executor.h"
#include "core/sim/rules/clearances.h"
#include "core/sim/rules/input_queue.h"
#include "core/sim/rules/launchers.h"
#include "core/sim/rules/rulebook.h"
#include "core/sim/rules/zone_sensors.h"

namespace carom {

class WallPush;

/// The state behind a Simulation, and the loop that takes its events in order. At one instant the moving walls
/// come first; then the start, inputs, delayed actions and repeating rules; then the balls' own events, by id; then
/// `rest`, `empty`, launches and the pile's tick.
class Engine {
public:
    explicit Engine(const Scene& scene);

    bool advanceTo(double time, const EventListener& listener, std::uint64_t eventBudget);
    void changeScene(const Scene& scene);
    void setScript(const Scene& script);
    void setComingInputs(std::vector<Input> inputs) { inputs_.replace(std::move(inputs), world_.time); }
    void apply(const Input& input);
    void perform(const Action& action);
    Id addBall(const Ball& ball);
    bool removeBall(Id id);
    void setExecutor(std::shared_ptr<const Executor> executor) { executor_ = std::move(executor); }
    void trackWallContacts(Id ball);

    const WorldState& world() const { return world_; }
    void readPositions(std::vector<Vec2>& positions) const;
    GameState game() const;
    double counter(std::string_view name) const;
    std::uint64_t eventCount() const { return eventCount_; }
    Simulation::Footprint footprint() const;

    // engine_queries.cpp: what a game's own code asks.
    void begin();
    bool isEnabled(Id id) const;
    bool takesPutt(Id ball) const;
    std::optional<RayHit> cast(const Ray& ray) const;
    Sighting lookAt(Vec2 point, double radius, int deck) const;

private:
    /// In order. Some may be out of play.
    std::vector<BallIndex> ballsThatMayTouch(const Box& region) const;

    /// What came of flying some balls from wall to wall.
    struct BatchResult {
        std::vector<Impact> impacts;
        std::uint64_t events = 0;
        /// A ball has stopped short at another kind of event.
        bool leavesEvents = false;
    };

    /// How often each rule has stirred each ball within this instant.
    struct Stirrings {
        double since = -infinity;
        Id firstNewBall = 0;
        std::map<std::pair<Id, Id>, int> counts{};
    };

    // engine.cpp: the events.
    bool advanceInOrder(double time, const EventListener& listener, std::uint64_t lastEvent);
    double nextEarlyEvent() const { return std::min(gameDue_, inputs_.nextTime()); }
    double nextLateEvent() const;
    void takeBallEvent(BallIndex ball);
    void takeLateEvent();
    void steerMovers(std::span<const MoverIndex> movers);
    void steerZones(bool byKeys);
    void noticeChange(MoverIndex mover);
    bool collidesNow(BallIndex ball);
    bool mayMeetAWall(BallIndex ball) const;
    void noteWallContacts(BallIndex ball);
    Id nextBallId() const;
    Id enter(const Ball& ball, Origin origin = {});
    void place(BallIndex ball, Kinematics state, Id quietZone = 0);
    void govern();
    void removeFallenWalls();
    void followUp();
    void schedule(BallIndex ball);
    double nextEventOf(BallIndex ball) const;
    void orderQueue();

    // engine_inputs.cpp: what a player does, and launches.
    void takeInput(const Input& input);
    void putt(BallIndex ball, Vec2 velocity);
    void followControl(Control control);
    void launch();

    // engine_rules.cpp: which rules fire, and when.
    void setNarrating(bool narrates);
    void scheduleGame();
    void start();
    void takeEarlyEvent();
    bool isTableEmpty() const { return world_.counted == 0 && !launchers_.holdsExtras() && !rules_.launchesLater(); }
    bool owesEvent() const { return world_.owesRest || (world_.owesEmpty && isTableEmpty()); }
    void takeOwedEvent();
    void runRules();
    void runDeferred(const Rulebook::Deferred& deferred);
    /// Takes the world's cues in turn, with those that their rules add.
    void runChain(int firings);
    bool passes(const Rule& rule, const RuleEvent& event);
    bool keepsStirring(const Rule& rule, const RuleEvent& event);
    void stopRunaway(const Rule& rule);
    void fire(const std::shared_ptr<const Rule>& rule, const RuleEvent& event, int firings);
    void endGame(Outcome outcome);

    // engine_actions.cpp: what they do.
    void act(const Action& action, const RuleEvent& cause);
    void switchAll(Action::Kind kind, const std::vector<Id>& ids, Id byBall);
    void switchOne(Id id, bool on, bool resets, Id byBall);
    void admitWalls();
    std::vector<BallIndex> ballsOf(const Subject& target, Id eventsBall) const;
    void actOnBall(const Action& action, BallIndex ball);
    std::optional<Vec2> pointOf(const Subject& at, BallIndex ball) const;
    void send(BallIndex ball, Vec2 velocity);
    void move(BallIndex ball, Kinematics state, Id quietZone = 0);
    void resetBall(Id id);
    const Mover* carrierOf(Id id) const;
    void attach(BallIndex ball, Vec2 center);
    void carry(BallIndex ball);
    void carryHeldBalls(Id carrier);

    // engine_edits.cpp: a scene that changes in mid-run, and balls that a game adds or removes.
    void startBroadPhaseFor(const Ball& newcomer);
    void rebuild(const Engine& old);
    void rebuildWalls(const WorldState& old);
    std::vector<const Body*> rebuildBodies(const WorldState& old);
    void carryOnGame(const WorldState& old, const std::vector<const Body*>& sources);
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
    Rulebook rules_;
    Clearances clearances_;
    /// The keys that are down, those that rules have disabled, and those that therefore count as down.
    Controls pressed_;
    Controls barred_;
    Controls controls_;
    /// When the zones, the rules or the clearances next need a turn.
    double gameDue_ = 0;
    bool hasStarted_ = false;
    /// What happened as the balls were set out, which waits for the start.
    std::vector<RuleEvent> opening_;
    Stirrings stirrings_;
    /// Whether any ball has a least or a greatest speed, or a least angle.
    bool governs_ = false;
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
