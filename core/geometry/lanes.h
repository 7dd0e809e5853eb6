#pragma once

#include <cmath>

/// Four floats worked on at once. They only ever narrow a search, so they have no say in a result's bits.
namespace carom::lanes {

inline constexpr int count = 4;

using Floats = float __attribute__((vector_size(count * sizeof(float))));
using Truths = int __attribute__((vector_size(count * sizeof(int))));

inline Floats all(double value) {
    const auto lane = static_cast<float>(value);
    return Floats{lane, lane, lane, lane};
}

inline Floats larger(Floats a, Floats b) {
    return a > b ? a : b;
}

inline Floats smaller(Floats a, Floats b) {
    return a < b ? a : b;
}

inline Floats squareRoot(Floats values) {
#ifdef __SSE__
    return __builtin_ia32_sqrtps(values);
#else
    return Floats{std::sqrt(values[0]), std::sqrt(values[1]), std::sqrt(values[2]), std::sqrt(values[3])};
#endif
}

/// Bit i is set where lane i is true.
inline unsigned bitsOf(Truths truths) {
#ifdef __SSE__
    return __builtin_ia32_movmskps(__builtin_bit_cast(Floats, truths));
#else
    return (truths[0] & 1) | (truths[1] & 2) | (truths[2] & 4) | (truths[3] & 8);
#endif
}

}  // namespace carom::lanes
