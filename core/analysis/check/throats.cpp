#include "core/analysis/check/throats.h"

#include "core/analysis/check/search.h"

namespace carom::check {
namespace {

/// A slot from this share of a ball's diameter on looks as if the ball should pass.
constexpr double slotShare = 0.8;
/// Pieces that meet at less than this angle in radians are one curve.
constexpr double gentleTurn = 0.25;
/// A throat within this share of its width of the last one adds nothing, unless it is narrower.
constexpr double throatSpacing = 0.1;
/// Sides that bend towards each other by less than this angle in radians over a width are parallel.
constexpr double leastLensBend = 1e-6;
/// Of a stack of copies, the throats to this many are enough.
constexpr std::size_t mostThroatsOfAPiece = 32;

class ThroatFinder {
public:
    explicit ThroatFinder(const Survey& survey)
        : survey_(survey),
          search_(survey.tree, survey.skin),
          narrowest_(2 * slotShare * *std::ranges::upper_bound(survey.radii, 0.0)),
          widest_(2 * survey.radii.back()) {}

    void appendThroats(const Stretch& stretch, std::vector<Throat>& throats) {
        const std::size_t most = throats.size() + mostThroatsOfAPiece;
        const auto visit = [&](std::uint32_t index) {
            const Stretch& other = survey_.stretches[index];
            if (!other.moves && &other != &stretch && mayFormThroat(stretch, other)) {
                appendBetween(stretch, other, throats);
            }
            return throats.size() < most;
        };
        if (stretch.shape == Collider::Shape::MajorArc) {
            appendIfThroat(stretch, stretch.from, stretch, stretch.to, throats);
        }
        const double reach = stretch.halfThickness + widest_;
        const double turn = turnAround(stretch);
        if (turn > gentleTurn || stretch.length > reach) {
            search_.along(stretch.line, reach, visit);
            return;
        }
        // A throat lies square to a curve, so looking only that way spares a fine curve its hundreds of neighbours.
        const Vec2 middle = stretch.line.midpoint();
        for (const Vec2 normal : {stretch.face.normal, -stretch.face.normal}) {
            search_.along({middle + (stretch.halfThickness + narrowest_) * normal, middle + reach * normal},
                          stretch.length / 2 + reach * turn, visit);
        }
    }

private:
    /// The stretches of the same wall on either side, or itself at an end.
    const Stretch& before(const Stretch& stretch) const {
        return &stretch == &survey_.stretches[survey_.walls[stretch.owner].first] ? stretch : *std::prev(&stretch);
    }
    const Stretch& after(const Stretch& stretch) const {
        return &stretch == &survey_.stretches[survey_.walls[stretch.owner].last] ? stretch : *std::next(&stretch);
    }

    /// About the larger angle at a segment's two joints. Infinity for an arc, and at an end of the wall.
    double turnAround(const Stretch& stretch) const {
        if (stretch.shape != Collider::Shape::Segment || &before(stretch) == &stretch || &after(stretch) == &stretch) {
            return infinity;
        }
        return std::max(length(before(stretch).intoTo + stretch.intoFrom),
                        length(stretch.intoTo + after(stretch).intoFrom));
    }

    /// A quick look at their boxes, and at whether they are straight and joined.
    bool mayFormThroat(const Stretch& a, const Stretch& b) const {
        const double thickness = a.halfThickness + b.halfThickness;
        const Vec2 span = a.bounds.with(b.bounds).size();
        const Vec2 apart = span - a.bounds.size() - b.bounds.size();
        const double least = lengthSquared({std::max(apart.x, 0.0), std::max(apart.y, 0.0)});
        const bool formCorner = a.shape == Collider::Shape::Segment && b.shape == Collider::Shape::Segment &&
                                (a.from == b.from || a.from == b.to || a.to == b.from || a.to == b.to);
        return !formCorner && least < square(widest_ + thickness) &&
               lengthSquared(span) >= square(narrowest_ + thickness - survey_.touch);
    }

