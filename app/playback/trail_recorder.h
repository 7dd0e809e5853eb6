#pragma once

#include <deque>
#include <map>

#include "app/playback/frame.h"

namespace carom {

class Timeline;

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
    /// Adds a point to each ball's trail, and forgets old points and balls that are gone. `balls` is in order of id.
    void addSamples(double time, const std::vector<BallSample>& balls);
    void dropAfter(double time);

    /// Gives a frame, which has its time and its balls, the trails and ghosts that lead up to it.
    void complete(Frame& frame, const Timeline& timeline) const;

private:
    struct Point {
        double time = 0;
        Vec2 position;
    };

    static void extend(std::deque<Point>& trail, Point point);
    static std::map<Id, Point> placements(const Timeline& timeline, double from, double to);

    std::map<Id, std::deque<Point>> trails_;
    std::deque<Impact> impacts_;
};

}  // namespace carom
