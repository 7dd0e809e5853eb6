#pragma once

#include <algorithm>
#include <limits>

#include "core/geometry/vec2.h"

namespace carom {

inline constexpr double infinity = std::numeric_limits<double>::infinity();

/// An axis-aligned box that includes its border. It starts empty.
struct Box {
    Vec2 low{infinity, infinity};
    Vec2 high{-infinity, -infinity};

    static constexpr Box around(Vec2 point, double reach = 0) { return Box{point, point}.widened(reach); }
    static constexpr Box spanning(Vec2 a, Vec2 b) { return Box{a, a}.with(b); }

    constexpr bool isEmpty() const { return low.x > high.x || low.y > high.y; }
    constexpr Vec2 center() const { return 0.5 * (low + high); }
    constexpr Vec2 size() const { return high - low; }
    constexpr double longerSide() const { return std::max(size().x, size().y); }
    constexpr Box widened(double by) const { return {low - Vec2{by, by}, high + Vec2{by, by}}; }
    constexpr Box with(Vec2 point) const { return with(Box{point, point}); }
    constexpr Box with(const Box& other) const {
        return {{std::min(low.x, other.low.x), std::min(low.y, other.low.y)},
                {std::max(high.x, other.high.x), std::max(high.y, other.high.y)}};
    }
    constexpr Vec2 nearestTo(Vec2 point) const {
        return {std::min(std::max(point.x, low.x), high.x), std::min(std::max(point.y, low.y), high.y)};
    }
    constexpr bool contains(Vec2 point) const { return overlaps({point, point}); }
    constexpr bool contains(const Box& other) const { return contains(other.low) && contains(other.high); }
    constexpr bool overlaps(const Box& other) const {
        return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y && other.low.y <= high.y;
    }

    friend constexpr bool operator==(const Box&, const Box&) = default;
};

}  // namespace carom
