#pragma once

#include "core/geometry/box.h"
#include "core/geometry/portable_math.h"
#include "core/geometry/roots.h"

namespace carom {

/// The function curvature |d|^2 / 2 + normal . d of the offset d from an anchor. Its contours are parallel lines or
/// concentric circles. Unlike the distance from a centre, it stays accurate for an arc that is nearly straight.
struct Contours {
    Vec2 anchor{};
    Vec2 normal{};
    double curvature = 0;

    static Contours aroundPoint(Vec2 point) { return {point, {}, 1}; }

    double valueAt(Vec2 offset) const { return dot(normal + 0.5 * curvature * offset, offset); }
    Vec2 gradientAt(Vec2 offset) const { return normal + curvature * offset; }

    friend bool operator==(const Contours&, const Contours&) = default;
};

/// The path of a free flight, by time.
struct Parabola {
    Vec2 start{};
    Vec2 velocity{};
    Vec2 acceleration{};

    Vec2 offset(double t) const { return t * (velocity + 0.5 * t * acceleration); }
    Vec2 rate(double t) const { return velocity + t * acceleration; }
    Vec2 bend(double /*t*/) const { return acceleration; }
    /// Bounds the length of bend().
    double mostBend() const { return length(acceleration); }

    /// Where the contours' value turns between rising and falling.
    Roots turningPoints(const Contours& contours, double limit) const {
        const Vec2 gradient = contours.gradientAt(start - contours.anchor);
        const double k = contours.curvature;
        return cubicRoots(dot(gradient, velocity), dot(gradient, acceleration) + k * lengthSquared(velocity),
                          1.5 * k * dot(velocity, acceleration), 0.5 * k * lengthSquared(acceleration), limit);
    }

    /// A time after which the path is outside the box for good.
    double horizon(const Box& box) const {
        return std::min(axisHorizon(box.low.x - start.x, box.high.x - start.x, velocity.x, acceleration.x),
                        axisHorizon(box.low.y - start.y, box.high.y - start.y, velocity.y, acceleration.y));
    }

private:
    static double axisHorizon(double low, double high, double speed, double pull) {
        if (pull == 0) {
            // Which way it goes cannot be guessed, so this is arithmetic rather than a branch.
            return speed != 0 ? std::max(high / speed, low / speed) : (low <= 0 && high >= 0 ? infinity : 0);
        }
        if (pull < 0) {
            return axisHorizon(-high, -low, -speed, -pull);
        }
        const double discriminant = speed * speed + 2 * pull * high;
        if (discriminant <= 0) {
            return 0;
        }
        return speed > 0 ? 2 * high / (speed + std::sqrt(discriminant)) : (std::sqrt(discriminant) - speed) / pull;
    }
};

/// The path of a slide: a line, or less than half a circle. Its parameter is 2 tan(angle / 2) / curvature, which is
/// close to the distance and needs no trigonometry.
struct Track {
    Vec2 start{};
    Vec2 direction{};
    /// Positive when it turns towards the left normal of `direction`.
    double curvature = 0;

    double parameterAt(double distance) const {
        if (curvature == 0) {
            return distance;
        }
        const Vec2 half = portable::direction(distance * curvature / 2 / radiansPerDegree);
        return 2 * half.y / (half.x * curvature);
    }
    double distanceAt(double x) const {
        return curvature == 0 ? x : 2 * portable::degreesOf({1, x * curvature / 2}) * radiansPerDegree / curvature;
    }

    Vec2 offset(double x) const { return x / stretch(x) * (direction + 0.5 * curvature * x * leftNormal(direction)); }
    Vec2 directionAt(double x) const {
        return ((2 - stretch(x)) * direction + curvature * x * leftNormal(direction)) / stretch(x);
    }
    Vec2 rate(double x) const { return directionAt(x) / stretch(x); }
    /// Only near the second derivative, which is enough to speed up a root search.
    Vec2 bend(double x) const { return curvature * leftNormal(rate(x)); }
    double mostBend() const { return std::abs(curvature); }

    Roots turningPoints(const Contours& contours, double limit) const {
        const Vec2 gradient = contours.gradientAt(start - contours.anchor);
        const double slope = dot(gradient, direction);
        return quadraticRoots(slope, curvature * dot(gradient, leftNormal(direction)) + contours.curvature,
                              -slope * square(curvature) / 4, limit);
    }

    /// A track ends where its user says.
    static double horizon(const Box& /*box*/) { return infinity; }

private:
    double stretch(double x) const { return 1 + square(curvature * x) / 4; }
};

/// The value of some contours along a Parabola or a Track.
template <class Path>
class Profile {
public:
    Profile(const Path& path, const Contours& contours)
        : path_(path), contours_(contours), origin_(path.start - contours.anchor) {}

    double valueAt(double x) const { return contours_.valueAt(origin_ + path_.offset(x)); }

    /// By the slope, since the values at the ends of a very short stretch may differ by rounding alone.
    bool fallsBetween(double low, double high) const {
        const double middle = (low + high) / 2;
        return dot(contours_.gradientAt(origin_ + path_.offset(middle)), path_.rate(middle)) < 0;
    }

    /// Calls visit(low, high, valueAtLow, valueAtHigh) for each stretch in which the value only rises or only falls,
    /// in order, until it returns true.
    template <class Visit>
    void forEachStretch(double limit, Visit visit) const {
        Roots ends = path_.turningPoints(contours_, limit);
        ends.add(limit);
        double low = 0;
        double first = contours_.valueAt(origin_);
        for (const double high : ends) {
            const double last = valueAt(high);
            if (visit(low, high, first, last)) {
                return;
            }
            low = high;
            first = last;
        }
    }

    /// Where a stretch passes `level`, coming from above it for side 1 and from below for -1.
    double crossing(double level, double side, double low, double high, std::optional<double> guess = {}) const {
        // From positions, not from a polynomial's coefficients, in which a small circle would drown.
        const auto excess = [&](double x) {
            const Vec2 offset = origin_ + path_.offset(x);
            const Vec2 gradient = contours_.gradientAt(offset);
            const Vec2 rate = path_.rate(x);
            return Taylor{contours_.valueAt(offset) - level, dot(gradient, rate),
                          dot(gradient, path_.bend(x)) + contours_.curvature * lengthSquared(rate)}
                .times(side);
        };
        const double steepness = std::sqrt(std::abs(lengthSquared(contours_.normal) + 2 * contours_.curvature * level));
        return fallingRoot(excess, low, high, 0x1p-52 * steepness * (std::abs(origin_.x) + std::abs(origin_.y)), guess);
    }

private:
    const Path& path_;
    Contours contours_;
    Vec2 origin_;
};

}  // namespace carom