    /// Two pieces are nearest at an end of one, or in line with an arc's centre. This tries those of `stretch`.
    void appendBetween(const Stretch& stretch, const Stretch& other, std::vector<Throat>& throats) {
        const auto tryFrom = [&](Vec2 seed) {
            const Vec2 there = other.closestPoint(seed);
            appendIfThroat(stretch, stretch.closestPoint(there), other, there, throats);
        };
        // Parallel pieces are nearest all along, and their ends may be walled up.
        tryFrom(stretch.line.midpoint());
        tryFrom(stretch.from);
        tryFrom(stretch.to);
        if (stretch.line.isArc()) {
            tryFrom(stretch.line.center());
        }
    }

    void appendIfThroat(const Stretch& a, Vec2 onA, const Stretch& b, Vec2 onB, std::vector<Throat>& throats) {
        const double width = distance(onA, onB) - a.halfThickness - b.halfThickness;
        if (width < narrowest_ - survey_.touch) {
            return;
        }
        const auto radius = std::ranges::upper_bound(survey_.radii, (std::max(width, 0.0) + survey_.touch) / 2);
        if (radius == survey_.radii.end() || width < 2 * slotShare * *radius - survey_.touch) {
            return;
        }
        const Vec2 across = normalized(onB - onA);
        const Vec2 middle = onA + (a.halfThickness + width / 2) * across;
        if (!throats.empty() && distance(throats.back().middle, middle) <= throatSpacing * width &&
            width >= throats.back().width - survey_.rounding) {
            return;
        }
        const Throat throat{&a, &b, middle, leftNormal(across), width, *radius};
        if (isClear(throat) && !isWidest(throat) &&
            std::max(clearanceTo(a, middle), clearanceTo(b, middle)) < infinity) {
            throats.push_back(throat);
        }
    }

    /// As across the middle of a lens.
    static bool isWidest(const Throat& throat) {
        const double curvature =
            throat.first->nearest(throat.middle).curvature + throat.second->nearest(throat.middle).curvature;
        return curvature * throat.width > leastLensBend;
    }

    /// False in a wedge or along a curve, where the walls come nearer still to one side, and where a third is between.
    bool isClear(const Throat& throat) {
        const auto leavesRoom = [&](const Stretch& side) {
            return clearanceTo(side, throat.middle) >= throat.width / 2 - survey_.touch;
        };
        // Trying the likely ones first spares most searches.
        const Stretch& a = *throat.first;
        const Stretch& b = *throat.second;
        for (const Stretch* side : {lastInTheWay_, &before(a), &after(a), &before(b), &after(b)}) {
            if (side && !leavesRoom(*side)) {
                return false;
            }
        }
        return search_.around(throat.middle, throat.width / 2, [&](std::uint32_t index) {
            lastInTheWay_ = &survey_.stretches[index];
            return leavesRoom(*lastInTheWay_);
        });
    }

    const Survey& survey_;
    Search search_;
    double narrowest_;
    double widest_;
    const Stretch* lastInTheWay_ = nullptr;
};

}  // namespace

double clearanceTo(const Stretch& stretch, Vec2 point) {
    const Proximity part = stretch.nearest(point);
    return !stretch.moves && stretch.holds(point, part, 0) ? part.distance - stretch.halfThickness : infinity;
}

std::vector<Throat> findThroats(const Survey& survey) {
    std::vector<Throat> throats;
    if (survey.radii.back() <= 0) {
        return throats;
    }
    ThroatFinder finder(survey);
    for (const Stretch& stretch : survey.stretches) {
        if (survey.isStopped()) {
            return {};
        }
        if (!stretch.moves && !survey.walls[stretch.owner].isBuried) {
            finder.appendThroats(stretch, throats);
        }
    }
    std::stable_sort(throats.begin(), throats.end(),
                     [](const Throat& a, const Throat& b) { return a.width < b.width; });
    return throats;
}

}  // namespace carom::check
