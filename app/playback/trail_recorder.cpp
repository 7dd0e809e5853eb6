#include "app/playback/trail_recorder.h"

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
    for (const BallSample& ball : trailedBalls(frame.balls)) {
        std::vector<Vec2>& points = frame.trails.emplace_back(Trail{ball.id, {}}).points;
        const auto add = [&](Vec2 point) {
            if (points.empty() || points.back() != point) {
                points.push_back(point);
            }
        };
        double after = from;
        // A ball that was put elsewhere did not fly there.
        if (const auto placement = placed.find(ball.id); placement != placed.end()) {
            after = placement->second.time;
            add(placement->second.position);
        }
        if (const auto trail = trails_.find(ball.id); trail != trails_.end()) {
            for (const Point& point : trail->second) {
                if (point.time > after) {
                    add(point.position);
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

}  // namespace carom
