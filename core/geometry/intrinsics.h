#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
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

/// Doubles worked on at once. Each is rounded as it would be alone, so no width or platform changes a bit. Functions
/// take them by reference, since the way to pass wide ones by value depends on the processor.
namespace doubles {

#ifdef CAROM_INTRINSICS

using Two = double __attribute__((vector_size(2 * sizeof(double))));

template <class Vector>
CAROM_ALWAYS_INLINE void raise(Vector& values, const Vector& least) {
    values = values < least ? least : values;
}

#else

struct Two : std::array<double, 2> {};

// clang-format off
inline Two operator+(Two a, Two b) { return {a[0] + b[0], a[1] + b[1]}; }
inline Two operator-(Two a, Two b) { return {a[0] - b[0], a[1] - b[1]}; }
inline Two operator*(Two a, Two b) { return {a[0] * b[0], a[1] * b[1]}; }
inline Two operator*(double k, Two a) { return {k * a[0], k * a[1]}; }
inline Two operator-(Two a) { return {-a[0], -a[1]}; }
inline void raise(Two& a, const Two& b) { a = {a[0] < b[0] ? b[0] : a[0], a[1] < b[1] ? b[1] : a[1]}; }
// clang-format on

#endif

/// The doubles must be aligned as the vector is.
template <class Vector, class Double>
CAROM_ALWAYS_INLINE auto& view(Double* first) {
    return *reinterpret_cast<std::conditional_t<std::is_const_v<Double>, const Vector, Vector>*>(first);
}

/// Some points, one in each lane.
template <class Vector>
struct Points {
    Vector x;
    Vector y;
};

CAROM_ALWAYS_INLINE void gather(const Two* all, const std::uint32_t* at, Points<Two>& into) {
    into = {Two{all[at[0]][0], all[at[1]][0]}, Two{all[at[0]][1], all[at[1]][1]}};
}

CAROM_ALWAYS_INLINE void scatter(const Points<Two>& from, Two* all, const std::uint32_t* at) {
    all[at[0]] = Two{from.x[0], from.y[0]};
    all[at[1]] = Two{from.x[1], from.y[1]};
}

#if defined(CAROM_INTRINSICS) && defined(__x86_64__) && defined(__linux__)

using Four = double __attribute__((vector_size(4 * sizeof(double))));

CAROM_ALWAYS_INLINE void gather(const Two* all, const std::uint32_t* at, Points<Four>& into) {
    const Four even = __builtin_shufflevector(all[at[0]], all[at[2]], 0, 1, 2, 3);
    const Four odd = __builtin_shufflevector(all[at[1]], all[at[3]], 0, 1, 2, 3);
    into = {__builtin_shufflevector(even, odd, 0, 4, 2, 6), __builtin_shufflevector(even, odd, 1, 5, 3, 7)};
}

CAROM_ALWAYS_INLINE void scatter(const Points<Four>& from, Two* all, const std::uint32_t* at) {
    const Four even = __builtin_shufflevector(from.x, from.y, 0, 4, 2, 6);
    const Four odd = __builtin_shufflevector(from.x, from.y, 1, 5, 3, 7);
    all[at[0]] = __builtin_shufflevector(even, even, 0, 1);
    all[at[1]] = __builtin_shufflevector(odd, odd, 0, 1);
    all[at[2]] = __builtin_shufflevector(even, even, 2, 3);
    all[at[3]] = __builtin_shufflevector(odd, odd, 2, 3);
}

[[gnu::target("avx2"), gnu::flatten]] auto withFour(const auto& work) {
    return work.template operator()<Four>();
}

/// Calls work<Vector>() for the widest that this processor has.
auto withWidest(const auto& work) {
    return __builtin_cpu_supports("avx2") ? withFour(work) : work.template operator()<Two>();
}

#else

auto withWidest(const auto& work) {
    return work.template operator()<Two>();
}

#endif

}  // namespace doubles

}  // namespace carom
