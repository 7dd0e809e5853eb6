#include "core/io/migration.h"

#include <algorithm>
#include <utility>

#include "core/scene/schema.h"
#include "core/sim/simulation.h"

namespace carom {
namespace {

/// Some seconds of work, and hours of any game that a player can putt in.
constexpr std::uint64_t mostMigrationEvents = 20'000'000;

/// Which of several launchers fired a ball only the run can tell.
void nameByRun(const Scene& scene, std::vector<Input*> putts) {
    std::ranges::stable_sort(putts, {}, &Input::time);
    Simulation run(scene);
    for (Input* putt : putts) {
        while (run.originOf(putt->ball).launcher == 0 && run.eventCount() < mostMigrationEvents &&
               !run.advanceTo(putt->time, {}, 1024)) {
        }
        // One that the run has not fired by then was no putt, and stays none.
        if (const Origin origin = run.originOf(putt->ball); origin.launcher != 0) {
            putt->ball = 0;
            putt->launcher = origin.launcher;
            putt->shot = origin.shot;
        }
    }
}

void nameLaunchedBalls(Scene& scene) {
    std::vector<Input*> putts;
    for (Input& input : scene.inputs) {
        if (input.ball >= scene.nextId() && input.ball - scene.nextId() < Id{limits::balls}) {
            putts.push_back(&input);
        }
    }
    if (scene.launchers.size() == 1) {
        for (Input* putt : putts) {
            putt->launcher = scene.launchers[0].id;
            putt->shot = static_cast<int>(std::exchange(putt->ball.id, 0) - scene.nextId());
        }
    } else if (!putts.empty() && !scene.launchers.empty()) {
        nameByRun(scene, std::move(putts));
    }
}

}  // namespace

void migrateReferences(Scene& scene) {
    nameLaunchedBalls(scene);
    scene.idsGivenBelow = scene.nextId();
    forEachReference(scene, [&](Id id) { scene.idsGivenBelow = std::max(scene.idsGivenBelow, id + 1); });
}

}  // namespace carom
