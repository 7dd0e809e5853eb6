#pragma once

#include <cmath>
#include <cstdint>

namespace carom {

/// The instants n / rate.
struct FrameGrid {
    double rate = 60;

    double timeOf(std::int64_t frame) const { return static_cast<double>(frame) / rate; }
    std::int64_t nearest(double time) const { return std::llround(time * rate); }

    /// The last frame at or before a time, which time * rate may miss by a rounding.
    std::int64_t frameAt(double time) const {
        const std::int64_t frame = nearest(time);
        return timeOf(frame) <= time ? frame : frame - 1;
    }

    double timeAfter(double time) const { return timeOf(frameAt(time) + 1); }
    double timeBefore(double time) const {
        const std::int64_t frame = frameAt(time);
        return timeOf(timeOf(frame) < time ? frame : frame - 1);
    }
};

}  // namespace carom
