#include "core/analysis/level_check.h"

#include <algorithm>
#include <array>

#include "core/analysis/check/faults.h"

namespace carom {
namespace {

using Finder = void (*)(const check::Survey&, check::Findings&);

/// All kinds but leaks, which depend on the gaps.
constexpr std::array<std::pair<Problem::Kind, Finder>, 5> finders{
    {{Problem::Kind::Gap, check::findGaps},
     {Problem::Kind::BallInWall, check::findBallsInWalls},
     {Problem::Kind::BallInBall, check::findBallsInBalls},
     {Problem::Kind::DoubledWall, check::findDoubledWalls},
     {Problem::Kind::NarrowSlot, check::findNarrowSlots}}};

}  // namespace

LevelCheck checkLevel(const Scene& scene, const std::stop_token& stop) {
    using Kind = Problem::Kind;
    check::Survey survey(scene, stop);
    std::map<Kind, check::Findings> found;
    for (const auto& [kind, find] : finders) {
        find(survey, found[kind]);
    }
    check::findLeaks(std::move(survey), found[Kind::Gap], found[Kind::Leak]);
    LevelCheck result;
    for (const auto& [kind, findings] : found) {
        for (const check::Finding& finding : findings.listed) {
            result.problems.push_back(finding.problem);
        }
        result.unlisted += findings.unlisted;
    }
    return result;
}

std::optional<Scene> withFix(const Scene& scene, const Problem& problem) {
    if (!problem.hasFix) {
        return std::nullopt;
    }
    Scene fixed = scene;
    if (problem.kind == Problem::Kind::Leak) {
        fixed.world.open = true;
        return scene.world.open ? std::nullopt : std::optional(fixed);
    }
    // Finding the problem anew proves that it is not stale, and that its fix suits the scene as it is now.
    check::Findings findings;
    const Finder find = std::ranges::find(finders, problem.kind, &std::pair<Problem::Kind, Finder>::first)->second;
    find(check::Survey(scene, {}), findings);
    for (check::Finding& finding : findings.listed) {
        finding.problem.escape = problem.escape;
        if (finding.problem == problem) {
            finding.fix(fixed);
            return fixed;
        }
    }
    return std::nullopt;
}

}  // namespace carom
