#pragma once

#include <cmath>

#include "core/geometry/vec2.h"

namespace carom {

/// The short decimal that `value` misses only by the rounding of arithmetic on numbers up to about `reach`, such as 120
/// for 120.00000000000001. Any other value keeps all its digits, so that a turned shape stays exact. Never -0.
inline double withoutNoise(double value, double reach = 1000) {
    const double decimal = std::round(value * 1e6) / 1e6;
    return (std::abs(decimal - value) <= 1e-14 * reach + 1e-15 * std::abs(value) ? decimal : value) + 0.0;
}

inline Vec2 withoutNoise(Vec2 vector) {
    return {withoutNoise(vector.x), withoutNoise(vector.y)};
}

/// For a product, which may be tiny and still be meant.
inline double sizeWithoutNoise(double size) {
    return withoutNoise(size, std::abs(size));
}

}  // namespace carom
