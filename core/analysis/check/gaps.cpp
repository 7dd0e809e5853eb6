#include "core/analysis/check/barriers.h"
#include "core/analysis/check/faults.h"
#include "core/scene/wall_edits.h"

namespace carom::check {
namespace {

/// An opening is a slip, not a design, up to this share of the diagonal of all still walls ...
constexpr double gapShareOfLevel = 0.01;
/// ... and of the shorter wall's length.
constexpr double gapShareOfWall = 0.03;
/// In the outer wall it may be wider: this many of the smallest ball's diameters, and this share of the shorter wall.
constexpr double leakDiameters = 2;
constexpr double leakShareOfWall = 0.1;
/// At a corner, where the walls' directions have at least this sine, it may be this share of the level for any ball.
constexpr double cornerSine = 0.5;
constexpr double cornerShareOfLevel = 0.08;
/// Walls that run side by side for this many times their distance form a lane.
constexpr double laneLength = 10;
/// A lane that a ball only just fits needs less to be plainly meant.
constexpr double leakLaneLength = 2;
/// An end is meant to meet another end that lies within this many times the distance to that wall.
constexpr double cornerReach = 2;
/// A fix lengthens a piece by at most this many times the gap, and tilts it by at most this many radians.
constexpr double mostGrowth = 3;
constexpr double mostTilt = 0.01;
/// A wall is beside an end, not behind it, within this angle in radians.
constexpr double squareAngle = 1e-3;

struct WallEnd {
    std::size_t wall = 0;
    bool isLast = false;

    friend auto operator<=>(const WallEnd&, const WallEnd&) = default;
};

struct Opening {
    const Stretch* across = nullptr;
    /// The nearest point of its centre line.
    Vec2 target{};
    double width = infinity;
    /// The length that the width is judged by.
    double wallLength = 0;
    /// The end that it nearly meets, if it is not a side.
    std::optional<WallEnd> corner{};
    bool isJoined = false;
};

struct EndMove {
    Id wall = 0;
    bool isLast = false;
    Vec2 target{};
    /// The end's own piece stays in place, and a straight one follows it.
    bool addsPiece = false;

    void applyTo(Scene& scene) const {
        Wall& edited = scene.walls.edit(wall);
        if (addsPiece) {
            insertNode(edited, isLast ? edited.outline.pieceCount() - 1 : 0, isLast ? 1 : 0);
        }
        (isLast ? edited.outline.nodes.back() : edited.outline.nodes.front()).point = target;
    }
};

class GapFinder {
public:
    explicit GapFinder(const Survey& survey) : survey_(survey), search_(survey.tree, survey.skin), outlook_(survey) {
        Box level;
        for (const Stretch& stretch : survey.stretches) {
            level = stretch.moves ? level : level.with(stretch.bounds);
        }
        diagonal_ = length(level.size());
    }

    std::optional<Opening> gapAt(WallEnd end) {
        const double radius = survey_.radii.front();
        Opening opening = nearestAhead(end, gapShareOfLevel * diagonal_, gapShareOfWall);
        const bool isSlip = opening.across != nullptr;
        const double leak = leakDiameters * 2 * radius;
        // The mouth of a ramp may look like a hole in a room.
        if (!isSlip && !opening.isJoined && survey_.view->isHome()) {
            opening = nearestAhead(end, std::max(leak, cornerShareOfLevel * diagonal_), leakShareOfWall);
        }
        if (!opening.across ||
            (!isSlip && opening.width > leak &&
             std::abs(dot(opening.across->leftNormalAt(opening.target), inwardAt(end))) < cornerSine)) {
            return std::nullopt;
        }
        const double span = distance(pointOf(end), opening.target);
        if (span < survey_.reachOf(stretchOf(end), radius) + survey_.reachOf(*opening.across, radius) ||
            isLane(end, opening, isSlip ? laneLength : leakLaneLength) ||
            (!isSlip && !outlook_.leadsOutside(middleOf(end, opening), opening.target - pointOf(end)))) {
            return std::nullopt;
        }
        for (const bool isLast : {false, true}) {
            const WallEnd other{opening.across->owner, isLast};
            if (other != end && !survey_.walls[other.wall].isLoop &&
                distance(pointOf(end), pointOf(other)) <= cornerReach * span) {
                opening.corner = other;
            }
        }
        return opening;
    }

    Problem problemOf(WallEnd end, const Opening& opening) const {
        const Stretch& own = stretchOf(end);
        const double span = distance(pointOf(end), opening.target);
        const Vec2 middle = middleOf(end, opening);
        return {Problem::Kind::Gap, own.wall, opening.across->wall, middle, Box::around(middle, 5 * span),
                opening.width};
    }

