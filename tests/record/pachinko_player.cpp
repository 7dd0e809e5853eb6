#include "tests/record/players.h"

namespace carom::record {
namespace {

/// Of every third degree, the shot that scores most.
Take bestShot(const Take& take, const Launcher& cannon) {
    Take best = take;
    double most = -infinity;
    for (int degrees = static_cast<int>(cannon.angle.low); degrees <= cannon.angle.high; degrees += 3) {
        Take tried = take;
        tried.aim(cannon.id, degrees);
        tried.wait(0.5);
        tried.hold(Control::Launch, 0.1);
        tried.settle();
        const double merit = tried.isWon() ? infinity : tried.run().counter(Counter::score);
        if (merit > most && tried.run().crushes().empty()) {
            most = merit;
            best = tried;
        }
    }
    return best;
}

}  // namespace

std::optional<Take> playPachinko(const Scene& scene) {
    Take take(scene);
    for (int shot = 0; shot < scene.launchers[0].count && !take.isOver(); ++shot) {
        take = bestShot(take, scene.launchers[0]);
    }
    return take.isWon() ? std::optional(take) : std::nullopt;
}

}  // namespace carom::record
