#pragma once

#include "core/analysis/shot_sweep.h"

namespace carom {

/// The shots of a plan, by number. The seed shifts a pattern in which any first few cover the ranges evenly, so each
/// share is unbiased and a sweep that is stopped early is still a fair sample.
class ShotSpread {
public:
    explicit ShotSpread(const SweepPlan& plan);

    Shot operator[](std::int64_t number) const;

private:
    struct Axis {
        Range range;
        std::uint64_t shift = 0;
        std::uint64_t stride = 0;
        /// Values are rounded to one part in this, a power of ten, so that a shot can be read and typed exactly.
        double scale = 1;

        double at(std::int64_t number) const;
    };

    Id source_;
    Axis angle_;
    Axis speed_;
};

}  // namespace carom
