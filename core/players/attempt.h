#pragma once

#include <stop_token>

#include "core/players/briefing.h"

namespace carom::players {

inline constexpr double leastIdleSeconds = 8;

/// One game so far, with the inputs that replay it. It is a value, so a move is tried on a copy.
class Attempt {
public:
    /// A stuck game has had nothing moving and nothing to do for a while. An unfinished one was given up.
    enum class End { None, Won, Lost, Stuck, Unfinished };

    /// Both must outlive it. After a stop it ends unfinished.
    Attempt(const Briefing& briefing, const std::stop_token& stop);

    /// The witness is told of events. A copy by trial() has none.
    void setWitness(const EventListener* witness) { witness_ = witness; }
    Attempt trial() const;
    void trackWallContacts(Id ball) { run_.trackWallContacts(ball); }

    void advanceTo(double time);
    /// Each acts on the first whole millisecond from `time` that is still to come. A key that is down is first let go.
    void press(Control control, double time, double seconds);
    void aim(Id launcher, double angle, double time);
    /// Plays on to there, and does nothing unless the ball then lies still.
    void putt(Id ball, double angle, double strength, double time);
    void finish(End how);
    /// Notes how near the balls are to a goal, and for how long there has been nothing to do.
    void look(const std::vector<BallSample>& balls, bool isIdle);
    /// From a trial that has gone ahead.
    void takeLooksOf(const Attempt& ahead) {
        busyAt_ = ahead.busyAt_;
        nearest_ = ahead.nearest_;
    }

    const Briefing& briefing() const { return *briefing_; }
    const Simulation& run() const { return run_; }
    double time() const { return run_.time(); }
    End end() const { return end_; }
    double endTime() const { return end_ == End::None ? time() : endTime_; }
    /// Up to the end, with no key left down.
    std::vector<Input> inputs() const;
    double putts() const { return run_.counter(Counter::putts); }
    int ballsLost() const { return ballsLost_; }
    /// Those of the objective that have fired, in order of id.
    const std::vector<Id>& switches() const { return switches_; }
    double nearestToGoal() const { return nearest_; }

private:
    double dateFrom(double time) const;
    void insert(const Input& input);

    const Briefing* briefing_;
    const std::stop_token* stop_;
    const EventListener* witness_ = nullptr;
    Simulation run_;
    /// In order of time.
    std::vector<Input> inputs_;
    std::array<double, controlNames.size()> lastRelease_{};
    End end_ = End::None;
    double endTime_ = 0;
    double busyAt_ = 0;
    int ballsLost_ = 0;
    std::vector<Id> switches_;
    double nearest_ = infinity;
};

}  // namespace carom::players
