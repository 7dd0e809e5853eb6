#include "app/playback/trail_recorder.h"

#include <span>

namespace carom {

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
    for (const BallSample& ball : std::span(balls).first(std::min(balls.size(), mostTrails))) {
        auto old = trails_.extract(ball.id);
        std::deque<Point>& trail = old ? kept.insert(std::move(old)).position->second : kept[ball.id];
        extend(trail, {time, ball.position});
        while (trail.front().time < time - trailSeconds) {
            trail.pop_front();
        }
    }
    trails_ = std::move(kept);
    while (!impacts_.empty() && impacts_.front().time < time - ghostSeconds) {
        impacts_.pop_front();
    }
}

void TrailRecorder::forget(Id ball) {
    trails_.erase(ball);
}

std::vector<Trail> TrailRecorder::trails() const {
    std::vector<Trail> result;
    result.reserve(trails_.size());
    for (const auto& [ball, points] : trails_) {
        Trail trail{ball, {}};
        trail.points.reserve(points.size());
        for (const Point& point : points) {
            trail.points.push_back(point.position);
        }
        result.push_back(std::move(trail));
    }
    return result;
}

void TrailRecorder::extend(std::deque<Point>& trail, Point point) {
    if (!trail.empty() && trail.back().time == point.time && trail.back().position == point.position) {
        return;
    }
    trail.push_back(point);
    if (trail.size() > mostTrailPoints) {
        trail.pop_front();
    }
}

}  // namespace carom
