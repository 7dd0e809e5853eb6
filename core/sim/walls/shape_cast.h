#pragma once

#include <optional>

#include "core/sim/tolerances.h"
#include "core/sim/walls/collider.h"

namespace carom {

/// The first parameter up to `limit` at which a Parabola or Track is within `reach` of the collider and closing, or
/// infinity. A result above `wanted` only says that there is none up to there; no other result depends on `wanted`.
template <class Path>
double timeOfImpact(const Path& path, const Collider& collider, double reach, double limit, double wanted);

/// The first parameter up to `limit` at which the track passes between the collider's face and an end, else `limit`.
double nextBorder(const Track& track, const Collider& collider, double limit);

// Short cuts through the commonest cases of timeOfImpact. Each answers only where it can prove its answer.

/// Whether the path is sure to touch nothing of the collider up to `until`. It compares the face's contour value with
/// what the tangent at the start would give, which is exact for a line, and too low outside a curve.
inline bool staysClear(const Parabola& path, const Collider& collider, double reach, double until) {
    const Contours& face = collider.face;
    const Vec2 origin = path.start - face.anchor;
    const double value = face.valueAt(origin);
    if (collider.shape == Collider::Shape::Dot || (value < 0 && face.curvature > 0) || until == infinity) {
        return false;
    }
    const Vec2 away = (value < 0 ? -1 : 1) * face.gradientAt(origin);
    const double firstRate = dot(away, path.velocity);
    const double meanRate = firstRate + until / 2 * dot(away, path.acceleration);
    const double gap = std::abs(value) - collider.levelAt(reach);
    // A ball that has just bounced starts on the face.
    const bool startsClear =
        gap > tolerance::skin * collider.unit ||
        (gap > -tolerance::rounding * collider.unit && firstRate > tolerance::restSpeed * collider.unit);
    const bool isLowestAtAnEnd = meanRate <= firstRate || firstRate > 0;
    return startsClear && isLowestAtAnEnd && gap + until * meanRate > tolerance::skin * collider.unit;
}

/// The same for a segment, by a line that parts it from the whole path: the one square to the gap at `until`. It tells
/// the segment that is hit from its neighbours in a finely drawn curve, whose faces the path does reach.
inline bool endsClear(const Parabola& path, const Collider& segment, double reach, double until) {
    if (segment.shape != Collider::Shape::Segment || until == infinity) {
        return false;
    }
    const Vec2 last = path.start - segment.from + path.offset(until);
    const double span = dot(segment.to - segment.from, segment.intoFrom);
    const Vec2 foot = std::clamp(dot(last, segment.intoFrom), 0.0, span) * segment.intoFrom;
    const Vec2 gap = last - foot;
    const double sag = square(until) / 8 * std::max(dot(gap, path.acceleration), 0.0);
    // Both ends count, since rounding may tilt the line.
    const double wall = std::max(dot(gap, segment.to - segment.from), 0.0);
    const double ball = std::min(dot(gap, last), dot(gap, path.start - segment.from)) - sag;
    return ball - wall > (reach + tolerance::skin * segment.unit) * length(gap);
}

/// The touch of a falling ball that heads for a circle from outside, or infinity where there is none up to `until`.
/// While the squared distance is convex it has one lowest point, and Newton's method needs no search for stretches.
inline std::optional<double> timeOfImpactOnPeg(const Parabola& path, const Collider& peg, double reach, double until) {
    const Vec2 origin = path.start - peg.from;
    const double closing = -dot(origin, path.velocity);
    if (peg.shape != Collider::Shape::Ring || peg.oneWay || path.acceleration == Vec2{} || closing <= 0) {
        return std::nullopt;
    }
    const double speedSquared = lengthSquared(path.velocity);
    // Up to a time, the second derivative of half the squared distance is at least this.
    const auto leastBend = [&](double time) {
        return speedSquared + dot(origin, path.acceleration) +
               std::min(3 * time * dot(path.velocity, path.acceleration), 0.0);
    };
    const auto slopeAt = [&](double time) { return dot(origin + path.offset(time), path.rate(time)); };
    double nearest = closing / speedSquared;
    nearest -=
        slopeAt(nearest) / (lengthSquared(path.rate(nearest)) + dot(origin + path.offset(nearest), path.acceleration));

    const Profile profile(path, peg.face);
    const double level = peg.levelAt(reach);
    if (!(nearest > 0 && nearest < infinity) || profile.valueAt(0) < level + tolerance::skin * peg.unit) {
        return std::nullopt;
    }
    const double gap = profile.valueAt(nearest) - level;
    if (gap < 0 && leastBend(nearest) > speedSquared / 8) {
        return profile.crossing(level, 1, 0, nearest, nearest);
    }
    const double bend = leastBend(std::max(nearest, until));
    const bool misses = gap > tolerance::skin * peg.unit && bend > speedSquared / 8 &&
                        2 * bend * (gap - tolerance::skin * peg.unit) > peg.face.curvature * square(slopeAt(nearest));
    return misses ? std::optional(infinity) : std::nullopt;
}

}  // namespace carom
