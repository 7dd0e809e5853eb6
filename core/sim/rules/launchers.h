#pragma once

#include "core/sim/event_queue.h"
#include "core/sim/world_state.h"

namespace carom {

/// The launchers' own state: what each has fired, and when it fires next.
class Launchers {
public:
    /// Follows the scene's launchers. Those that stay remember what they have fired.
    void setScene(const Scene& scene);

    double nextTime(const WorldState& world) const;
    /// Of those that are due, picks the one with the lowest id, which the calls below are about.
    const Launcher& pickDue(const WorldState& world);
    /// Its next ball, without an id.
    Ball dueBall(const WorldState& world) const;
    Origin dueOrigin() const { return {barrels_[due_].launcher->id, barrels_[due_].fired}; }
    /// It has fired. `wasOwnBall` is false where it has only sent on a ball that lay in its mouth.
    void noteFired(const WorldState& world, bool wasOwnBall);
    void noteBlocked(const WorldState& world, Id ball);
    /// The launch key went down.
    void trigger();

    std::int64_t ballsLeft() const;
    std::vector<BlockedLauncher> blocked(double time) const;

private:
    struct Barrel {
        std::shared_ptr<const Launcher> launcher;
        int fired = 0;
        double readyAt = 0;
        bool triggered = false;
        /// The ball that it last found in its way, and since when that has been there.
        Id blocker = 0;
        double blockedSince = infinity;
    };
    /// Those that wait for the same thing. Once their time has come, they go on in order of id.
    struct Line {
        EventQueue waiting;
        EventQueue ready;

        double nextTime() const { return std::min(waiting.firstTime(), ready.firstTime()); }
        std::uint32_t firstReady(double time);
    };

    void schedule(std::uint32_t index);

    /// In order of id.
    std::vector<Barrel> barrels_;
    /// Those that fire whatever is in play, and those that wait for no ball to be in play. Empty without launchers.
    std::vector<Line> lines_;
    std::uint32_t due_ = 0;
};

}  // namespace carom
