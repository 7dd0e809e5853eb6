#include "core/analysis/level_check.h"

#include <algorithm>
#include <array>

#include "core/analysis/check/faults.h"
#include "core/scene/limits.h"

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

/// Away from the decks where balls start, they keep to a ramp or the like, which is made of walls of its own.
bool concernsDeck(const Problem& problem, const check::DeckView& view) {
    const auto isOwn = [&](Id id) { return !view.level.walls.find(id)->decks.meets(view.homes); };
    if (view.isHome() || problem.kind == Problem::Kind::BallInWall) {
        return true;
    }
    return problem.kind == Problem::Kind::NarrowSlot ? isOwn(problem.first) && isOwn(problem.second)
                                                     : isOwn(problem.first) || isOwn(problem.second);
}

/// Adds the deck's faults to those of the decks below, which may share its walls.
void checkDeck(const check::DeckView& view, const std::stop_token& stop,
               std::map<Problem::Kind, check::Findings>& all) {
    using Kind = Problem::Kind;
    check::Survey survey(view, stop);
    std::map<Kind, check::Findings> found;
    for (const auto& [kind, find] : finders) {
        find(survey, found[kind]);
        std::erase_if(found[kind].listed,
                      [&](const check::Finding& each) { return !concernsDeck(each.problem, view); });
    }
    check::findLeaks(std::move(survey), found[Kind::Gap], found[Kind::Leak]);
    for (auto& [kind, findings] : found) {
        check::Findings& known = all[kind];
        const auto before = std::ssize(known.listed);
        known.unlisted += findings.unlisted;
        for (check::Finding& finding : findings.listed) {
            Problem& problem = finding.problem;
            problem.deck = view.deck;
            const auto isSame = [&](const check::Finding& other) {
                return other.problem.first == problem.first && other.problem.second == problem.second &&
                       other.problem.position == problem.position;
            };
            if (std::any_of(known.listed.begin(), known.listed.begin() + before, isSame)) {
                continue;
            }
            if (known.listed.size() < check::Findings::mostListed) {
                known.listed.push_back({problem});
            } else {
                ++known.unlisted;
            }
        }
    }
}

}  // namespace

LevelCheck checkLevel(const Scene& scene, const std::stop_token& stop) {
    using Kind = Problem::Kind;
    const check::Prospects prospects(scene, stop);
    std::map<Kind, check::Findings> found;
    if (stop.stop_requested()) {
        return {};
    }
    check::forEachDeck(scene, prospects, [&](const check::DeckView& view) { checkDeck(view, stop, found); });
    check::findDeadRules(scene, prospects, found[Kind::DeadRule]);
    check::findDeadActions(scene, found[Kind::DeadAction]);
    check::findEndlessGame(scene, prospects, found[Kind::Endless]);
    check::findSlipperyConveyors(scene, prospects, found[Kind::NoGrip]);
    check::findRunaway(scene, stop, found[Kind::Runaway]);
    LevelCheck result;
    for (const auto& [kind, findings] : found) {
        for (const check::Finding& finding : findings.listed) {
            result.problems.push_back(finding.problem);
        }
        result.unlisted += findings.unlisted;
    }
    return result;
}

void setMeantAside(const Scene& scene, LevelCheck& check) {
    for (std::size_t i = 0; i < scene.meant.size(); ++i) {
        const MeantFault& mark = scene.meant[i];
        const auto distanceOf = [&](const Problem& problem) {
            const bool isNamed =
                problem.kind == mark.kind && problem.first == mark.first && problem.second == mark.second;
            return isNamed ? distance(problem.position, mark.at) : infinity;
        };
        const auto nearest = std::ranges::min_element(check.problems, {}, distanceOf);
        if (nearest != check.problems.end() && distanceOf(*nearest) < infinity) {
            check.meant.emplace_back(*nearest, i);
            check.problems.erase(nearest);
        }
    }
}

MeantFault markOf(const Problem& problem) {
    return {problem.kind, problem.first, problem.second,
            Box::around({}, limits::coordinate).nearestTo(problem.position)};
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
    check::forEachDeck(scene, check::Prospects(scene, {}), [&](const check::DeckView& view) {
        if (view.deck == problem.deck) {
            find(check::Survey(view, {}), findings);
        }
    });
    for (check::Finding& finding : findings.listed) {
        finding.problem.escape = problem.escape;
        finding.problem.deck = problem.deck;
        if (finding.problem == problem) {
            finding.fix(fixed);
            return fixed;
        }
    }
    return std::nullopt;
}

}  // namespace carom
