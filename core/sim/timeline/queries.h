#pragma once

#include "core/sim/timeline/timeline.h"

/// Questions about a range of a Timeline. Nothing is stored for them: each replays its range, so it belongs on a worker
/// thread. A range (from, to] leaves out the events at `from`, so pass a negative `from` to include time 0.
/// When one is stopped, its result is incomplete and should be dropped.
namespace carom {

/// Null accepts every event. Here and below, an Event is an Impact or a Ruling.
template <class Event>
using EventFilter = std::function<bool(const Event&)>;

template <class Event>
struct EventList {
    std::vector<Event> events;
    /// The range has more than were asked for.
    bool truncated = false;
};

/// The first `most` events of the range, in order.
template <class Event>
EventList<Event> eventsBetween(const Timeline& timeline, double from, double to, const EventFilter<Event>& filter,
                               std::size_t most, const std::stop_token& stop = {});

/// The first event after `time`, up to `latest`. With `current`, an event at `time`, it may be a later one of that
/// same instant, so that stepping visits each.
template <class Event>
std::optional<Event> nextEvent(const Timeline& timeline, double time, const std::optional<Event>& current,
                               double latest, const EventFilter<Event>& filter, const std::stop_token& stop = {});

/// The last event before `time`, or before `current` in that same instant.
template <class Event>
std::optional<Event> previousEvent(const Timeline& timeline, double time, const std::optional<Event>& current,
                                   const EventFilter<Event>& filter, const std::stop_token& stop = {});

struct PathPoint {
    double time = 0;
    Vec2 position;
    Vec2 velocity;
    /// No line leads here: the ball was put here, or has come back into play.
    bool jumps = false;

    friend bool operator==(const PathPoint&, const PathPoint&) = default;
};

struct BallPath {
    Id ball = 0;
    double radius = 0;
    double mass = 1;
    /// In order of time. An impact, a putt or a rule's action gives two points: before it, and after.
    std::vector<PathPoint> points{};
    std::vector<Impact> impacts{};
};

struct PathRequest {
    /// The first samples are at this time, or at 0 for a negative one.
    double from = 0;
    double to = 0;
    /// The time between two samples.
    double step = 1.0 / 60;
    /// Empty asks for the first `mostBalls` that are in play at some time of the range.
    std::vector<Id> balls{};
    std::size_t mostBalls = 100;
    /// The paths end early once they hold this many impacts together, or a flood of waypoints.
    std::size_t mostImpacts = 20'000;
    /// ... or once the simulation has taken this many events, counting those of all other balls.
    std::uint64_t mostEvents = Simulation::unlimited;
};

struct Paths {
    /// In order of id.
    std::vector<BallPath> balls;
    /// Where they end: the request's `to`, unless a limit cut them short.
    double end = 0;
};

/// Where balls go: the very points that playing passes through.
Paths tracePaths(const Timeline& timeline, const PathRequest& request, const std::stop_token& stop = {});

}  // namespace carom
