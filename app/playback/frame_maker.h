#pragma once

#include "app/document/selection.h"
#include "app/playback/trail_recorder.h"
#include "core/sim/timeline/timeline.h"

namespace carom {

/// Before the events of time 0.
inline constexpr double beforeStart = -1;

struct FrameRequest {
    Timeline timeline;
    double time = 0;
    /// What earlier requests found out still holds up to this time. A negative one starts over.
    double validUpTo = infinity;
    /// The first hit on one of these walls after `watchFrom` ends the way early.
    Selection breakpoints{};
    double watchFrom = infinity;
};

struct FrameResult {
    /// Without its number.
    Frame frame;
    /// False where the frame is only as far as the slice got. Ask again to go on.
    bool arrived = false;
    /// The hit on a breakpoint, at whose instant the frame is.
    std::optional<Impact> hit{};
};

/// Makes the frame of any time, with its trails, on one worker thread. It carries on from the last frame where it can.
class FrameMaker {
public:
    /// Works for about one frame of the screen at most.
    FrameResult work(const FrameRequest& request, const std::stop_token& stop);

private:
    void prepare(const FrameRequest& request);
    void moveTo(const Timeline& timeline, double time);
    bool advance(const FrameRequest& request, const std::stop_token& stop, std::optional<Impact>& hit);

    std::optional<Replay> replay_;
    TrailRecorder recorder_;
    /// The recorder has all up to this time. The replay is there too, unless it is still seeking.
    double recorded_ = beforeStart;
    bool seeking_ = false;
};

}  // namespace carom
