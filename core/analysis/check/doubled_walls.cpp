#include <array>
#include <set>
#include <tuple>

#include "core/analysis/check/faults.h"

namespace carom::check {
namespace {

/// Centre lines lie on each other within this angle in radians ...
constexpr double doubleAngle = 0.02;
/// ... and this share of the thinner wall's thickness, or of the smallest ball's radius.
constexpr double doubleShare = 0.125;
/// Where the ball is a point, this share of the level's size stands in for its radius.
constexpr double pointShareOfLevel = 1e-4;
/// Open walls that share up to this much of the shorter one are lapped to seal a joint.
constexpr double lapShare = 0.01;
/// A closed shape may share sides with its neighbours, so it is a double only from this share of its length on ...
constexpr double loopShare = 0.9;
/// ... and an open wall along a closed shape from this share of its own.
constexpr double sideShare = 0.5;
/// A wall lies wholly on another if no more than this share of it is left, as rounding may leave.
constexpr double wholeShare = 1e-7;
/// Of a stack of copies, this many are enough to name one.
constexpr int mostCopies = 16;

/// The part of a stretch, from one share to another, that lies on another stretch.
struct Lap {
    const Stretch* under = nullptr;
    double low = 0;
    double high = 0;
    double offset = 0;
};

/// How much of a wall lies on one other wall.
struct Cover {
    double length = 0;
    Box bounds{};
    /// The middle of the longest part.
    Vec2 position{};
    double longest = 0;
    /// Each part lies exactly on one with the same surface.
    bool isFaithful = true;
};

double doubleDistanceFor(double halfThickness, const Survey& survey) {
    const double radius = survey.radii.front() > 0 ? survey.radii.front() : pointShareOfLevel * survey.size;
    return std::max(survey.skin, doubleShare * std::max(2 * halfThickness, radius));
}

void appendLaps(const Stretch& stretch, const Stretch& under, double furthest, std::vector<Lap>& laps) {
    if (!stretch.line.isArc() && !under.line.isArc() &&
        std::abs(cross(stretch.intoFrom, under.intoFrom)) > doubleAngle) {
        return;
    }
    const double fromShare = stretch.line.closestShare(under.from);
    const double toShare = stretch.line.closestShare(under.to);
    const std::array<double, 4> cuts{0, std::min(fromShare, toShare), std::max(fromShare, toShare), 1};
    for (std::size_t i = 0; i + 1 < cuts.size(); ++i) {
        if (cuts[i] == cuts[i + 1]) {
            continue;
        }
        const Vec2 middle = stretch.line.pointAt((cuts[i] + cuts[i + 1]) / 2);
        const Vec2 normal = stretch.leftNormalAt(middle);
        const Vec2 normalUnder = under.leftNormalAt(middle);
        // One-way walls back to back each stop balls that the other lets through.
        const bool areOpposed = stretch.oneWay && under.oneWay && dot(normal, normalUnder) < 0;
        if (!under.faces(middle) || std::abs(cross(normal, normalUnder)) > doubleAngle || areOpposed) {
            continue;
        }
        const double offset =
            std::max({under.nearest(middle).distance, under.nearest(stretch.line.pointAt(cuts[i])).distance,
                      under.nearest(stretch.line.pointAt(cuts[i + 1])).distance});
        if (offset <= furthest) {
            laps.push_back({&under, cuts[i], cuts[i + 1], offset});
        }
    }
}

/// In order of the wall under them, then of place.
std::vector<Lap> lapsOf(const Stretch& stretch, const Survey& survey, Search& search) {
    std::vector<Lap> laps;
    int copies = 0;
    search.along(stretch.line, doubleDistanceFor(stretch.halfThickness, survey), [&](std::uint32_t index) {
        const Stretch& under = survey.stretches[index];
        if (under.owner != stretch.owner && !under.moves && !under.isSwitched) {
            const std::size_t before = laps.size();
            appendLaps(stretch, under, doubleDistanceFor(std::min(stretch.halfThickness, under.halfThickness), survey),
                       laps);
            copies += laps.size() > before && laps.back().high - laps.back().low > 0.5 ? 1 : 0;
        }
        return copies < mostCopies;
    });
    std::ranges::sort(laps, {}, [](const Lap& lap) { return std::tuple(lap.under->owner, lap.low, lap.under); });
    return laps;
}

/// By the other wall's place in the survey.
std::map<std::size_t, Cover> coversOf(const SurveyedWall& wall, const Survey& survey, Search& search) {
    std::map<std::size_t, Cover> covers;
    for (std::size_t i = wall.first; i <= wall.last && !survey.isStopped(); ++i) {
        const Stretch& stretch = survey.stretches[i];
        const Cover* previous = nullptr;
        double reached = 0;
        for (const Lap& lap : lapsOf(stretch, survey, search)) {
            Cover& cover = covers[lap.under->owner];
            // A wall that runs back over itself covers nothing twice.
            const double low = std::max(lap.low, &cover == previous ? reached : 0);
            previous = &cover;
            reached = std::max(low, lap.high);
            const double length = (reached - low) * stretch.length;
            cover.length += length;
            if (length <= survey.rounding) {
                continue;
            }
            const Piece part = stretch.line.part(low, reached);
            cover.bounds = cover.bounds.with(part.bounds());
            if (length > cover.longest) {
                cover.longest = length;
                cover.position = part.midpoint();
            }
            cover.isFaithful = cover.isFaithful && lap.offset <= survey.touch &&
                               surfaceOfPiece(*wall.wall, stretch.piece) ==
                                   surfaceOfPiece(*survey.walls[lap.under->owner].wall, lap.under->piece);
        }
    }
    return covers;
}

bool isWhole(const SurveyedWall& wall, const Cover& cover) {
    return cover.length >= (1 - wholeShare) * wall.length;
}

bool isDouble(const SurveyedWall& a, const SurveyedWall& b, const Cover& cover) {
    if (cover.longest == 0) {
        return false;
    }
    if (a.isLoop || b.isLoop) {
        const auto least = [](const SurveyedWall& wall) { return (wall.isLoop ? loopShare : sideShare) * wall.length; };
        return cover.length >= std::min(least(a), least(b));
    }
    const double shorter = std::min(a.length, b.length);
    const double thickness = std::max(a.wall->thickness, b.wall->thickness);
    return cover.length > std::clamp(thickness, lapShare * shorter, sideShare * shorter);
}

/// Whether nothing is lost with `copy`.
bool isSpare(const SurveyedWall& copy, const SurveyedWall& original, const Cover& cover) {
    const Wall& lost = *copy.wall;
    const Wall& kept = *original.wall;
    const auto isKept = [](const auto& value, const auto& keptValue) { return value.empty() || value == keptValue; };
    const bool piecesHoldMore = std::ranges::any_of(
        lost.pieces, [](const auto& indexAndSurface) { return !indexAndSurface.second.unknown.empty(); });
    return isWhole(copy, cover) && cover.isFaithful && lost.thickness == kept.thickness && lost.oneWay == kept.oneWay &&
           lost.score == kept.score && lost.hits == kept.hits && (!lost.hits || isWhole(original, cover)) &&
           lost.layer == kept.layer && lost.surfaceSpeed == kept.surfaceSpeed &&
           (lost.decks.bits & ~kept.decks.bits) == 0 && isKept(lost.name, kept.name) &&
           isKept(lost.properties, kept.properties) && isKept(lost.unknown, kept.unknown) &&
           (!piecesHoldMore || lost.pieces == kept.pieces);
}

std::set<Id> namedByRules(const Scene& scene) {
    std::set<Id> ids;
    for (const Rule& rule : scene.rules) {
        forEachSubject(rule, [&](const Subject& subject) { ids.insert(subject.id); });
    }
    ids.erase(0);
    return ids;
}

struct Doubling {
    std::size_t original = 0;
    std::size_t copy = 0;
    Cover cover{};
    bool isSpare = false;
};

/// A wall that lies wholly on others is one fault, however many they are.
std::vector<Doubling> doublingsOf(std::size_t index, const Survey& survey, Search& search) {
    const SurveyedWall& wall = survey.walls[index];
    std::vector<Doubling> partial;
    std::vector<Doubling> whole;
    for (const auto& [other, cover] : coversOf(wall, survey, search)) {
        const SurveyedWall& under = survey.walls[other];
        if (!isDouble(wall, under, cover)) {
            continue;
        }
        if (isWhole(wall, cover) && whole.empty()) {
            whole.push_back({other, index, cover, isSpare(wall, under, cover)});
        } else if (!isWhole(under, cover)) {
            partial.push_back({other, index, cover});
        }
    }
    return whole.empty() ? partial : whole;
}

}  // namespace

void findDoubledWalls(const Survey& survey, Findings& findings) {
    Search search(survey.tree, survey.skin);
    std::map<std::pair<std::size_t, std::size_t>, Doubling> doublings;
    for (std::size_t i = 0; i < survey.walls.size() && !survey.isStopped(); ++i) {
        if (survey.walls[i].wall->motion || survey.stretches[survey.walls[i].first].isSwitched) {
            continue;
        }
        for (const Doubling& doubling : doublingsOf(i, survey, search)) {
            // The later of two walls is the copy, unless only the earlier can go.
            Doubling& known = doublings[std::minmax(doubling.original, doubling.copy)];
            known = doubling.isSpare || !known.isSpare ? doubling : known;
        }
    }
    const std::set<Id> named = namedByRules(survey.scene);
    for (const auto& entry : doublings) {
        const Doubling& doubling = entry.second;
        const Cover& cover = doubling.cover;
        const Wall& copy = *survey.walls[doubling.copy].wall;
        const Box area = cover.bounds.widened(length(cover.bounds.size()) / 4 + copy.thickness);
        const Id original = survey.walls[doubling.original].wall->id;
        findings.add({Problem::Kind::DoubledWall, original, copy.id, cover.position, area, cover.length}, [&] {
            const auto remove = [id = copy.id](Scene& scene) {
                scene.walls.removeIf([id](const Wall& wall) { return wall.id == id; });
            };
            const Wall& kept = *survey.walls[doubling.original].wall;
            const bool playsAPart = named.contains(copy.id) || (!named.empty() && copy.group != kept.group);
            return doubling.isSpare && !playsAPart ? Fix(remove) : Fix{};
        });
    }
}

}  // namespace carom::check
