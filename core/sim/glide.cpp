#include "core/sim/glide.h"

#include "core/geometry/paths.h"

namespace carom {
namespace {

/// (exp(-x) - 1 + x) / x^2, without the cancellation near 0.
double decayRemainder(double x) {
    if (x > 0.5) {
        return (portable::exp(-x) - 1 + x) / (x * x);
    }
    double sum = 1;
    for (int n = 16; n >= 3; --n) {
        sum = 1 - x * sum / n;
    }
    return sum / 2;
}

/// log(1 + x), without the cancellation near 0.
double logOfOnePlus(double x) {
    const double sum = 1 + x;
    return sum == 1 ? x : portable::log(sum) * x / (sum - 1);
}

}  // namespace

double Glide::speedAt(double time) const {
    if (drag == 0) {
        return speed + pull * time;
    }
    const double x = drag * time;
    return speed * portable::exp(-x) + pull * time * (1 - x * decayRemainder(x));
}

double Glide::distanceAt(double time) const {
    const double remainder = drag == 0 ? 0.5 : decayRemainder(drag * time);
    return time * (speed + (pull - drag * speed) * time * remainder);
}

double Glide::stopTime(double restSpeed) const {
    if (drag == 0) {
        return pull < 0 ? -speed / pull : infinity;
    }
    if (std::abs(pull) <= drag * restSpeed) {
        return speed > restSpeed ? portable::log(speed / restSpeed) / drag : 0;
    }
    return pull < 0 ? logOfOnePlus(-drag * speed / pull) / drag : infinity;
}

double Glide::timeAt(double distance, double stop) const {
    if (distance <= 0) {
        return 0;
    }
    const double withoutDrag = 2 * distance / (speed + std::sqrt(std::max(square(speed) + 2 * pull * distance, 0.0)));
    if (drag == 0) {
        return withoutDrag;
    }
    double high = std::min(withoutDrag, stop);
    while (high < stop && distanceAt(high) < distance) {
        high = std::min(2 * high, stop);
    }
    const auto remaining = [&](double time) {
        const double now = speedAt(time);
        return Taylor{distance - distanceAt(time), -now, drag * now - pull};
    };
    return fallingRoot(remaining, 0, high, 0x1p-50 * distance);
}

}  // namespace carom
