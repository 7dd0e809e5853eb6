#pragma once

#include "core/sim/event_queue.h"
#include "core/sim/world_state.h"

namespace carom {

/// The launchers' own state: what each has fired, and when it fires next.
class Launchers {
public:
    /// Follows the scene's launchers. Those that stay remember what they have fired.
    void setScene(const Scene& scene, const WorldState& world);

    /// Those with the trigger Empty wait for `isTableEmpty`.
    double nextTime(double now, bool isTableEmpty) const {
        return lines_.empty()
                   ? infinity
                   : std::max(std::min(lines_[0].nextTime(), isTableEmpty ? lines_[1].nextTime() : infinity), now);
    }
    /// Of those that are due, picks the one with the lowest id, which the calls below are about.
    const Launcher& pickDue(double now, bool isTableEmpty);
    /// Whether it has a ball, and may fire it. A player may also work one that has none.
    bool isDueLoaded() const { return barrels_[due_].isLoaded(); }
    /// Its next ball, without an id.
    Ball dueBall(const WorldState& world) const;
    Origin dueOrigin() const { return {barrels_[due_].launcher->id, barrels_[due_].fired}; }
    /// It has fired. `wasOwnBall` is false where it has only sent on a ball that lay in its mouth. Returns whether that
    /// used up one of its count.
    bool noteFired(const WorldState& world, bool wasOwnBall);
    void noteBlocked(const WorldState& world, Id ball);
    void noteDry();

    /// The launch key went down.
    void trigger();
    /// Starts to draw them, or lets them go.
    void drawPlungers(bool draws, double now);
    /// Each of these passes over an id that is no launcher in play.
    void aim(Id launcher, double angle);
    void addExtra(Id launcher);
    void switchTo(Id launcher, bool on, bool resets);
    void noteInPlay(Id launcher, int by);

    /// Where it points, or 0 for an id that is no launcher in play.
    double angleOf(Id launcher) const;
    bool holdsExtras() const { return extras_ > 0; }
    std::int64_t ballsLeft() const;
    std::vector<BlockedLauncher> blocked(double time) const;
    std::vector<LauncherReadiness> readiness(double time) const;

private:
    struct Barrel {
        std::shared_ptr<const Launcher> launcher;
        /// All its balls, and those that came out of its count.
        int fired = 0;
        int used = 0;
        int extras = 0;
        int inPlay = 0;
        double readyAt = 0;
        bool triggered = false;
        bool enabled = true;
        /// How far a plunger was drawn when it was let go, from 0 to 1.
        double drawn = 0;
        std::optional<double> aim{};
        /// The ball that it last found in its way, and since when that has been there.
        Id blocker = 0;
        double blockedSince = infinity;

        int left() const;
        bool isLoaded() const;
        double angle() const;
        double drawnAfter(double seconds) const;
    };
    /// Those that wait for the same thing. Once their time has come, they go on in order of id.
    struct Line {
        EventQueue waiting;
        EventQueue ready;

        double nextTime() const { return std::min(waiting.firstTime(), ready.firstTime()); }
        std::uint32_t firstReady(double time);
    };

    void schedule(std::uint32_t index);
    void change(Id launcher, auto how);

    /// In order of id.
    std::vector<Barrel> barrels_;
    /// Those that fire whatever is in play, and those that wait for no ball to be in play. Empty without launchers.
    std::vector<Line> lines_;
    std::uint32_t due_ = 0;
    std::int64_t extras_ = 0;
    double drawingSince_ = infinity;
};

}  // namespace carom
