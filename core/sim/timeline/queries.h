#pragma once

#include "core/sim/timeline/timeline.h"

/// Questions about a range of a Timeline. Nothing is stored for them: each replays its range, so it belongs on a worker
/// thread. A range (from, to] leaves out the impacts at `from`, so pass a negative `from` to include time 0.
/// When one is stopped, its result is incomplete and should be dropped.
namespace carom {

/// Null accepts every impact.
using ImpactFilter = std::function<bool(const Impact&)>;

struct ImpactList {
    std::vector<Impact> impacts;
    /// The range has more than were asked for.
    bool truncated = false;
};

/// The first `most` impacts of the range, in order.
ImpactList impactsBetween(const Timeline& timeline, double from, double to, const ImpactFilter& filter,
                          std::size_t most, const std::stop_token& stop = {});

/// The first impact after `time`, up to `latest`. With `current`, an impact at `time`, it may be a later one of that
/// same instant, so that stepping visits each.
std::optional<Impact> nextImpact(const Timeline& timeline, double time, const std::optional<Impact>& current,
                                 double latest, const ImpactFilter& filter, const std::stop_token& stop = {});

/// The last impact before `time`, or before `current` in that same instant.
std::optional<Impact> previousImpact(const Timeline& timeline, double time, const std::optional<Impact>& current,
                                     const ImpactFilter& filter, const std::stop_token& stop = {});

struct PathPoint {
    double time = 0;
    Vec2 position;
    Vec2 velocity;

    friend bool operator==(const PathPoint&, const PathPoint&) = default;
};

struct BallPath {
    Id ball = 0;
    double radius = 0;
    double mass = 1;
    /// In order of time. An impact gives two points: with the velocity before it, and after.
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
    /// The paths end early once they hold this many impacts together.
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
