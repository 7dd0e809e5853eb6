#include "core/sim/contacts/ball_cast.h"

#include "core/geometry/intrinsics.h"
#include "core/sim/approach.h"

namespace carom {
namespace {

/// Where there is no closed form, balls that slide along together may overlap by this share of their reach.
constexpr double steppedSlackShare = 1e-5;

CAROM_ALWAYS_INLINE Parabola relativePath(const Flight& a, const Flight& b, double time, double later) {
    const Parabola first = a.tangentParabola(a.elapsedAt(time) + later);
    const Parabola second = b.tangentParabola(b.elapsedAt(time) + later);
    return {first.start - second.start, first.velocity - second.velocity, first.acceleration - second.acceleration};
}

/// Rounding alone makes balls that move as one seem to close.
bool isClosing(const Parabola& relative, double reach, double unit) {
    const double floor = tolerance::force * length(relative.velocity) + tolerance::restSpeed * unit / 1000;
    return dot(relative.start, relative.velocity) < -floor * reach;
}

double meetingOfParabolas(const Parabola& relative, double reach, double overlap, double span, double unit) {
    if (lengthSquared(relative.start) <= square(reach + tolerance::rounding * unit)) {
        if (isClosing(relative, reach, unit) || lengthSquared(relative.start) < square(reach - overlap)) {
            return 0;
        }
        reach = std::min(reach, length(relative.start)) - tolerance::slack * unit;
    }
    if (relative.acceleration == Vec2{}) {
        const double closing = -dot(relative.start, relative.velocity);
        const double discriminant =
            square(reach) * lengthSquared(relative.velocity) - square(cross(relative.start, relative.velocity));
        return std::min({closing, discriminant, reach}) > 0
                   ? (lengthSquared(relative.start) - square(reach)) / (closing + std::sqrt(discriminant))
                   : infinity;
    }
    // The distance cannot fall faster than it begins to, but for the acceleration.
    if (const double apart = length(relative.start);
        apart + span * (dot(relative.start, relative.velocity) / apart - span * length(relative.acceleration) / 2) >
        reach + tolerance::skin * unit) {
        return infinity;
    }
    span = std::min(span, relative.horizon(Box::around({}, reach + tolerance::skin * unit)));
    double found = infinity;
    if (span > 0 && reach > 0) {
        const Profile profile(relative, Contours::aroundPoint({}));
        const double level = square(reach) / 2;
        profile.forEachStretch(span, [&](double low, double high, double first, double last) {
            found = first > level && last <= level ? profile.crossing(level, 1, low, high) : infinity;
            return found < infinity;
        });
    }
    return found;
}

PairMeeting meetingBySteps(const Flight& a, const Flight& b, double reach, double overlap, double now, double span,
                           double unit) {
    const double braking = a.mostAcceleration() + b.mostAcceleration();
    double later = 0;
    for (int count = 0; count < mostApproachSteps; ++count) {
        const Parabola relative = relativePath(a, b, now, later);
        const double gap = length(relative.start) - reach;
        if (gap <= tolerance::rounding * unit && (isClosing(relative, reach, unit) || gap < -overlap)) {
            return {now + later, true};
        }
        const double rate = dot(normalized(relative.start), relative.velocity);
        later += safeStep(gap, rate, braking, steppedSlackShare * reach, unit);
        if (later > span) {
            return {};
        }
    }
    return {timeAfter(now, later), false};
}

}  // namespace

PairMeeting firstMeeting(const Body& a, const Body& b, double now, double unit) {
    const double reach = a.radius + b.radius;
    const double end = std::min(a.flight.endTime(), b.flight.endTime());
    if (reach == 0) {
        return {};
    }
    if (!a.flight.isParabola() || !b.flight.isParabola()) {
        return meetingBySteps(a.flight, b.flight, reach, allowedOverlap(a.radius, b.radius), now, end - now, unit);
    }
    const double start = std::max(a.flight.startTime, b.flight.startTime);
    const double time = start + meetingOfParabolas(relativePath(a.flight, b.flight, start, 0), reach,
                                                   allowedOverlap(a.radius, b.radius), end - start, unit);
    return time <= end ? PairMeeting{std::max(time, now), true} : PairMeeting{};
}

}  // namespace carom
