#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <vector>

#include "core/geometry/affine.h"
#include "core/scene/objects.h"
#include "core/sim/events.h"
#include "core/sim/sightings.h"

namespace carom {

/// Where a moving wall or zone is: `placement` maps its outline in the scene to there.
struct WallPose {
    Id wall = 0;
    Affine placement{};

    friend bool operator==(const WallPose&, const WallPose&) = default;
};

/// A launcher that cannot fire, since a ball stays in its mouth.
struct BlockedLauncher {
    Id launcher = 0;
    Id ball = 0;

    friend bool operator==(const BlockedLauncher&, const BlockedLauncher&) = default;
};

/// A launcher that the player works, or that holds extra balls.
struct LauncherReadiness {
    Id launcher = 0;
    /// It has a ball, and may fire it.
    bool isLoaded = false;
    int extras = 0;
    /// Where it points, if the player aims it.
    double angle = 0;
    /// How far a plunger is drawn, from 0 to 1.
    double charge = 0;

    friend bool operator==(const LauncherReadiness&, const LauncherReadiness&) = default;
};

struct DamagedWall {
    Id wall = 0;
    int hitsTaken = 0;

    friend bool operator==(const DamagedWall&, const DamagedWall&) = default;
};

/// Stopped is for rules that ran away.
enum class Outcome { Playing, Won, Lost, Stopped };

/// A rule of the loop that stopped a run, and a message that ends with its name.
struct Runaway {
    Id rule = 0;
    std::string message{};

    friend bool operator==(const Runaway&, const Runaway&) = default;
};

/// All that a run shows at one instant, apart from its balls.
struct GameState {
    double score = 0;
    /// How many the launchers still hold.
    std::int64_t ballsLeft = 0;
    /// In order of id.
    std::vector<WallPose> movingWalls{};
    /// In order of time.
    std::vector<WallBreak> brokenWalls{};
    /// In order of id.
    std::vector<BlockedLauncher> blockedLaunchers{};
    /// In the file's order.
    std::vector<WallPose> movingZones{};
    /// These three are in order of id.
    std::vector<LauncherReadiness> readyLaunchers{};
    std::vector<DamagedWall> damagedWalls{};
    /// Walls, zones, launchers and rules. A wall that waits for a ball to clear it is among them.
    std::vector<Id> disabled{};
    std::vector<Control> disabledControls{};
    /// The built-in ones come first.
    std::vector<Counter> counters{};
    Outcome outcome = Outcome::Playing;
    double endTime = std::numeric_limits<double>::infinity();
    Runaway runaway{};

    friend bool operator==(const GameState&, const GameState&) = default;
};

/// The launcher that fired a ball, or 0, and the number of that shot from 0.
struct Origin {
    Id launcher = 0;
    int shot = 0;

    friend bool operator==(const Origin&, const Origin&) = default;
};

/// A ball at one instant.
struct BallSample {
    Id id = 0;
    Vec2 position;
    Vec2 velocity;
    double radius = 0;
    double mass = 1;
    bool resting = false;
    Origin origin{};
    int deck = 0;
    /// By a rule, or by the end of the game.
    bool held = false;

    bool liesStill() const { return resting || velocity == Vec2{}; }
    /// Names the ball in a way that no edit of the scene changes.
    Input putt(double time, Vec2 puttVelocity) const {
        return {.time = time,
                .ball = origin.launcher == 0 ? id : 0,
                .launcher = origin.launcher,
                .shot = origin.shot,
                .velocity = puttVelocity};
    }

    friend bool operator==(const BallSample&, const BallSample&) = default;
};

/// Whether no ball can change another's path: they do not meet, no wall in play moves or breaks, and there is no rule.
bool ballsAreIndependent(const Scene& scene, bool ballsMeet);

class Engine;
class Executor;

/// A running scene. It is a value: a copy carries on to the very same bits, on any thread, and shares only the walls'
/// fixed geometry. The state at a time does not depend on the steps by which that time was reached.
class Simulation {
public:
    static constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

    /// Roughly how many bytes a copy holds by itself, and together with all whose `sharedKey` is the same.
    struct Footprint {
        std::size_t own = 0;
        std::size_t shared = 0;
        const void* sharedKey = nullptr;
    };

    explicit Simulation(const Scene& scene);
    Simulation(const Simulation& other);
    Simulation(Simulation&& other) noexcept;
    Simulation& operator=(const Simulation& other);
    Simulation& operator=(Simulation&& other) noexcept;
    ~Simulation();

    /// Carries out every event up to and including `time`, and tells the listener in order of time, then id. What has
    /// happened since the last advance, at the start or by one of the calls below, is told first.
    /// Returns false when it stopped short after `eventBudget` events; call it again to go on.
    bool advanceTo(double time, const EventListener& listener = {}, std::uint64_t eventBudget = unlimited);

    /// Makes an edit act from now on. Balls carry on from where they are, unless the edit changed their position or
    /// velocity, or moved a wall that pushes them; new balls start now.
    void changeScene(const Scene& scene);

    /// Before the first advance, takes the inputs and launchers of `script` in place of the scene's. The run is then
    /// that of a scene which had them, at none of the cost of building it. The launchers may differ only in their aim.
    void setScript(const Scene& script);

    /// Replaces the inputs that are still to come. Where each is dated later than time(), the run is that of a scene
    /// which had them from its start.
    void setComingInputs(std::vector<Input> inputs);

    /// Fires the rules of `start` now, as the first advance or call below would.
    void begin();
    /// Each acts at once. An input's own time is not used.
    void apply(const Input& input);
    /// As a rule would, without its delay. It must be valid in a rule of `start`, but may target a launched ball.
    void perform(const Action& action);
    /// The ball gets the next id, as a launched one does. Its limits of speed and angle are not used.
    Id addBall(const Ball& ball);
    /// False if it is not in play.
    bool removeBall(Id id);

    double time() const;
    std::size_t ballCount() const;
    /// The balls in play, in order of id.
    std::vector<BallSample> balls() const;
    /// Only their centres, which is all that drawing a frame needs.
    void readPositions(std::vector<Vec2>& positions) const;
    std::optional<BallSample> ball(Id id) const;
    /// Also of a ball that has left play.
    Origin originOf(Id ball) const;
    GameState game() const;
    Outcome outcome() const;
    /// 0 for an unknown one.
    double counter(std::string_view name) const;
    /// These two tell of one thing what game() does of all.
    bool isEnabled(Id id) const;
    int hitsTaken(Id wall) const;
    bool takesPutt(Id ball) const;
    /// The first wall or ball that a ball would meet on this way, if all stood still.
    std::optional<RayHit> cast(const Ray& ray) const;
    /// Walls and balls count within `radius` of the point.
    Sighting lookAt(Vec2 point, double radius, int deck) const;

    /// From now on, this ball's slides and rests are told as WallTouch events.
    void trackWallContacts(Id ball);

    /// Lets advanceTo spread independent balls over the executor's threads, as do copies from now on. It changes no
    /// bit, but makes the event budget coarse. Without one, all work stays on the calling thread.
    void setExecutor(std::shared_ptr<const Executor> executor);

    /// How many events have been carried out: a measure of the work done.
    std::uint64_t eventCount() const;
    Footprint footprint() const;

private:
    std::unique_ptr<Engine> engine_;
};

}  // namespace carom
