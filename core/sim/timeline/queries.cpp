#include "core/sim/timeline/queries.h"

#include <map>

namespace carom {
namespace {

constexpr std::size_t mostWaypoints = 50'000;

/// Calls visit(event) for each accepted event of (from, to], until it returns false.
template <class Event, class Visit>
void forEachEvent(const Timeline& timeline, double from, double to, const EventFilter<Event>& filter,
                  const std::stop_token& stop, Visit visit) {
    std::stop_source done;
    const std::stop_callback passOn(stop, [&] { done.request_stop(); });
    const auto handler = [&](const Event& event) {
        if (!done.stop_requested() && (!filter || filter(event)) && !visit(event)) {
            done.request_stop();
        }
    };
    Replay replay(timeline);
    if (!replay.seek(from, stop)) {
        return;
    }
    if constexpr (std::is_same_v<Event, Ruling>) {
        replay.play(to, replay.onRuling(handler), done.get_token());
    } else {
        replay.play(to, handler, done.get_token());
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
            lastEventTime_ = impact.time;
            ++impacts_;
        }
    }

    void addWaypoint(const Waypoint& waypoint) {
        const PathPoint point{waypoint.time, waypoint.position, waypoint.velocity, waypoint.jumps};
        BallPath* path = isFull() ? nullptr : pathOf(waypoint.ball);
        const auto repeats = [&](const PathPoint& last) {
            return !point.jumps && last.time == point.time && last.velocity == point.velocity;
        };
        if (path && (path->points.empty() || !repeats(path->points.back()))) {
            path->points.push_back(point);
            lastEventTime_ = waypoint.time;
            ++waypoints_;
        }
    }

    bool isFull() const { return impacts_ >= request_.mostImpacts || waypoints_ >= mostWaypoints; }

    Paths finish(double reached) {
        Paths result{{}, isFull() ? lastEventTime_ : reached};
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
    std::size_t waypoints_ = 0;
    double lastEventTime_ = 0;
};

}  // namespace

template <class Event>
EventList<Event> eventsBetween(const Timeline& timeline, double from, double to, const EventFilter<Event>& filter,
                               std::size_t most, const std::stop_token& stop) {
    EventList<Event> list;
    forEachEvent<Event>(timeline, from, to, filter, stop, [&](const Event& event) {
        list.truncated = list.events.size() == most;
        if (!list.truncated) {
            list.events.push_back(event);
        }
        return !list.truncated;
    });
    return list;
}

template <class Event>
std::optional<Event> nextEvent(const Timeline& timeline, double time, const std::optional<Event>& current,
                               double latest, const EventFilter<Event>& filter, const std::stop_token& stop) {
    std::optional<Event> next;
    bool passedCurrent = false;
    forEachEvent<Event>(timeline, justBefore(time), latest, {}, stop, [&](const Event& event) {
        if ((event.time > time || passedCurrent) && (!filter || filter(event)) && event != current) {
            next = event;
        }
        passedCurrent = passedCurrent || event == current;
        return !next;
    });
    return next;
}

template <class Event>
std::optional<Event> previousEvent(const Timeline& timeline, double time, const std::optional<Event>& current,
                                   const EventFilter<Event>& filter, const std::stop_token& stop) {
    std::optional<Event> previous;
    const auto keepUntilCurrent = [&](const Event& event) {
        if (event != current && (!filter || filter(event))) {
            previous = event;
        }
        return event != current;
    };
    // Time runs only forwards, so look in ever longer stretches of the past.
    double to = current && current->time == time ? time : justBefore(time);
    for (double span = 1e-3; !previous && to >= 0 && !stop.stop_requested(); span *= 4) {
        forEachEvent<Event>(timeline, to - span, to, {}, stop, keepUntilCurrent);
        to -= span;
    }
    return previous;
}

template EventList<Impact> eventsBetween(const Timeline&, double, double, const EventFilter<Impact>&, std::size_t,
                                         const std::stop_token&);
template std::optional<Impact> nextEvent(const Timeline&, double, const std::optional<Impact>&, double,
                                         const EventFilter<Impact>&, const std::stop_token&);
template std::optional<Impact> previousEvent(const Timeline&, double, const std::optional<Impact>&,
                                             const EventFilter<Impact>&, const std::stop_token&);

template EventList<Ruling> eventsBetween(const Timeline&, double, double, const EventFilter<Ruling>&, std::size_t,
                                         const std::stop_token&);
template std::optional<Ruling> nextEvent(const Timeline&, double, const std::optional<Ruling>&, double,
                                         const EventFilter<Ruling>&, const std::stop_token&);
template std::optional<Ruling> previousEvent(const Timeline&, double, const std::optional<Ruling>&,
                                             const EventFilter<Ruling>&, const std::stop_token&);

Paths tracePaths(const Timeline& timeline, const PathRequest& request, const std::stop_token& stop) {
    Replay replay(timeline);
    PathTracer tracer(request);
    if (!replay.seek(request.from, stop)) {
        return {};
    }
    std::stop_source done;
    const std::stop_callback passOn(stop, [&] { done.request_stop(); });
    const auto stopIfFull = [&] {
        if (tracer.isFull()) {
            done.request_stop();
        }
    };
    const EventListener listener{[&](const Impact& impact) {
                                     tracer.addImpact(impact);
                                     stopIfFull();
                                 },
                                 [&](const Waypoint& waypoint) {
                                     tracer.addWaypoint(waypoint);
                                     stopIfFull();
                                 }};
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
