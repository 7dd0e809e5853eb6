#include "core/analysis/level_check.h"

#include "core/analysis/check/faults.h"

namespace carom {
namespace {

void findFaults(Problem::Kind kind, const check::Survey& survey, check::Findings& findings) {
    switch (kind) {
        case Problem::Kind::Gap:
            return check::findGaps(survey, findings);
        case Problem::Kind::BallInWall:
            return check::findBallsInWalls(survey, findings);
        case Problem::Kind::BallInBall:
            return check::findBallsInBalls(survey, findings);
        case Problem::Kind::DoubledWall:
            return check::findDoubledWalls(survey, findings);
        case Problem::Kind::NarrowSlot:
            return check::findNarrowSlots(survey, findings);
        case Problem::Kind::Leak:
            // They depend on the gaps, so checkLevel finds them last.
            return;
    }
}

}  // namespace

LevelCheck checkLevel(const Scene& scene, const std::stop_token& stop) {
    using Kind = Problem::Kind;
    check::Survey survey(scene, stop);
    std::map<Kind, check::Findings> found;
    for (const Kind kind : {Kind::Gap, Kind::BallInWall, Kind::BallInBall, Kind::DoubledWall, Kind::NarrowSlot}) {
        findFaults(kind, survey, found[kind]);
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
    findFaults(problem.kind, check::Survey(scene, {}), findings);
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
