#include "tests/record/players.h"

namespace carom::record {
namespace {

bool hasLostABall(const Take& take) {
    return !take.run().fates().empty() || !take.run().crushes().empty();
}

/// Plays on until the paddle has had more than so many impacts. False if the ball is lost first.
bool awaitReturn(Take& take, std::size_t returns) {
    while (!take.isOver() && !hasLostABall(take) && take.impactsOn("paddle").size() == returns) {
        take.wait(0.1);
    }
    return !hasLostABall(take);
}

/// Tries each place for the paddle, nearest first, and goes back on a return that leads to a loss.
std::optional<Take> rally(const Take& take, int& triesLeft) {
    const std::size_t returns = take.impactsOn("paddle").size();
    if (take.isOver()) {
        return returns >= 5 && take.run().game().brokenWalls.size() >= 5 ? std::optional(take) : std::nullopt;
    }
    for (int move = 0; move < 50 && triesLeft-- > 0; ++move) {
        Take tried = take;
        if (const int steps = (move + 1) / 2; steps > 0) {
            tried.hold(move % 2 == 0 ? Control::Left : Control::Right, 0.03 * steps);
        }
        if (awaitReturn(tried, returns)) {
            if (std::optional<Take> game = rally(tried, triesLeft)) {
                return game;
            }
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Take> playBreakout(const Scene& scene) {
    Take take(scene);
    take.wait(0.2);
    int triesLeft = 20'000;
    return rally(take, triesLeft);
}

}  // namespace carom::record
