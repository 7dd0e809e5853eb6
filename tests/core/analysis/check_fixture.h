#pragma once

#include <QDebug>

#include "core/analysis/level_check.h"
#include "core/io/scene_file.h"
#include "core/scene/validation.h"
#include "tests/support/closeness.h"
#include "tests/support/scene_builder.h"

namespace carom::test {

/// What the tests of the level check share.
struct CheckFixture {
    using Kind = Problem::Kind;

    /// Most scenes here are a few loose walls, open on purpose. Leaks have a test of their own.
    static std::vector<Problem> faultsOf(Scene scene) {
        scene.world.open = true;
        return checkLevel(scene).problems;
    }

    static std::size_t countIn(const Scene& scene) { return faultsOf(scene).size(); }
    static std::size_t countIn(const std::vector<Wall>& walls) { return countIn(sceneOf(walls, {})); }

    /// The only problem, which must be of this kind. Else one of no size, which fails the test's comparisons.
    static Problem sole(const Scene& scene, Kind kind) {
        const std::vector<Problem> problems = faultsOf(scene);
        if (problems.size() == 1 && problems[0].kind == kind && problems[0].area.contains(problems[0].position)) {
            return problems[0];
        }
        for (const Problem& problem : problems) {
            qWarning() << static_cast<int>(problem.kind) << problem.first << problem.second << textOf(problem.position);
        }
        return {.size = -1};
    }

    static bool isMended(const Scene& scene, const Problem& problem) {
        const std::optional<Scene> fixed = withFix(scene, problem);
        return problem.hasFix && fixed && countIn(*fixed) == 0 && !findSceneFault(*fixed);
    }

    static bool hasNoFix(const Scene& scene, Kind kind) {
        const Problem problem = sole(scene, kind);
        return problem.size > 0 && !problem.hasFix && !withFix(scene, problem);
    }

    static Wall thick(Wall wall, double thickness) {
        wall.thickness = thickness;
        return wall;
    }

    static Wall oneWay(Wall wall) {
        wall.oneWay = true;
        return wall;
    }

    static Wall brick(Vec2 low, Vec2 size = {40, 20}) {
        Wall wall;
        wall.outline = Outline::rectangle({low, low + size});
        return wall;
    }

    /// A room of 600 by 400 whose floor has an opening from x = 300 on.
    static std::vector<Wall> leakyRoom(double opening, double thickness = 0) {
        return {thick(chain({{{300, 0}}, {{0, 0}}, {{0, 400}}, {{300, 400}}}), thickness),
                thick(chain({{{300, 0}}, {{600, 0}}, {{600, 400}}, {{300 + opening, 400}}}), thickness)};
    }

    /// With a ball of diameter 20 out of the way.
    static Scene withBigBall(const std::vector<Wall>& walls) { return sceneOf(walls, {ball({-500, -500}, {}, 10)}); }
};

}  // namespace carom::test
