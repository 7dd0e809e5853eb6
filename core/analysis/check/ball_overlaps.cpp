#include <set>

#include "core/analysis/check/faults.h"
#include "core/geometry/lists.h"
#include "core/scene/limits.h"

namespace carom::check {
namespace {

/// An overlap up to this share of a ball's radius is a touch whose figures were rounded.
constexpr double touchShare = 1e-3;
/// A ball that is not clear after this many pushes has no obvious place to go.
constexpr int mostPushes = 32;
/// Of a heap of balls on one spot, this many are enough to name one.
constexpr int mostOverlaps = 32;

struct Overlap {
    /// The wall's stretch, or the other ball's start.
    std::size_t index = 0;
    double depth = 0;
    /// The way out.
    Vec2 normal{};
    /// Nothing was left unseen.
    bool isSure = true;
};

double touchDepth(double radius, const Survey& survey) {
    return std::max(touchShare * radius, survey.touch);
}

/// Any other ball waits for room, or passes through those in its way.
bool liesThereAtFirst(const Start& start) {
    return !start.isLauncher && start.rule == 0 && start.isExact;
}

/// Whether the wall is sure to be there when the ball is.
bool awaits(const Stretch& stretch, const Start& start, const Survey& survey) {
    const Wall& wall = *survey.walls[stretch.owner].wall;
    if (start.rule != 0) {
        return !stretch.isSwitched && !stretch.moves && !wall.hits;
    }
    return !stretch.isSwitched || (!start.isLauncher && wall.enabled && !survey.view->rearranged.contains(wall.id));
}

Bvh treeOfBalls(const Survey& survey) {
    const auto boxOf = [&](const Start& start) {
        return survey.scene.world.ballsCollide && liesThereAtFirst(start) ? Box::around(start.position, start.radius)
                                                                          : Box{};
    };
    return Bvh(valuesOf(survey.starts, boxOf), valuesOf(survey.starts, &Start::radius));
}

class OverlapFinder {
public:
    explicit OverlapFinder(const Survey& survey)
        : survey_(survey),
          ballTree_(treeOfBalls(survey)),
          walls_(survey.tree, survey.skin),
          balls_(ballTree_, survey.skin) {}

    Overlap deepestWall(const Start& ball) {
        Overlap deepest;
        const bool isSure = walls_.around(ball.position, ball.radius, [&](std::uint32_t index) {
            const Stretch& stretch = survey_.stretches[index];
            const Proximity part = stretch.nearest(ball.position);
            const double depth = ball.radius + stretch.halfThickness - part.distance;
            // A ball sunk into the solid side of a one-way wall falls through. One on the other side is meant to pass.
            if (depth > deepest.depth && stretch.holds(ball.position, part, 0) && awaits(stretch, ball, survey_)) {
                deepest = {index, depth, part.normal};
            }
            return true;
        });
        deepest.isSure = isSure;
        return deepest;
    }

    Overlap deepestBall(const Start& ball) {
        Overlap deepest;
        if (!liesThereAtFirst(ball)) {
            return deepest;
        }
        int overlaps = 0;
        const bool isSure = balls_.around(ball.position, ball.radius, [&](std::uint32_t index) {
            const Start& other = survey_.starts[index];
            const Vec2 away = ball.position - other.position;
            const double depth = ball.radius + other.radius - length(away);
            if (other.id != ball.id && (depth > deepest.depth || (depth == deepest.depth && index < deepest.index))) {
                deepest = {index, depth, away == Vec2{} ? Vec2{1, 0} : normalized(away)};
            }
            return depth <= touchDepth(ball.radius, survey_) || ++overlaps < mostOverlaps;
        });
        deepest.isSure = isSure;
        return deepest;
    }

    /// Pushes the ball out of one thing after another, but never through a wall.
    Fix moveClear(Start ball) {
        for (int push = 0; push < mostPushes && !survey_.isStopped(); ++push) {
            const Overlap inWall = deepestWall(ball);
            const Overlap inBall = deepestBall(ball);
            const Overlap& deepest = inWall.depth >= inBall.depth ? inWall : inBall;
            const Vec2 next = ball.position + (deepest.depth + survey_.skin) * deepest.normal;
            if (!inWall.isSure || !inBall.isSure || crossesWall(ball.position, next)) {
                break;
            }
            if (deepest.depth <= survey_.touch) {
                return isWithinLimits(ball.position) ? placing(ball) : Fix{};
            }
            ball.position = next;
        }
        return {};
    }

private:
    static bool isWithinLimits(Vec2 point) { return Box::around({}, limits::coordinate).contains(point); }

    static Fix placing(const Start& ball) {
        return [ball](Scene& scene) {
            (ball.isLauncher ? scene.launchers.edit(ball.id).position : scene.balls.edit(ball.id).position) =
                ball.position;
        };
    }

    bool crossesWall(Vec2 from, Vec2 to) {
        return !walls_.along({from, to}, 0, [&](std::uint32_t index) {
            return !survey_.stretches[index].isCrossedBy(from, to, survey_.skin);
        });
    }

    const Survey& survey_;
    Bvh ballTree_;
    Search walls_;
    Search balls_;
};

}  // namespace

void findBallsInWalls(const Survey& survey, Findings& findings) {
    OverlapFinder finder(survey);
    for (std::size_t i = 0; i < survey.starts.size() && !survey.isStopped(); ++i) {
        const Start& ball = survey.starts[i];
        const Overlap overlap = finder.deepestWall(ball);
        if (ball.isExact && overlap.depth > touchDepth(ball.radius, survey)) {
            const Stretch& stretch = survey.stretches[overlap.index];
            const Box area = Box::around(ball.position, 4 * (ball.radius + stretch.halfThickness));
            Problem problem{Problem::Kind::BallInWall, ball.id, stretch.wall, ball.position, area, overlap.depth};
            problem.rule = ball.rule;
            findings.add(problem, [&] { return ball.rule == 0 ? finder.moveClear(ball) : Fix{}; });
        }
    }
}

void findBallsInBalls(const Survey& survey, Findings& findings) {
    OverlapFinder finder(survey);
    std::set<std::pair<std::size_t, std::size_t>> pairs;
    for (std::size_t i = 0; i < survey.starts.size() && !survey.isStopped(); ++i) {
        const Overlap overlap = finder.deepestBall(survey.starts[i]);
        const Start& first = survey.starts[std::min(i, overlap.index)];
        const Start& second = survey.starts[std::max(i, overlap.index)];
        if (overlap.depth <= touchDepth(std::min(first.radius, second.radius), survey) ||
            !pairs.insert(std::minmax(i, overlap.index)).second) {
            continue;
        }
        const Vec2 middle = mix(first.position, second.position, first.radius / (first.radius + second.radius));
        const Box area = Box::around(middle, 4 * std::max(first.radius, second.radius));
        findings.add({Problem::Kind::BallInBall, first.id, second.id, middle, area, overlap.depth}, [&] {
            const Fix fix = finder.moveClear(second);
            return fix ? fix : finder.moveClear(first);
        });
    }
}

}  // namespace carom::check
