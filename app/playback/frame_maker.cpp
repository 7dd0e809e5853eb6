#include "app/playback/frame_maker.h"

#include <chrono>
#include <span>

#include "app/playback/frame.h"
#include "core/scene/edit.h"
#include "core/sim/timeline/timeline.h"

namespace carom {
namespace {

/// Longer than a trail, so that one is still whole after going back a little, as to a breakpoint.
constexpr double keptSeconds = TrailRecorder::trailSeconds + 0.25;

std::span<const BallSample> trailedBalls(const std::vector<BallSample>& balls) {
    return std::span(balls).first(std::min(balls.size(), TrailRecorder::mostTrails));
}

}  // namespace

void TrailRecorder::addImpact(const Impact& impact) {
    if (const auto trail = trails_.find(impact.ball); trail != trails_.end()) {
        extend(trail->second, {impact.time, impact.position});
    }
    impacts_.push_back(impact);
    if (impacts_.size() > mostGhosts) {
        impacts_.pop_front();
    }
}

void TrailRecorder::addWaypoint(const Waypoint& waypoint) {
    if (trails_.contains(waypoint.ball) || (waypoint.jumps && trails_.size() < mostTrails)) {
        extend(trails_[waypoint.ball], {waypoint.time, waypoint.position, waypoint.jumps});
    }
}

void TrailRecorder::addSamples(double time, const std::vector<BallSample>& balls) {
    std::map<Id, std::deque<Point>> kept;
    for (const BallSample& ball : trailedBalls(balls)) {
        auto old = trails_.extract(ball.id);
        std::deque<Point>& trail = old ? kept.insert(std::move(old)).position->second : kept[ball.id];
        extend(trail, {time, ball.position});
        while (trail.front().time < time - keptSeconds) {
            trail.pop_front();
        }
    }
    trails_ = std::move(kept);
}

void TrailRecorder::dropAfter(double time) {
    const auto isLater = [time](const auto& event) { return event.time > time; };
    for (auto& [ball, trail] : trails_) {
        std::erase_if(trail, isLater);
    }
    std::erase_if(impacts_, isLater);
}

void TrailRecorder::complete(Frame& frame, const Timeline& timeline) const {
    const double from = frame.time - trailSeconds;
    const std::map<Id, Point> placed = placements(timeline, from, frame.time);
    const double renumbered = lastRenumbering(timeline, from, frame.time);
    for (const BallSample& ball : trailedBalls(frame.balls)) {
        frame.trails.push_back({ball.id, {}});
        const auto add = [&](Vec2 point, bool jumps = false) {
            if (jumps && frame.trails.back().points.size() > 1) {
                frame.trails.push_back({ball.id, {}});
            }
            std::vector<Vec2>& points = frame.trails.back().points;
            if (jumps) {
                points.clear();
            }
            if (points.empty() || points.back() != point) {
                points.push_back(point);
            }
        };
        double after = ball.origin.launcher != 0 ? renumbered : from;
        // A ball that was put elsewhere did not fly there.
        if (const auto placement = placed.find(ball.id); placement != placed.end()) {
            after = placement->second.time;
            add(placement->second.position);
        }
        if (const auto trail = trails_.find(ball.id); trail != trails_.end()) {
            for (const Point& point : trail->second) {
                if (point.time > after) {
                    add(point.position, point.jumps);
                }
            }
        }
        add(ball.position);
    }
    std::ranges::copy_if(impacts_, std::back_inserter(frame.recentImpacts),
                         [&](const Impact& impact) { return impact.time >= frame.time - ghostSeconds; });
}

void TrailRecorder::extend(std::deque<Point>& trail, Point point) {
    trail.push_back(point);
    // One place is left for where the ball is now.
    if (trail.size() >= mostTrailPoints) {
        trail.pop_front();
    }
}

/// When and where the edits of (from, to] last put each ball.
std::map<Id, TrailRecorder::Point> TrailRecorder::placements(const Timeline& timeline, double from, double to) {
    std::map<Id, Point> placed;
    for (const double time : timeline.editTimes()) {
        if (time <= from || time > to) {
            continue;
        }
        const Scene& before = timeline.sceneAt(std::nextafter(time, 0.0));
        const Scene& after = timeline.sceneAt(time);
        if (before.balls == after.balls) {
            continue;
        }
        for (const auto& change : Edit::between(before, after).balls) {
            if (change.after && (!change.before || change.before->position != change.after->position ||
                                 change.before->velocity != change.after->velocity)) {
                placed[change.id()] = {time, change.after->position};
            }
        }
    }
    return placed;
}

/// A new object takes the id of the first launched ball, and each of those that of the next. `from` without one.
double TrailRecorder::lastRenumbering(const Timeline& timeline, double from, double to) {
    double last = from;
    for (const double time : timeline.editTimes()) {
        if (time > from && time <= to &&
            timeline.sceneAt(std::nextafter(time, 0.0)).nextId() != timeline.sceneAt(time).nextId()) {
            last = time;
        }
    }
    return last;
}

namespace {

constexpr std::chrono::milliseconds sliceLength{15};
/// Few enough that the slice's end is noticed in time.
constexpr std::uint64_t eventsBetweenClockChecks = 256;
/// Keeps trails curved at any frame rate, and the same however their time was reached.
constexpr FrameGrid trailGrid{60};

}  // namespace

FrameResult FrameMaker::work(const FrameRequest& request, const std::stop_token& stop) {
    prepare(request);
    const auto sliceEnd = std::chrono::steady_clock::now() + sliceLength;
    FrameResult result;
    do {
        result.arrived = advance(request, stop, result.hit);
    } while (!result.arrived && !result.hit && !stop.stop_requested() && std::chrono::steady_clock::now() < sliceEnd);

    if (result.hit) {
        recorder_.dropAfter(timeOfMoment(*result.hit));
        moveTo(request.timeline, timeOfMoment(*result.hit));
        result.arrived = replay_->seek(recorded_, stop);
    }
    result.frame.started = true;
    result.frame.time = replay_->simulation().time();
    result.frame.balls = replay_->simulation().balls();
    result.frame.game = replay_->simulation().game();
    if (!seeking_ || result.arrived) {
        recorder_.complete(result.frame, request.timeline);
    }
    return result;
}

void FrameMaker::prepare(const FrameRequest& request) {
    const double valid = std::min({recorded_, request.validUpTo, request.time, request.watchFrom});
    // One sample earlier than the trail needs, as a ball's impacts are recorded from its first sample on.
    const double trailStart = trailGrid.timeBefore(request.time - TrailRecorder::trailSeconds - trailGrid.timeOf(1));
    const double needed = std::min(trailStart, request.watchFrom);
    if (!replay_ || valid < 0 || valid < needed) {
        recorder_ = {};
        moveTo(request.timeline, needed < 0 ? beforeStart : needed);
    } else if (valid < recorded_ || replay_->timeline() != request.timeline) {
        recorder_.dropAfter(valid);
        moveTo(request.timeline, valid);
    }
}

void FrameMaker::moveTo(const Timeline& timeline, double time) {
    // A stopped seek only picks the best checkpoint, and leaves the way from there to the slices.
    std::stop_source atOnce;
    atOnce.request_stop();
    replay_.emplace(timeline);
    replay_->seek(time, atOnce.get_token());
    recorded_ = time;
    seeking_ = time >= 0;
}

/// Does a little of the work, and returns whether that was the last.
bool FrameMaker::advance(const FrameRequest& request, const std::stop_token& stop, std::optional<Moment>& hit) {
    if (seeking_) {
        seeking_ = !replay_->play(recorded_, {}, stop, eventsBetweenClockChecks);
        return !seeking_ && recorded_ == request.time;
    }
    if (recorded_ < 0) {
        recorder_.addSamples(0, replay_->simulation().balls());
    }
    const auto watch = [&](const auto& event, Id object) {
        // A slice can end between two events of one instant.
        const bool isWatched = event.time > request.watchFrom || recorded_ == request.watchFrom;
        if (!hit && isWatched && request.breakpoints.contains(object)) {
            hit = event;
        }
    };
    const auto isShown = [&](double time) { return !hit || timeOfMoment(*hit) == time; };
    const auto onImpact = [&](const Impact& impact) {
        watch(impact, impact.other);
        if (isShown(impact.time)) {
            recorder_.addImpact(impact);
        }
    };
    const auto onWaypoint = [&](const Waypoint& waypoint) {
        if (isShown(waypoint.time)) {
            recorder_.addWaypoint(waypoint);
        }
    };
    const EventListener observer{onImpact, onWaypoint,
                                 replay_->onRuling([&](const Ruling& ruling) { watch(ruling, ruling.rule); })};
    const double sampleTime = trailGrid.timeAfter(std::max(recorded_, 0.0));
    const bool arrived = replay_->play(std::min(sampleTime, request.time), observer, stop, eventsBetweenClockChecks);
    recorded_ = replay_->simulation().time();
    if (recorded_ == sampleTime && isShown(sampleTime)) {
        recorder_.addSamples(sampleTime, replay_->simulation().balls());
    }
    return arrived && recorded_ == request.time;
}

}  // namespace carom
