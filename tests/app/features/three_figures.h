#pragma once

#include <cmath>

namespace carom::test {

/// Rounded as a scaled part's speeds and times are.
inline double toThreeFigures(double value) {
    const double unit = std::pow(10, std::floor(std::log10(std::abs(value))) - 2);
    return std::round(value / unit) * unit;
}

}  // namespace carom::test
