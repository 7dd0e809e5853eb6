#include <algorithm>
#include <array>
#include <map>

#include "tests/record/players.h"

namespace carom::record {
namespace {

/// By a hole's title, where the ball should lie after each putt but the last.
std::vector<Vec2> routeOf(const Scene& hole) {
    const std::map<std::string, std::vector<Vec2>> routes{
        {"Hole 1: The Keyhole", {{500, 200}}},
        {"Hole 2: The Dogleg", {{540, 230}}},
        {"Hole 3: Bunkers", {{380, 140}, {700, 130}}},
        {"Hole 4: The Hill", {{700, 330}, {300, 150}}},
        {"Hole 5: The Windmill", {{660, 130}, {700, 380}}},
        {"Hole 6: The Island", {{330, 90}, {560, 60}}},
        {"Hole 7: Portals", {{320, 380}, {660, 130}}},
        {"Hole 8: The Magnet", {{640, 330}}},
        {"Hole 9: The Volcano", {{780, 440}, {780, 140}, {270, 170}}},
    };
    return routes.at(hole.game.title);
}

struct Stroke {
    double delay = 0;
    double degrees = 0;
    /// Of the hardest putt.
    double share = 0;
};

/// A person's errors. The first stroke is the one that is meant.
constexpr auto slips = std::to_array<Stroke>({{}, {0.1, 0, 0}, {0, -1, 0}, {0, 1, 0}, {0, 0, -0.02}, {0, 0, 0.02}});
constexpr double nearEnough = 70;

/// A putt that ends near `lie`, or in the cup where there is none, however it slips.
std::optional<Take> safePutt(const Scene& scene, const Take& take, std::optional<Vec2> lie) {
    const Ball& ball = scene.balls[0];
    const auto after = [&](Stroke stroke, Stroke slip) {
        Take tried = take;
        tried.wait(stroke.delay + slip.delay);
        tried.putt(ball.id, stroke.degrees + slip.degrees, (stroke.share + slip.share) * *ball.puttSpeed);
        tried.settle();
        return tried;
    };
    const auto isGood = [&](const Take& tried) {
        const test::LoggedRun& run = tried.run();
        return run.crushes().empty() && run.counter(Counter::putts) == take.run().counter(Counter::putts) + 1 &&
               (tried.isWon() || (lie && distance(run.balls()[0].position, *lie) < nearEnough));
    };
    const Vec2 target = lie.value_or(scene.zones[0].outline.bounds().center());
    const double bearing = portable::degreesOf(target - take.run().balls()[0].position);
    for (const double delay : {0.5, 1.0, 1.5}) {
        for (int turn = 0; turn < 180; ++turn) {
            for (int percent = 20; percent < 100; percent += 5) {
                const Stroke stroke{delay, bearing + (turn % 2 == 0 ? turn : -turn - 1), percent / 100.0};
                if (std::ranges::all_of(slips, [&](Stroke slip) { return isGood(after(stroke, slip)); })) {
                    return after(stroke, {});
                }
            }
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Take> playMinigolf(const Scene& scene) {
    const std::vector<Vec2> route = routeOf(scene);
    std::optional<Take> take(scene);
    for (std::size_t putt = 0; take && !take->isOver(); ++putt) {
        take = safePutt(scene, *take, putt < route.size() ? std::optional(route[putt]) : std::nullopt);
    }
    return take && take->run().counter(Counter::putts) <= *scene.game.par ? take : std::nullopt;
}

}  // namespace carom::record
