#include <array>

#include "core/analysis/check/faults.h"
#include "core/analysis/check/survey.h"
#include "core/geometry/lists.h"
#include "core/geometry/portable_math.h"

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
/// A walk along a slot takes steps of this share of the ball's radius ...
constexpr double strideShare = 0.5;
/// ... and is at a dead end with less than this share of the radius to a wall.
constexpr double deadEndShare = 0.6;
/// The steps of one walk, and of all, which bound the work in a maze of slots.
constexpr int mostStrides = 20'000;
constexpr int mostStridesInAll = 1'000'000;

/// A place where two surfaces come nearest to each other, slightly too near for a ball.
struct Throat {
    const Stretch* first = nullptr;
    const Stretch* second = nullptr;
    Vec2 middle{};
    /// The unit direction through it.
    Vec2 heading{};
    double width = 0;
    /// Of the smallest ball that does not fit.
    double radius = 0;
};

/// From a point to the surface of a wall. Infinity for one that moves, or that lets a ball from there through.
double clearanceTo(const Stretch& stretch, Vec2 point) {
    const Proximity part = stretch.nearest(point);
    return !stretch.moves && stretch.holds(point, part, 0) ? part.distance - stretch.halfThickness : infinity;
}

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
            if (!other.moves && !other.isSwitched && &other != &stretch && mayFormThroat(stretch, other)) {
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
    static const Stretch& before(const Stretch& stretch) { return *std::prev(&stretch, stretch.isFirst ? 0 : 1); }
    static const Stretch& after(const Stretch& stretch) { return *std::next(&stretch, stretch.isLast ? 0 : 1); }

    /// About the larger angle at a segment's two joints. Infinity for an arc, and at an end of the wall.
    static double turnAround(const Stretch& stretch) {
        if (stretch.shape != Collider::Shape::Segment || stretch.isFirst || stretch.isLast) {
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

/// Narrowest first. A slot may have many.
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
        // A post that comes up is meant to bar the way.
        if (!stretch.moves && !stretch.isSwitched && !survey.walls[stretch.owner].isBuried) {
            finder.appendThroats(stretch, throats);
        }
    }
    std::ranges::stable_sort(throats, {}, &Throat::width);
    return throats;
}

/// Follows each slot from its narrowest throat, to learn whether a ball can come up to it and which throats it has.
class SlotWalker {
public:
    SlotWalker(const Survey& survey, const std::vector<Throat>& throats)
        : survey_(survey),
          throats_(throats),
          throatTree_(valuesOf(throats, [](const Throat& throat) { return Box::around(throat.middle); })),
          walls_(survey.tree, survey.skin),
          passed_(throats.size()) {}

    /// True for the first throat that is asked about of each slot which a ball can reach.
    bool isNewSlot(std::size_t index) {
        const Throat& throat = throats_[index];
        if (passed_[index] || stridesLeft_ <= 0) {
            return false;
        }
        const bool opensAhead = leadsToRoom(throat, throat.heading);
        const bool opensBehind = leadsToRoom(throat, -throat.heading);
        return (opensAhead || opensBehind) && !isSealedIn(*throat.first, throat.middle) &&
               !isSealedIn(*throat.second, throat.middle);
    }

private:
    bool gatherWalls(Vec2 point, double reach) {
        near_.clear();
        return walls_.around(point, reach, [&](std::uint32_t index) {
            near_.push_back(&survey_.stretches[index]);
            return true;
        });
    }

    double clearanceAt(Vec2 point) const {
        double clearance = infinity;
        for (const Stretch* stretch : near_) {
            clearance = std::min(clearance, clearanceTo(*stretch, point));
        }
        return clearance;
    }

    /// Keeps to the middle of the slot until the ball fits.
    bool leadsToRoom(const Throat& throat, Vec2 heading) {
        static const std::array<Vec2, 7> turns{
            portable::direction(0),   portable::direction(10), portable::direction(-10), portable::direction(30),
            portable::direction(-30), portable::direction(60), portable::direction(-60)};
        const double stride = strideShare * throat.radius;
        Vec2 point = throat.middle;
        for (int strides = 0; strides < mostStrides && !survey_.isStopped(); ++strides, --stridesLeft_) {
            throatTree_.query(Box::around(point, stride), [&](std::uint32_t index) { passed_[index] = true; });
            const bool cameFullCircle = strides > 2 && distance(point, throat.middle) < stride;
            if (cameFullCircle || !gatherWalls(point, throat.radius + stride)) {
                return false;
            }
            double best = -infinity;
            Vec2 bestHeading = heading;
            for (const Vec2 turn : turns) {
                const double clearance = clearanceAt(point + stride * turned(heading, turn));
                if (clearance > best) {
                    best = clearance;
                    bestHeading = turned(heading, turn);
                }
            }
            if (best >= throat.radius || best < deadEndShare * throat.radius) {
                return best >= throat.radius;
            }
            heading = bestHeading;
            point += stride * heading;
        }
        return false;
    }

    /// Whether the point is inside the stretch's wall, which no ball starts in or can enter.
    bool isSealedIn(const Stretch& stretch, Vec2 point) {
        const Wall& wall = *survey_.walls[stretch.owner].wall;
        if (!survey_.walls[stretch.owner].isLoop || wall.oneWay || wall.hits || stretch.isSwitched) {
            return false;
        }
        std::optional<bool>& holdsBall = holdsBall_[wall.id];
        if (holdsBall.value_or(false) || !wall.outline.encloses(point)) {
            return false;
        }
        if (!holdsBall) {
            const Box bounds = wall.outline.bounds();
            holdsBall = std::ranges::any_of(survey_.starts, [&](const Start& start) {
                return bounds.contains(start.position) && !survey_.isStopped() && wall.outline.encloses(start.position);
            });
        }
        return !*holdsBall;
    }

    const Survey& survey_;
    const std::vector<Throat>& throats_;
    Bvh throatTree_;
    Search walls_;
    std::vector<bool> passed_;
    std::vector<const Stretch*> near_;
    std::map<Id, std::optional<bool>> holdsBall_;
    int stridesLeft_ = mostStridesInAll;
};

}  // namespace

void findNarrowSlots(const Survey& survey, Findings& findings) {
    const std::vector<Throat> throats = findThroats(survey);
    SlotWalker walker(survey, throats);
    for (std::size_t i = 0; i < throats.size() && !survey.isStopped(); ++i) {
        if (walker.isNewSlot(i)) {
            const Throat& throat = throats[i];
            const auto [first, second] = std::minmax(throat.first->wall, throat.second->wall);
            const Box area = Box::around(throat.middle, 6 * throat.radius);
            findings.add(
                {Problem::Kind::NarrowSlot, first, second, throat.middle, area, throat.width, 2 * throat.radius},
                [] { return Fix{}; });
        }
    }
}

}  // namespace carom::check
