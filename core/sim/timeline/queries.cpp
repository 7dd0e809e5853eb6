#include "core/sim/timeline/queries.h"

#include <map>

namespace carom {
namespace {

/// Calls visit(impact) for each accepted impact of (from, to], until it returns false.
template <class Visit>
void forEachImpact(const Timeline& timeline, double from, double to, const ImpactFilter& filter,
                   const std::stop_token& stop, Visit visit) {
    std::stop_source done;
    const std::stop_callback passOn(stop, [&] { done.request_stop(); });
    const EventListener listener = [&](const Impact& impact) {
        if (!done.stop_requested() && (!filter || filter(impact)) && !visit(impact)) {
            done.request_stop();
        }
    };
    Replay replay(timeline);
    if (replay.seek(from, stop)) {
        replay.play(to, listener, done.get_token());
    }
}

double justBefore(double time) {
    return std::nextafter(time, -infinity);
}

class PathTracer {
public:
    explicit PathTracer(const PathRequest& request) : request_(request) {}

    void addSamples(const Simulation& simulation) {
        const auto add = [&](const BallSample& ball) {
            if (BallPath* path = pathOf(ball.id)) {
                path->radius = ball.radius;
                path->mass = ball.mass;
                path->points.push_back({simulation.time(), ball.position, ball.velocity});
            }
        };
        if (request_.balls.empty()) {
            std::ranges::for_each(simulation.balls(), add);
        }
        for (const Id id : request_.balls) {
            if (const std::optional<BallSample> ball = simulation.ball(id)) {
                add(*ball);
            }
        }
    }

    void addImpact(const Impact& impact) {
        if (BallPath* path = isFull() ? nullptr : pathOf(impact.ball)) {
            path->points.push_back({impact.time, impact.position, impact.velocityIn});
            path->points.push_back({impact.time, impact.position, impact.velocityOut});
            path->impacts.push_back(impact);
            lastImpactTime_ = impact.time;
            ++impacts_;
        }
    }

    bool isFull() const { return impacts_ >= request_.mostImpacts; }

    Paths finish(double reached) {
        Paths result{{}, isFull() ? lastImpactTime_ : reached};
        for (auto& [id, path] : paths_) {
            result.balls.push_back(std::move(path));
        }
        return result;
    }

private:
    BallPath* pathOf(Id id) {
        if (const auto found = paths_.find(id); found != paths_.end()) {
            return &found->second;
        }
        const bool isWanted = request_.balls.empty() ? paths_.size() < request_.mostBalls
                                                     : std::ranges::find(request_.balls, id) != request_.balls.end();
        return isWanted ? &paths_.emplace(id, BallPath{.ball = id}).first->second : nullptr;
    }

    const PathRequest& request_;
    std::map<Id, BallPath> paths_;
    std::size_t impacts_ = 0;
    double lastImpactTime_ = 0;
};

}  // namespace

ImpactList impactsBetween(const Timeline& timeline, double from, double to, const ImpactFilter& filter,
                          std::size_t most, const std::stop_token& stop) {
    ImpactList list;
    forEachImpact(timeline, from, to, filter, stop, [&](const Impact& impact) {
        list.truncated = list.impacts.size() == most;
        if (!list.truncated) {
            list.impacts.push_back(impact);
        }
        return !list.truncated;
    });
    return list;
}

std::optional<Impact> nextImpact(const Timeline& timeline, double time, const std::optional<Impact>& current,
                                 double latest, const ImpactFilter& filter, const std::stop_token& stop) {
    std::optional<Impact> next;
    bool passedCurrent = false;
    forEachImpact(timeline, justBefore(time), latest, {}, stop, [&](const Impact& impact) {
        if ((impact.time > time || passedCurrent) && (!filter || filter(impact)) && impact != current) {
            next = impact;
        }
        passedCurrent = passedCurrent || impact == current;
        return !next;
    });
    return next;
}

std::optional<Impact> previousImpact(const Timeline& timeline, double time, const std::optional<Impact>& current,
                                     const ImpactFilter& filter, const std::stop_token& stop) {
    std::optional<Impact> previous;
    const auto keepUntilCurrent = [&](const Impact& impact) {
        if (impact != current && (!filter || filter(impact))) {
            previous = impact;
        }
        return impact != current;
    };
    // Time runs only forwards, so look in ever longer stretches of the past.
    double to = current && current->time == time ? time : justBefore(time);
    for (double span = 1e-3; !previous && to >= 0 && !stop.stop_requested(); span *= 4) {
        forEachImpact(timeline, to - span, to, {}, stop, keepUntilCurrent);
        to -= span;
    }
    return previous;
}

Paths tracePaths(const Timeline& timeline, const PathRequest& request, const std::stop_token& stop) {
    Replay replay(timeline);
    PathTracer tracer(request);
    if (!replay.seek(request.from, stop)) {
        return {};
    }
    std::stop_source done;
    const std::stop_callback passOn(stop, [&] { done.request_stop(); });
    const EventListener listener = [&](const Impact& impact) {
        tracer.addImpact(impact);
        if (tracer.isFull()) {
            done.request_stop();
        }
    };
    const double start = std::max(request.from, 0.0);
    const std::uint64_t firstEvent = replay.simulation().eventCount();
    tracer.addSamples(replay.simulation());
    for (std::int64_t sample = 1; replay.simulation().time() < request.to; ++sample) {
        const double time = std::min(start + static_cast<double>(sample) * request.step, request.to);
        const std::uint64_t spent = replay.simulation().eventCount() - firstEvent;
        if (spent > request.mostEvents || !replay.play(time, listener, done.get_token(), request.mostEvents - spent) ||
            tracer.isFull()) {
            break;
        }
        tracer.addSamples(replay.simulation());
    }
    return tracer.finish(replay.simulation().time());
}

}  // namespace carom
