#pragma once

#include <cmath>

namespace carom {

/// A point or a direction. x runs right and y runs down. Equality is exact.
struct Vec2 {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
    friend constexpr Vec2 operator*(double k, Vec2 a) { return {k * a.x, k * a.y}; }
    friend constexpr Vec2 operator/(Vec2 a, double k) { return {a.x / k, a.y / k}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
};

constexpr double square(double value) {
    return value * value;
}

constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

/// Positive when b lies at a larger angle than a (from +x towards +y).
constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

constexpr double lengthSquared(Vec2 a) {
    return dot(a, a);
}

inline double length(Vec2 a) {
    return std::sqrt(dot(a, a));
}

inline double distance(Vec2 a, Vec2 b) {
    return length(a - b);
}

/// The unit vector along a, or zero for zero.
inline Vec2 normalized(Vec2 a) {
    const double size = length(a);
    return size > 0 ? a / size : Vec2{};
}

/// Points up for a direction that points right.
constexpr Vec2 leftNormal(Vec2 direction) {
    return {direction.y, -direction.x};
}

/// Turns a by the angle of the unit vector `turn`.
constexpr Vec2 turned(Vec2 a, Vec2 turn) {
    return {a.x * turn.x - a.y * turn.y, a.x * turn.y + a.y * turn.x};
}

constexpr Vec2 mix(Vec2 from, Vec2 to, double share) {
    return from + share * (to - from);
}

}  // namespace carom
