#include "core/players/attempt.h"

#include "core/geometry/portable_math.h"
#include "core/stage/input_date.h"

namespace carom::players {
namespace {

constexpr double datesASecond = 1000;
constexpr std::uint64_t eventsBetweenLooks = 2000;
constexpr std::uint64_t mostEventsOfGame = 2'000'000;

/// To five digits of the hardest putt, which is short to read in a file, and never harder than before.
Vec2 shortened(Vec2 velocity, double hardest) {
    double scale = 1;
    while (hardest * scale < 1e4) {
        scale *= 10;
    }
    // Adding zero turns a minus zero, which the file would not keep, into a plain one.
    return {std::trunc(velocity.x * scale) / scale + 0.0, std::trunc(velocity.y * scale) / scale + 0.0};
}

}  // namespace

Attempt::Attempt(const Briefing& briefing, const std::stop_token& stop)
    : briefing_(&briefing), stop_(&stop), run_(briefing.start) {}

Attempt Attempt::trial() const {
    Attempt copy = *this;
    copy.witness_ = nullptr;
    return copy;
}

void Attempt::advanceTo(double time) {
    const Objective& objective = briefing_->objective;
    EventListener listener = witness_ ? *witness_ : EventListener();
    listener.subscribe([this](const ZoneEntry& entry) {
        ballsLost_ += entry.kind == Zone::Kind::Drain ? 1 : 0;
        if (witness_ && end_ == End::None) {
            witness_->tell(entry);
        }
        if (entry.kind == Zone::Kind::Goal && briefing_->objective.isAnyGoal && end_ == End::None) {
            end_ = End::Won;
            endTime_ = entry.time;
        }
    });
    if (!objective.switches.empty()) {
        listener.subscribe([this](const Firing& firing) {
            const auto place = std::ranges::lower_bound(switches_, firing.rule);
            if (std::ranges::binary_search(briefing_->objective.switches, firing.rule) &&
                (place == switches_.end() || *place != firing.rule)) {
                switches_.insert(place, firing.rule);
            }
            if (witness_) {
                witness_->tell(firing);
            }
        });
    }
    for (bool hasArrived = false; !hasArrived && end_ == End::None;) {
        hasArrived = run_.advanceTo(std::min(time, longestGameSeconds), listener, eventsBetweenLooks);
        if (const Outcome outcome = run_.outcome(); outcome != Outcome::Playing && end_ == End::None) {
            end_ = outcome == Outcome::Won ? End::Won : outcome == Outcome::Lost ? End::Lost : End::Unfinished;
            endTime_ = run_.game().endTime;
        } else if (run_.time() >= longestGameSeconds || run_.eventCount() > mostEventsOfGame ||
                   stop_->stop_requested()) {
            finish(End::Unfinished);
        }
    }
}

double Attempt::dateFrom(double time) const {
    return stage::inputDate(std::max(time, run_.time()), run_.time(), datesASecond);
}

void Attempt::insert(const Input& input) {
    inputs_.insert(std::ranges::upper_bound(inputs_, input.time, {}, &Input::time), input);
    run_.setComingInputs({std::ranges::upper_bound(inputs_, time(), {}, &Input::time), inputs_.end()});
}

void Attempt::press(Control control, double time, double seconds) {
    double& release = lastRelease_.at(static_cast<std::size_t>(control));
    const double down = dateFrom(std::max(time, release + 1 / datesASecond));
    release = dateFrom(down + std::max(seconds, 1 / datesASecond));
    insert({.time = down, .control = control, .down = true});
    insert({.time = release, .control = control, .down = false});
}

void Attempt::aim(Id launcher, double angle, double time) {
    const Range& range = briefing_->level.launchers.find(launcher)->angle;
    const double rounded = std::clamp(std::round(100 * angle) / 100, range.low, range.high) + 0.0;
    insert({.time = dateFrom(time), .launcher = launcher, .angle = rounded});
}

void Attempt::putt(Id ball, double angle, double strength, double time) {
    const double date = dateFrom(time);
    advanceTo(std::nextafter(date, 0));
    if (const std::optional<BallSample> sample = run_.ball(ball);
        sample && sample->liesStill() && !sample->held && end_ == End::None) {
        const double hardest = briefing_->hardestPuttOf(*sample);
        const Vec2 velocity = (std::clamp(strength, 0.01, 1.0) * hardest) * portable::direction(angle);
        insert(sample->putt(date, shortened(velocity, hardest)));
    }
}

void Attempt::finish(End how) {
    if (end_ == End::None) {
        end_ = how;
        endTime_ = time();
    }
}

void Attempt::look(const std::vector<BallSample>& balls, bool isIdle) {
    for (const BallSample& ball : balls) {
        nearest_ = std::min(nearest_, briefing_->objective.distanceFrom(ball.position));
    }
    busyAt_ = isIdle ? busyAt_ : time();
    if (time() - busyAt_ > std::max(leastIdleSeconds, briefing_->period + 1)) {
        // Without a rule that says so, a game is lost with its last ball.
        finish(balls.empty() ? End::Lost : End::Stuck);
    }
}

std::vector<Input> Attempt::inputs() const {
    std::vector<Input> played;
    std::array<bool, controlNames.size()> isDown{};
    for (const Input& input : inputs_) {
        bool& down = isDown.at(static_cast<std::size_t>(input.control));
        if (input.time <= endTime() || (input.isKey() && down)) {
            down = input.isKey() ? input.down : down;
            played.push_back(input);
        }
    }
    return played;
}

}  // namespace carom::players
