#pragma once

#include "core/geometry/portable_math.h"

namespace carom {

/// Maps a point p to origin + p.x * xAxis + p.y * yAxis.
struct Affine {
    Vec2 xAxis{1, 0};
    Vec2 yAxis{0, 1};
    Vec2 origin{};

    static Affine translation(Vec2 offset) { return {.origin = offset}; }
    static Affine rotation(double degrees, Vec2 center = {}) {
        const Vec2 turn = portable::direction(degrees);
        return Affine{turn, -leftNormal(turn)}.about(center);
    }
    static Affine scaling(Vec2 factors, Vec2 center = {}) {
        return Affine{{factors.x, 0}, {0, factors.y}}.about(center);
    }

    Vec2 mapVector(Vec2 vector) const { return vector.x * xAxis + vector.y * yAxis; }
    Vec2 map(Vec2 point) const { return mapVector(point) + origin; }
    /// Negative for a mirror image.
    double determinant() const { return cross(xAxis, yAxis); }
    /// The factor for lengths, where it keeps shapes; else their geometric mean.
    double meanScale() const { return std::sqrt(std::abs(determinant())); }

    /// Whether circles stay circles, give or take the rounding of typed numbers.
    bool keepsShapes() const {
        const double allowed = 1e-9 * lengthSquared(xAxis);
        return std::abs(lengthSquared(xAxis) - lengthSquared(yAxis)) <= allowed &&
               std::abs(dot(xAxis, yAxis)) <= allowed;
    }

    /// The determinant must not be 0.
    Affine inverse() const {
        const Affine back{Vec2{yAxis.y, -xAxis.y} / determinant(), Vec2{-yAxis.x, xAxis.x} / determinant()};
        return {back.xAxis, back.yAxis, -back.mapVector(origin)};
    }

    /// First `inner`, then `outer`.
    friend Affine operator*(const Affine& outer, const Affine& inner) {
        return {outer.mapVector(inner.xAxis), outer.mapVector(inner.yAxis), outer.map(inner.origin)};
    }
    friend bool operator==(const Affine&, const Affine&) = default;

private:
    Affine about(Vec2 center) const { return {xAxis, yAxis, center - mapVector(center)}; }
};

}  // namespace carom
