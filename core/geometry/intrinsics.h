#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <functional>

// All of the core's compiler extensions. Each has a fallback in standard C++, which CAROM_NO_INTRINSICS selects too.
#if defined(__GNUC__) && !defined(CAROM_NO_INTRINSICS)
#define CAROM_INTRINSICS
#define CAROM_ALWAYS_INLINE [[gnu::always_inline]] inline
#ifdef __SSE__
#include <xmmintrin.h>
#endif
#else
#define CAROM_ALWAYS_INLINE inline
#endif

namespace carom {

/// Starts fetching the memory of something that will soon be needed.
template <class Thing>
CAROM_ALWAYS_INLINE void prefetch([[maybe_unused]] const Thing& thing) {
#ifdef CAROM_INTRINSICS
    constexpr std::size_t cacheLine = 64;
    const auto* bytes = reinterpret_cast<const char*>(&thing);
    for (std::size_t offset = 0; offset < sizeof(Thing); offset += cacheLine) {
        __builtin_prefetch(bytes + offset);
    }
    __builtin_prefetch(bytes + sizeof(Thing) - 1);
#endif
}

/// Four floats worked on at once. They only ever narrow a search, so they have no say in a result's bits.
namespace lanes {

inline constexpr int count = 4;

#ifdef CAROM_INTRINSICS

using Floats = float __attribute__((vector_size(count * sizeof(float))));
using Truths = int __attribute__((vector_size(count * sizeof(int))));

inline Floats larger(Floats a, Floats b) {
    return a > b ? a : b;
}

inline Floats smaller(Floats a, Floats b) {
    return a < b ? a : b;
}

#else

template <class Lane>
struct Lanes : std::array<Lane, count> {};
using Floats = Lanes<float>;
using Truths = Lanes<int>;

template <class Result, class Lane, class Operation>
Result eachLane(Lanes<Lane> a, Lanes<Lane> b, Operation operation) {
    return {{operation(a[0], b[0]), operation(a[1], b[1]), operation(a[2], b[2]), operation(a[3], b[3])}};
}

// clang-format off
inline Floats operator+(Floats a, Floats b) { return eachLane<Floats>(a, b, std::plus()); }
inline Floats operator-(Floats a, Floats b) { return eachLane<Floats>(a, b, std::minus()); }
inline Floats operator*(Floats a, Floats b) { return eachLane<Floats>(a, b, std::multiplies()); }
inline Floats operator-(Floats a) { return Floats{} - a; }
inline Truths operator==(Floats a, Floats b) { return eachLane<Truths>(a, b, std::equal_to()); }
inline Truths operator<=(Floats a, Floats b) { return eachLane<Truths>(a, b, std::less_equal()); }
inline Truths operator>=(Floats a, Floats b) { return b <= a; }
inline Truths operator&(Truths a, Truths b) { return eachLane<Truths>(a, b, std::bit_and()); }
inline Truths operator|(Truths a, Truths b) { return eachLane<Truths>(a, b, std::bit_or()); }
// clang-format on

inline Floats larger(Floats a, Floats b) {
    return eachLane<Floats>(a, b, [](float x, float y) { return x > y ? x : y; });
}

inline Floats smaller(Floats a, Floats b) {
    return eachLane<Floats>(a, b, [](float x, float y) { return x < y ? x : y; });
}

#endif

inline Floats all(double value) {
    const auto lane = static_cast<float>(value);
    return Floats{lane, lane, lane, lane};
}

inline Floats squareRoot(Floats values) {
#if defined(CAROM_INTRINSICS) && defined(__SSE__)
    return _mm_sqrt_ps(values);
#else
    return Floats{std::sqrt(values[0]), std::sqrt(values[1]), std::sqrt(values[2]), std::sqrt(values[3])};
#endif
}

/// Bit i is set where lane i is true.
inline unsigned bitsOf(Truths truths) {
#if defined(CAROM_INTRINSICS) && defined(__SSE__)
    return _mm_movemask_ps(__builtin_bit_cast(Floats, truths));
#else
    return (truths[0] & 1) | (truths[1] & 1) << 1 | (truths[2] & 1) << 2 | (truths[3] & 1) << 3;
#endif
}

}  // namespace lanes
}  // namespace carom
