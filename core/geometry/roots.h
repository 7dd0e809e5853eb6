#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <optional>

namespace carom {

/// A function's value with its first two derivatives.
struct Taylor {
    double value = 0;
    double slope = 0;
    double bend = 0;

    Taylor times(double factor) const { return {factor * value, factor * slope, factor * bend}; }
};

/// A few numbers in rising order.
class Roots {
public:
    void add(double x) { values_[count_++] = x; }
    const double* begin() const { return values_.data(); }
    const double* end() const { return values_.data() + count_; }

private:
    std::array<double, 4> values_{};
    std::size_t count_ = 0;
};

/// The root of a function that falls from above zero at `low` to at most zero at `high`. Each step solves the local
/// parabola, and gives way to bisection when it leaves the bracket. A value within `noise` counts as zero.
template <class Function>
double fallingRoot(Function function, double low, double high, double noise = 0, std::optional<double> guess = {}) {
    constexpr int mostSteps = 100;
    constexpr double lastBits = 0x1p-50;
    double x = guess.value_or(low);
    for (int step = 0; step < mostSteps; ++step) {
        const Taylor f = function(x);
        if (std::abs(f.value) <= noise) {
            return x;
        }
        (f.value > 0 ? low : high) = x;
        const double discriminant = std::max(f.slope * f.slope - 2 * f.value * f.bend, 0.0);
        double next = x + 2 * f.value / (std::sqrt(discriminant) - f.slope);
        if (std::abs(next - x) <= lastBits * x) {
            return x;
        }
        if (!(next > low && next < high)) {
            next = low + (high - low) / 2;
            if (high - low <= lastBits * high) {
                return high;
            }
        }
        x = next;
    }
    return x;
}

/// Where c0 + c1 x + c2 x^2 changes sign, strictly between 0 and `limit`.
inline Roots quadraticRoots(double c0, double c1, double c2, double limit) {
    Roots roots;
    const auto keep = [&](double x) {
        if (x > 0 && x < limit) {
            roots.add(x);
        }
    };
    if (c2 == 0) {
        keep(c1 == 0 ? 0 : -c0 / c1);
    } else if (const double discriminant = c1 * c1 - 4 * c0 * c2; discriminant > 0) {
        const double q = -(c1 + std::copysign(std::sqrt(discriminant), c1)) / 2;
        keep(std::min(q / c2, c0 / q));
        keep(std::max(q / c2, c0 / q));
    }
    return roots;
}

/// Where c0 + c1 x + c2 x^2 + c3 x^3 changes sign, between 0 and a finite `limit`.
inline Roots cubicRoots(double c0, double c1, double c2, double c3, double limit) {
    if (c3 == 0) {
        return quadraticRoots(c0, c1, c2, limit);
    }
    const auto cubic = [&](double x) {
        return Taylor{c0 + x * (c1 + x * (c2 + x * c3)), c1 + x * (2 * c2 + 3 * c3 * x), 2 * c2 + 6 * c3 * x};
    };
    Roots ends = quadraticRoots(c1, 2 * c2, 3 * c3, limit);
    ends.add(limit);
    Roots roots;
    double low = 0;
    for (const double high : ends) {
        const double first = cubic(low).value;
        const double sign = first > 0 ? 1 : -1;
        if (first != 0 && sign * cubic(high).value <= 0) {
            roots.add(fallingRoot([&](double x) { return cubic(x).times(sign); }, low, high, 0x1p-50 * std::abs(c0)));
        }
        low = high;
    }
    return roots;
}

}  // namespace carom