    Piece spanOf(WallEnd end, const Opening& opening) const { return {pointOf(end), opening.target}; }

    Fix fixOf(WallEnd end, const Opening& opening) {
        const Stretch& own = stretchOf(end);
        if (opening.corner && opening.corner->wall == end.wall) {
            return [id = own.wall](Scene& scene) { closeWall(scene.walls.edit(id)); };
        }
        std::vector<EndMove> moves = lengthenings(end, opening);
        if (moves.empty()) {
            const Vec2 target = opening.corner ? pointOf(*opening.corner) : opening.target;
            moves.push_back({own.wall, end.isLast, target, !mayTilt(end, target)});
        }
        return [moves](Scene& scene) {
            for (const EndMove& move : moves) {
                move.applyTo(scene);
            }
        };
    }

private:
    /// Where two straight pieces would meet nearby, each that falls short grows along its own line.
    std::vector<EndMove> lengthenings(WallEnd end, const Opening& opening) const {
        const Stretch& other = opening.corner ? stretchOf(*opening.corner) : *opening.across;
        const double sine = cross(inwardAt(end), other.intoFrom);
        if (stretchOf(end).line.isArc() || other.line.isArc() || sine == 0) {
            return {};
        }
        const Vec2 meeting = pointOf(end) + cross(other.from - pointOf(end), other.intoFrom) / sine * inwardAt(end);
        const double furthest = mostGrowth * distance(pointOf(end), opening.target);
        std::vector<EndMove> moves;
        const auto reaches = [&](WallEnd each) {
            const double growth = dot(pointOf(each) - meeting, inwardAt(each));
            if (growth > 0) {
                moves.push_back({stretchOf(each).wall, each.isLast, meeting});
            }
            return growth <= furthest && -growth < std::min(furthest, stretchOf(each).length);
        };
        const bool meet = reaches(end) && (opening.corner ? reaches(*opening.corner)
                                                          : other.nearest(meeting).distance <= survey_.touch);
        return meet ? moves : std::vector<EndMove>();
    }

    /// Moving an end moves its whole piece, which must not reshape an arc, part it from a wall that ends on it, or
    /// sweep over a ball.
    bool mayTilt(WallEnd end, Vec2 target) {
        const Stretch& own = stretchOf(end);
        const double aside = std::abs(cross(target - pointOf(end), inwardAt(end)));
        const auto isInTheWay = [&](const Start& start) {
            return own.bounds.widened(aside + start.radius).contains(start.position) &&
                   own.nearest(start.position).distance < aside + survey_.reachOf(own, start.radius);
        };
        return !own.line.isArc() &&
               (aside <= survey_.rounding || (aside <= mostTilt * own.length && !carriesAnEnd(end) &&
                                              std::ranges::none_of(survey_.starts, isInTheWay)));
    }

    const Stretch& stretchOf(WallEnd end) const {
        return survey_.stretches[end.isLast ? survey_.walls[end.wall].last : survey_.walls[end.wall].first];
    }
    Vec2 pointOf(WallEnd end) const { return end.isLast ? stretchOf(end).to : stretchOf(end).from; }
    Vec2 inwardAt(WallEnd end) const { return end.isLast ? stretchOf(end).intoTo : stretchOf(end).intoFrom; }

    Vec2 middleOf(WallEnd end, const Opening& opening) const {
        const double span = distance(pointOf(end), opening.target);
        return mix(pointOf(end), opening.target, (stretchOf(end).halfThickness + opening.width / 2) / span);
    }

    /// The length of wall between an end and a point of the same wall.
    double lengthBetween(WallEnd end, const Stretch& stretch, Vec2 point) const {
        const double along = stretch.start + stretch.line.closestShare(point) * stretch.length;
        return end.isLast ? survey_.walls[end.wall].length - along : along;
    }

