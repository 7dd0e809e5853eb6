#include <algorithm>

#include "tests/record/players.h"

namespace carom::record {
namespace {

/// Those fast enough to climb from the flippers to the bumpers.
int hardFlips(const Scene& scene, const Take& take) {
    const double speed = std::sqrt(2 * scene.world.gravity.y * 400);
    return static_cast<int>(std::ranges::count_if(take.impactsOn("flipper"),
                                                  [&](const Impact& impact) { return -impact.velocityOut.y > speed; }));
}

bool nearsFlippers(const Scene& scene, const BallSample& ball) {
    const auto flipper =
        std::find_if(scene.walls.begin(), scene.walls.end(), [](const Wall& wall) { return wall.motion.has_value(); });
    return ball.velocity.y > 0 && ball.position.y > flipper->motion->pivot.y - 70;
}

/// How well the game stands a little later, if no key is touched.
double promiseOf(const Scene& scene, Take take) {
    take.wait(1.5);
    const test::LoggedRun& run = take.run();
    return run.crushes().empty()
               ? 3.0 * std::min(hardFlips(scene, take), 4) + 2 * static_cast<double>(run.game().brokenWalls.size()) -
                     5 * static_cast<double>(run.fates().size())
               : -infinity;
}

Take afterBestFlip(const Scene& scene, Take take, double step) {
    Take best = take;
    best.wait(0.2);
    double most = promiseOf(scene, best);
    for (int delay = 0; delay < 60; ++delay, take.wait(step)) {
        for (const Control control : {Control::Left, Control::Right}) {
            Take tried = take;
            tried.hold(control, 0.2);
            if (const double promise = promiseOf(scene, tried); promise > most) {
                most = promise;
                best = tried;
            }
        }
    }
    return best;
}

}  // namespace

std::optional<Take> playPinball(const Scene& scene) {
    // Each spacing of the flips that are tried leads to another game.
    for (int milliseconds = 10; milliseconds < 30; ++milliseconds) {
        Take take(scene);
        while (!take.isOver()) {
            const std::vector<BallSample> balls = take.run().balls();
            if (balls.empty() && take.run().game().ballsLeft > 0) {
                take.wait(0.2);
                take.hold(Control::Launch, 0.1);
            } else if (!balls.empty() && nearsFlippers(scene, balls[0])) {
                take = afterBestFlip(scene, take, milliseconds / 1000.0);
            }
            take.wait(0.01);
        }
        if (hardFlips(scene, take) >= 3 && !take.impactsOn("bumper").empty() &&
            !take.run().game().brokenWalls.empty() && take.run().crushes().empty()) {
            return take;
        }
    }
    return std::nullopt;
}

}  // namespace carom::record
