#include <algorithm>

#include "tests/record/players.h"

namespace carom::record {
namespace {

/// How far a game has come on the way through the bank, the ramp, the top lanes and the lock.
class PinballGoals {
public:
    static constexpr int all = 4 + 4 + 4 + 3 * 4;

    explicit PinballGoals(const Scene& scene) : scene_(scene) {}

    int reachedBy(const Take& take) const {
        const GameState game = take.run().game();
        const auto off = [&](std::string_view name) {
            return static_cast<int>(std::ranges::count_if(
                game.disabled, [&](Id id) { return scene_.findObject(id)->name.starts_with(name); }));
        };
        const auto isOut = [&](std::string_view letter) {
            return std::ranges::any_of(game.disabled, [&](Id id) { return scene_.findObject(id)->name == letter; });
        };
        const auto dropped = std::ranges::count_if(game.brokenWalls, [&](const WallBreak& each) {
            return scene_.find(scene_.walls.find(each.wall)->group)->name == "Middle bank";
        });
        const int locks = off("Lock the first") == 0    ? 0
                          : off("Lock the second") == 0 ? 1
                          : off("Multiball") == 0       ? 2
                                                        : 3;
        return (isOut("R") ? 4 : static_cast<int>(dropped)) + (isOut("A") ? 4 : 0) +
               (take.run().counter(Counter::multiplier) > 1 ? 4 : off("Rollover")) + 4 * locks;
    }

private:
    const Scene& scene_;
};

bool nearsFlippers(const Take& take) {
    return std::ranges::any_of(take.run().balls(), [](const BallSample& ball) {
        return ball.velocity.y > 0 && ball.position.y > 690 && ball.position.y < 760 &&
               std::abs(ball.position.x - 220) < 80;
    });
}

bool awaitsPlunger(const Take& take) {
    return take.run().counter(Counter::balls) == 0;
}

/// How well the game stands when the player is next needed.
int promiseOf(const PinballGoals& goals, Take take) {
    const double end = take.time() + 8;
    do {
        take.wait(0.03);
    } while (!take.isOver() && take.time() < end && !nearsFlippers(take) && !awaitsPlunger(take));
    return goals.reachedBy(take) - 20 * static_cast<int>(take.run().fates().size() + take.run().crushes().size());
}

Take bestOf(const PinballGoals& goals, const std::vector<Take>& takes) {
    std::vector<int> promises;
    promises.reserve(takes.size());
    for (const Take& take : takes) {
        promises.push_back(promiseOf(goals, take));
    }
    return takes.at(static_cast<std::size_t>(std::ranges::max_element(promises) - promises.begin()));
}

Take afterBestPlunge(const PinballGoals& goals, const Take& take) {
    std::vector<Take> takes;
    for (int twentieths = 1; twentieths <= 20; ++twentieths) {
        takes.emplace_back(take).hold(Control::Launch, twentieths / 20.0);
    }
    return bestOf(goals, takes);
}

Take afterBestFlip(const PinballGoals& goals, Take take, double step) {
    std::vector<Take> takes;
    for (; !take.isOver() && nearsFlippers(take) && takes.size() < 80; take.wait(step)) {
        const std::vector<BallSample> balls = take.run().balls();
        const BallSample lowest = std::ranges::max(balls, {}, [](const BallSample& ball) { return ball.position.y; });
        takes.emplace_back(take).hold(lowest.position.x < 220 ? Control::Left : Control::Right, 0.15);
    }
    return bestOf(goals, takes);
}

}  // namespace

std::optional<Take> playPinball(const Scene& scene) {
    const PinballGoals goals(scene);
    // Each spacing of the flips that are tried leads to another game.
    for (int milliseconds = 7; milliseconds < 20; ++milliseconds) {
        Take take(scene);
        bool hasDoneAll = false;
        for (take.wait(0.2); !take.isOver() && (hasDoneAll || take.time() < 90); take.wait(0.01)) {
            hasDoneAll = hasDoneAll || goals.reachedBy(take) == PinballGoals::all;
            if (awaitsPlunger(take) && hasDoneAll) {
                take.hold(Control::Launch, 1);
            } else if (awaitsPlunger(take)) {
                take = afterBestPlunge(goals, take);
            } else if (nearsFlippers(take) && !hasDoneAll) {
                take = afterBestFlip(goals, take, milliseconds / 1000.0);
            }
        }
        if (hasDoneAll && take.run().outcome() != Outcome::Playing && take.run().crushes().empty()) {
            return take;
        }
    }
    return std::nullopt;
}

}  // namespace carom::record