    /// The nearest wall that is not behind the end, if it is within both limits. None for an end that is joined.
    Opening nearestAhead(WallEnd end, double widest, double shareOfWall) {
        const SurveyedWall& wall = survey_.walls[end.wall];
        const Stretch& own = stretchOf(end);
        const Vec2 point = pointOf(end);
        const double reach = std::min(widest, shareOfWall * wall.length) + own.halfThickness;
        Opening nearest;
        const bool isFree = search_.around(point, reach, [&](std::uint32_t index) {
            const Stretch& other = survey_.stretches[index];
            if (other.moves) {
                return true;
            }
            const Vec2 farEnd = end.isLast ? own.from : own.to;
            const Vec2 target = &other == &own ? farEnd : other.closestPoint(point);
            const double span = distance(point, target);
            const bool isOwn = other.owner == end.wall;
            const double wallLength =
                isOwn ? lengthBetween(end, other, target) : std::min(wall.length, survey_.walls[other.owner].length);
            // The wall's own run up to the end is near it without having come back to it.
            if (isOwn && wallLength <= 3 * std::max({span, wall.wall->thickness, survey_.skin})) {
                return true;
            }
            if (span <= survey_.reachOf(own) + survey_.reachOf(other) ||
                (&other != &own && other.isCrossedBy(point, point + reach * inwardAt(end), survey_.skin))) {
                return false;
            }
            const double width = span - own.halfThickness - other.halfThickness;
            // Two walls that are switched may never be on together.
            const bool mayTakeTurns = own.isSwitched && other.isSwitched && !isOwn;
            if (width < nearest.width && !mayTakeTurns && dot(target - point, inwardAt(end)) <= squareAngle * span) {
                nearest = {&other, target, width, wallLength};
            }
            return true;
        });
        const bool isNear = nearest.width <= std::min(widest, shareOfWall * nearest.wallLength);
        return isFree && isNear ? nearest : Opening{.isJoined = !isFree};
    }

    bool isLane(WallEnd end, const Opening& opening, double spans) {
        const double span = distance(pointOf(end), opening.target);
        const Vec2 back = pointBehind(end, spans * span);
        const Vec2 beside = back + (opening.target - pointOf(end));
        bool found = false;
        search_.around(beside, span / 2, [&](std::uint32_t index) {
            const Stretch& other = survey_.stretches[index];
            // Running on from the end, a wall would meet its own line there.
            found = other.owner == opening.across->owner && other.nearest(beside).distance <= span / 2 &&
                    std::abs(dot(opening.target - pointOf(end), inwardAt(end))) <= span / 2;
            return !found;
        });
        return found;
    }

    Vec2 pointBehind(WallEnd end, double way) const {
        const SurveyedWall& wall = survey_.walls[end.wall];
        const double along = std::clamp(end.isLast ? wall.length - way : way, 0.0, wall.length);
        const auto stretches = std::span(survey_.stretches).subspan(wall.first, wall.last - wall.first + 1);
        const Stretch& stretch = *std::prev(std::ranges::upper_bound(stretches, along, {}, &Stretch::start));
        return stretch.line.pointAt((along - stretch.start) / stretch.length);
    }

    bool carriesAnEnd(WallEnd end) {
        const Stretch& own = stretchOf(end);
        const Vec2 pivot = end.isLast ? own.from : own.to;
        return !search_.along(own.line, survey_.reachOf(own), [&](std::uint32_t index) {
            const Stretch& other = survey_.stretches[index];
            const auto restsOnIt = [&](Vec2 point) {
                return distance(point, pivot) > survey_.skin &&
                       own.nearest(point).distance <= survey_.reachOf(own) + survey_.reachOf(other);
            };
            return &other == &own || other.moves || !(restsOnIt(other.from) || restsOnIt(other.to));
        });
    }

    const Survey& survey_;
    Search search_;
    Outlook outlook_;
    double diagonal_ = 0;
};

}  // namespace

void findGaps(const Survey& survey, Findings& findings) {
    GapFinder finder(survey);
    std::map<WallEnd, Opening> gaps;
    for (std::size_t i = 0; i < survey.walls.size() && !survey.isStopped(); ++i) {
        if (survey.walls[i].isLoop || survey.walls[i].isBuried || survey.walls[i].wall->motion) {
            continue;
        }
        for (const WallEnd end : {WallEnd{i, false}, WallEnd{i, true}}) {
            if (const auto opening = finder.gapAt(end)) {
                gaps.emplace(end, *opening);
            }
        }
    }
    for (const auto& gap : gaps) {
        const WallEnd end = gap.first;
        const Opening& opening = gap.second;
        // Two ends that see each other are one gap, as wide as the narrower view.
        const auto twin = opening.corner ? gaps.find(*opening.corner) : gaps.end();
        if (twin != gaps.end() && twin->second.corner == end) {
            const double excess = opening.width - twin->second.width;
            if (std::abs(excess) <= survey.rounding ? twin->first < end : excess > 0) {
                continue;
            }
        }
        findings.add(
            finder.problemOf(end, opening), [&] { return finder.fixOf(end, opening); }, finder.spanOf(end, opening));
    }
}

}  // namespace carom::check
