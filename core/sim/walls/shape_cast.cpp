#include "core/sim/walls/shape_cast.h"

#include "core/sim/tolerances.h"

namespace carom {
namespace {

std::array<Contours, 2> bordersOf(const Collider& collider) {
    return {{{collider.from, collider.intoFrom, 0}, {collider.to, collider.intoTo, 0}}};
}

template <class Path>
class ShapeCast {
public:
    ShapeCast(const Path& path, const Collider& collider, double reach, double limit, double wanted)
        : path_(path), collider_(collider), reach_(reach), limit_(limit), wanted_(wanted) {}

    double timeOfImpact() {
        if (collider_.shape == Collider::Shape::Dot) {
            return touchOfEnd(collider_.from);
        }
        const double onFace = touchOfFace();
        // The ends lie within the band round the face, so a path that stays out of the band cannot meet them.
        if (!collider_.hasEnds() || !entersBand_) {
            return onFace;
        }
        wanted_ = std::min(wanted_, onFace);
        return std::min({onFace, touchOfEnd(collider_.from), touchOfEnd(collider_.to)});
    }

private:
    double touchOfFace() {
        const Profile profile(path_, collider_.face);
        const double outer = collider_.levelAt(reach_);
        const double inner = reach_ * collider_.face.curvature < 1 ? collider_.levelAt(-reach_) : -infinity;
        double touch = infinity;
        profile.forEachStretch(limit_, [&](double low, double high, double first, double last) {
            if (low > wanted_) {
                return true;
            }
            if (std::min(first, last) > outer || std::max(first, last) < inner) {
                return false;
            }
            const double side = first > 0 ? 1 : -1;
            const double level = first > 0 ? outer : inner;
            const bool startsWithin = side * first <= side * level;
            const double x = startsWithin ? low : profile.crossing(level, side, low, high);
            if (x > wanted_) {
                return true;
            }
            const bool isHeld = !collider_.oneWay || isWhollyLeft(first);
            if (isHeld && (!startsWithin || profile.fallsBetween(low, high) == (side > 0))) {
                if (collider_.faces(path_.start, path_.offset(x), tolerance::rounding * collider_.unit)) {
                    touch = x;
                    return true;
                }
                touch = entryOverEnd(profile, side, x, high);
            }
            entersBand_ = true;
            return touch < infinity;
        });
        return touch;
    }

    /// A path that skims an end may miss it by rounding, and arrive over the face already within reach.
    double entryOverEnd(const Profile<Path>& face, double side, double earliest, double latest) const {
        double entry = infinity;
        for (const Contours& border : bordersOf(collider_)) {
            const Profile profile(path_, border);
            profile.forEachStretch(latest, [&](double low, double high, double first, double last) {
                if (first < 0 && last >= 0 && high >= earliest) {
                    const double x = profile.crossing(0, -1, low, high);
                    const bool isHeld = collider_.oneWay ? isWhollyLeft(face.valueAt(x)) : side * face.valueAt(x) > 0;
                    if (x >= earliest && isHeld &&
                        collider_.faces(path_.start, path_.offset(x), tolerance::rounding * collider_.unit)) {
                        entry = std::min(entry, x);
                    }
                }
                return false;
            });
        }
        return entry;
    }

    double touchOfEnd(Vec2 end) const {
        const Profile profile(path_, Contours::aroundPoint(end));
        const double level = square(reach_) / 2;
        double touch = infinity;
        profile.forEachStretch(limit_, [&](double low, double high, double first, double last) {
            if (low <= wanted_ && last <= level) {
                if (first > level) {
                    touch = profile.crossing(level, 1, low, high);
                } else if (profile.fallsBetween(low, high) &&
                           !collider_.faces(path_.start, path_.offset(low), -tolerance::rounding * collider_.unit)) {
                    touch = low;
                }
                touch = touch < infinity && endHolds(end, touch) ? touch : infinity;
            }
            return low > wanted_ || touch < infinity;
        });
        return touch;
    }

    bool isWhollyLeft(double faceValue) const {
        const double side = collider_.leftSide();
        // The inside of a tight arc has no room for the whole ball.
        return (side > 0 || reach_ * collider_.face.curvature < 1) &&
               side * faceValue >= side * collider_.levelAt(side * (reach_ - tolerance::touch * collider_.unit));
    }

    /// The end of a one-way wall holds no ball that is part of the way through it already.
    bool endHolds(Vec2 end, double x) const {
        const Proximity part = Collider::toEnd(end, path_.start + path_.offset(x));
        return !collider_.oneWay || (part.distance >= reach_ - tolerance::touch * collider_.unit &&
                                     collider_.endHolds(end == collider_.from, part.normal));
    }

    const Path& path_;
    const Collider& collider_;
    double reach_;
    double limit_;
    double wanted_;
    bool entersBand_ = false;
};

}  // namespace

template <class Path>
double timeOfImpact(const Path& path, const Collider& collider, double reach, double limit, double wanted) {
    if constexpr (std::is_same_v<Path, Parabola>) {
        const double until = std::min(wanted, limit);
        if (staysClear(path, collider, reach, until) || endsClear(path, collider, reach, until)) {
            return infinity;
        }
        if (const std::optional<double> touch = timeOfImpactOnPeg(path, collider, reach, until)) {
            return *touch <= limit ? *touch : infinity;
        }
    }
    limit = std::min(limit, path.horizon(collider.bounds.widened(reach + tolerance::skin * collider.unit)));
    if (limit <= 0 || limit == infinity) {
        return infinity;
    }
    return ShapeCast(path, collider, reach, limit, wanted).timeOfImpact();
}

template double timeOfImpact(const Parabola&, const Collider&, double, double, double);
template double timeOfImpact(const Track&, const Collider&, double, double, double);

double nextBorder(const Track& track, const Collider& collider, double limit) {
    if (collider.shape == Collider::Shape::Ring || collider.shape == Collider::Shape::Dot) {
        return limit;
    }
    for (const Contours& border : bordersOf(collider)) {
        const Profile profile(track, border);
        profile.forEachStretch(limit, [&](double low, double high, double first, double last) {
            const bool crosses = std::abs(first) > tolerance::rounding * collider.unit && (first > 0) != (last > 0);
            if (crosses) {
                limit = profile.crossing(0, first > 0 ? 1 : -1, low, high);
            }
            return crosses;
        });
    }
    return limit;
}

}  // namespace carom
