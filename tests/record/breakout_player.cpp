#include <algorithm>

#include "tests/record/players.h"

namespace carom::record {
namespace {

struct Arrival {
    double time = 0;
    double x = 0;
};

/// Plays on until a ball is about to come down to the paddle's height.
std::optional<Arrival> awaitArrival(Take& take, const Wall& paddle) {
    constexpr double step = 0.05;
    for (; !take.isOver(); take.wait(step)) {
        for (const BallSample& ball : take.run().balls()) {
            const double drop = paddle.outline.bounds().center().y - paddle.thickness - ball.radius - ball.position.y;
            if (drop > 0 && drop <= step * ball.velocity.y) {
                const double seconds = drop / ball.velocity.y;
                return Arrival{take.time() + seconds, ball.position.x + seconds * ball.velocity.x};
            }
        }
    }
    return std::nullopt;
}

void movePaddle(Take& take, const Wall& paddle, double x) {
    const std::vector<WallPose> poses = take.run().game().movingWalls;
    const Affine placement = std::ranges::find(poses, paddle.id, &WallPose::wall)->placement;
    if (const double way = x - placement.map(paddle.outline.bounds().center()).x; std::abs(way) > 1) {
        take.hold(way < 0 ? Control::Left : Control::Right, std::abs(way) / paddle.motion->speed);
    }
}

/// Of the places on the paddle, meets the ball with the one that breaks most before the next arrival.
std::optional<Take> bestReturn(const Take& take, const Wall& paddle, Arrival arrival) {
    std::optional<Take> best;
    double most = -infinity;
    for (int offset = -36; offset <= 36; offset += 6) {
        Take tried = take;
        movePaddle(tried, paddle, arrival.x + offset);
        tried.wait(std::max(arrival.time - tried.time(), 0.0) + 0.1);
        Take later = tried;
        awaitArrival(later, paddle);
        const test::LoggedRun& run = later.run();
        const double merit = later.isWon() ? infinity : run.counter(Counter::score) + 20 * run.counter(Counter::balls);
        if (merit > most && run.counter("lives") == take.run().counter("lives") && run.crushes().empty()) {
            most = merit;
            best = later.isWon() ? later : tried;
        }
    }
    return best;
}

}  // namespace

std::optional<Take> playBreakout(const Scene& scene) {
    const Wall& paddle =
        *std::find_if(scene.walls.begin(), scene.walls.end(), [](const Wall& wall) { return wall.name == "Paddle"; });
    // Each place to serve from leads to another game.
    for (int x = 200; x < 300; x += 10) {
        std::optional<Take> take(scene);
        take->wait(0.2);
        movePaddle(*take, paddle, x);
        take->hold(Control::Launch, 0.1);
        while (take && !take->isOver()) {
            Take ahead = *take;
            const std::optional<Arrival> arrival = awaitArrival(ahead, paddle);
            take = arrival ? bestReturn(*take, paddle, *arrival) : ahead;
        }
        if (take && take->isWon()) {
            return take;
        }
    }
    return std::nullopt;
}

}  // namespace carom::record
