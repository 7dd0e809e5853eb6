#pragma once

#include "core/geometry/box.h"

namespace carom {

/// A stretch of a path as a thick ray, by the path's parameter.
class Chord {
public:
    Chord(Vec2 from, Vec2 to, double low, double high, double width)
        : from_(from), width_(width), low_(low), high_(high), pace_{pace(to.x - from.x), pace(to.y - from.y)} {}

    bool meets(const Box& box, double before) const {
        const double x0 = (box.low.x - width_ - from_.x) * pace_.x;
        const double x1 = (box.high.x + width_ - from_.x) * pace_.x;
        const double y0 = (box.low.y - width_ - from_.y) * pace_.y;
        const double y1 = (box.high.y + width_ - from_.y) * pace_.y;
        const double enter = std::max(std::max(std::min(x0, x1), std::min(y0, y1)), 0.0);
        const double leave = std::min(std::min(std::max(x0, x1), std::max(y0, y1)), std::min(high_, before) - low_);
        return enter <= leave;
    }

private:
    /// Finite even without travel, so that 0 * pace is no NaN.
    double pace(double travel) const { return std::abs(travel) > 1e-100 ? (high_ - low_) / travel : 1e200; }

    Vec2 from_;
    double width_;
    double low_;
    double high_;
    Vec2 pace_;
};

}  // namespace carom
