#include <algorithm>

#include "tests/record/players.h"

namespace carom::record {
namespace {

constexpr double secondsAPutt = 5;

Take afterPutt(const Scene& scene, Take take, double degrees, double speed) {
    take.putt(scene.balls[0].id, degrees, speed);
    take.wait(secondsAPutt);
    return take;
}

/// Gentle putts that stop short of the hole, the nearest to it first.
std::vector<Take> approaches(const Scene& scene, const Take& take) {
    const Vec2 hole = scene.zones[0].outline.bounds().center();
    std::vector<Take> takes;
    for (int degrees = 0; degrees < 360; degrees += 5) {
        for (const double speed : {300, 400}) {
            Take tried = afterPutt(scene, take, degrees, speed);
            if (tried.run().fates().empty() && tried.run().crushes().empty() && tried.isAtRest()) {
                takes.push_back(std::move(tried));
            }
        }
    }
    std::ranges::stable_sort(takes, {},
                             [&](const Take& each) { return distance(each.run().balls()[0].position, hole); });
    return takes;
}

std::optional<Take> sink(const Scene& scene, const Take& take) {
    for (const double speed : {300, 500, 800}) {
        for (int degrees = 0; degrees < 360; ++degrees) {
            if (Take tried = afterPutt(scene, take, degrees, speed);
                !tried.run().fates().empty() && tried.run().crushes().empty()) {
                return tried;
            }
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Take> playMinigolf(const Scene& scene) {
    Take tee(scene);
    tee.wait(1);
    for (const Take& first : approaches(scene, tee)) {
        const std::vector<Take> seconds = approaches(scene, first);
        if (std::optional<Take> game = seconds.empty() ? std::nullopt : sink(scene, seconds[0])) {
            return game;
        }
    }
    return std::nullopt;
}

}  // namespace carom::record
