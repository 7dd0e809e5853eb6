#pragma once

#include <stop_token>

#include "core/analysis/shot.h"
#include "core/sim/simulation.h"
#include "core/sim/walls/mover.h"

namespace carom {

/// What became of a shot's own ball.
struct ShotEnd {
    /// An escaped ball has left the level's box for good. A stuck one is at rest, or trapped on the spot. One that is
    /// moving is still under way when time runs out, or a rule is yet to move it. A cup counts as a goal. The others
    /// come of rules: the game has ended otherwise, the ball is held or taken out of play, or the rules have run away.
    enum class Kind { Goal, Drain, Escaped, Stuck, Moving, Won, Lost, Held, Removed, Runaway };

    Kind kind = Kind::Moving;
    Id zone = 0;
    /// Exact for a zone, a removal and the end of the game, and otherwise when the ball was last looked at.
    double time = 0;
    /// Where it was last seen.
    Vec2 position{};
    /// The run ended early, after too many events.
    bool cutShort = false;
    int deck = 0;
    /// The one that ran away.
    Id rule = 0;

    friend bool operator==(const ShotEnd&, const ShotEnd&) = default;
};

/// Is shown a shot on its way. It changes nothing about the shot.
struct ShotWatcher {
    /// Gets the ball's place while it moves: at `firstSample`, and then after each `sampleStep`.
    std::function<void(Vec2)> sample{};
    double firstSample = infinity;
    double sampleStep = 0;
    /// Gets each wall that the ball hits, slides along or lies on.
    std::function<void(Id)> hit{};
    /// Gets each rule that fires.
    std::function<void(Id)> fired{};
    /// Gets the end of each other ball that moves. The run then goes on until they have all ended too.
    std::function<void(const ShotEnd&)> otherEnded{};
};

/// Round all that is in play, wherever it may move to, with room for the largest ball.
Box playBounds(const Scene& scene);

/// Follows shots from one source to their ends, to the very bits that sceneOfShot plays. Threads may share it.
class ShotRunner {
public:
    /// Throws std::invalid_argument where `source` is no launcher or ball in play.
    ShotRunner(const Scene& scene, Id source);

    Id source() const { return source_; }
    const Box& bounds() const { return bounds_; }

    /// The seconds count from the shot's own time. Nothing after a stop.
    std::optional<ShotEnd> follow(const Expectation& shot, double seconds, std::uint64_t mostEvents,
                                  const std::stop_token& stop = {}, const ShotWatcher& watcher = {}) const;

private:
    class Run;

    void noteRules();
    /// Whether an action with this target may be on the shot's ball.
    bool mayName(const Subject& target) const;
    bool hasEscaped(const BallSample& ball) const;
    bool restsForGood(const Simulation& simulation, const BallSample& ball) const;

    Scene scene_;
    Simulation start_;
    Id source_;
    /// 0 where only the run tells, since rules may launch others first.
    Id ball_;
    Vec2 origin_;
    Box bounds_;
    /// The walls that move without a key.
    std::vector<Mover> stirrers_;
    /// Rules or moving zones may get at a ball that lies still.
    bool isRestless_ = false;
    /// Rules may fetch a ball that has left the level, and bring this one back into play.
    bool fetches_ = false;
    bool bringsBack_ = false;
    bool hasWinRule_ = false;
};

}  // namespace carom
