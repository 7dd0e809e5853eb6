#include "core/analysis/shot_spread.h"

#include "core/sim/scramble.h"

namespace carom {
namespace {

/// As shares of 2^64: the inverse of the golden ratio for a line, and two powers of the plastic ratio's for a square.
constexpr std::uint64_t strideOnLine = 0x9e3779b97f4a7c15U;
constexpr std::uint64_t firstStrideInSquare = 0xc13fa9a902a6328fU;
constexpr std::uint64_t secondStrideInSquare = 0x91e10da5c79e7b1dU;

/// Leaves the range many more values than there are shots.
double decimalScaleFor(const Range& range, std::int64_t shots) {
    constexpr double finest = 1e15;
    const double values = 10 * std::max(static_cast<double>(shots), 1000.0);
    double scale = 1;
    while ((range.high - range.low) * scale < values && scale < finest) {
        scale *= 10;
    }
    return scale;
}

}  // namespace

ShotSpread::ShotSpread(const SweepPlan& plan) : source_(plan.source) {
    const bool isSquare = plan.angle.low < plan.angle.high && plan.speed.low < plan.speed.high;
    const std::uint64_t shift = scrambled(plan.seed);
    angle_ = {plan.angle, shift, isSquare ? firstStrideInSquare : strideOnLine,
              decimalScaleFor(plan.angle, plan.shots)};
    speed_ = {plan.speed, scrambled(shift), isSquare ? secondStrideInSquare : strideOnLine,
              decimalScaleFor(plan.speed, plan.shots)};
}

Shot ShotSpread::operator[](std::int64_t number) const {
    return {source_, angle_.at(number), speed_.at(number)};
}

double ShotSpread::Axis::at(std::int64_t number) const {
    const double value = drawnFrom(range, shift + stride * static_cast<std::uint64_t>(number));
    return std::clamp(std::round(value * scale) / scale, range.low, range.high);
}

}  // namespace carom
