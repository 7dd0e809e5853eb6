#pragma once

#include <deque>
#include <map>

#include "app/document/selection.h"
#include "app/playback/frame.h"
#include "core/sim/timeline/timeline.h"

namespace carom {

/// Remembers the last moments of a run, in bounded memory, for a frame's trails and ghosts.
class TrailRecorder {
public:
    static constexpr double trailSeconds = 1.5;
    static constexpr double ghostSeconds = 0.5;
    /// More than this would hide the level and slow the painting.
    static constexpr std::size_t mostTrails = 200;
    static constexpr std::size_t mostTrailPoints = 600;
    static constexpr std::size_t mostGhosts = 256;

    void addImpact(const Impact& impact);
    void addWaypoint(const Waypoint& waypoint);
    /// Adds a point to each ball's trail, and forgets old points and balls that are gone. `balls` is in order of id.
    void addSamples(double time, const std::vector<BallSample>& balls);
    void dropAfter(double time);

    /// Gives a frame, which has its time and its balls, the trails and ghosts that lead up to it.
    void complete(Frame& frame, const Timeline& timeline) const;

private:
    struct Point {
        double time = 0;
        Vec2 position;
        bool jumps = false;
    };

    static void extend(std::deque<Point>& trail, Point point);
    static std::map<Id, Point> placements(const Timeline& timeline, double from, double to);
    static double lastRenumbering(const Timeline& timeline, double from, double to);

    std::map<Id, std::deque<Point>> trails_;
    std::deque<Impact> impacts_;
};

/// Before the events of time 0.
inline constexpr double beforeStart = -1;

struct FrameRequest {
    Timeline timeline;
    double time = 0;
    /// What earlier requests found out still holds up to this time. A negative one starts over.
    double validUpTo = infinity;
    /// The first hit on one of these walls, or ruling of one of these rules, after `watchFrom` ends the way early.
    Selection breakpoints{};
    double watchFrom = infinity;
};

struct FrameResult {
    /// Without its number.
    Frame frame;
    /// False where the frame is only as far as the slice got. Ask again to go on.
    bool arrived = false;
    /// What has met a breakpoint. The frame is at its instant.
    std::optional<Moment> hit{};
};

/// Makes the frame of any time, with its trails, on one worker thread. It carries on from the last frame where it can.
class FrameMaker {
public:
    /// Works for about one frame of the screen at most.
    FrameResult work(const FrameRequest& request, const std::stop_token& stop);

private:
    void prepare(const FrameRequest& request);
    void moveTo(const Timeline& timeline, double time);
    bool advance(const FrameRequest& request, const std::stop_token& stop, std::optional<Moment>& hit);

    std::optional<Replay> replay_;
    TrailRecorder recorder_;
    /// The recorder has all up to this time. The replay is there too, unless it is still seeking.
    double recorded_ = beforeStart;
    bool seeking_ = false;
};

}  // namespace carom
