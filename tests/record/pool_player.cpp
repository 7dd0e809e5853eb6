#include "tests/record/players.h"

namespace carom::record {
namespace {

Take finished(Take take) {
    take.wait(gameSeconds);
    return take;
}

std::optional<Take> pot(const Take& take, Id cue) {
    const std::size_t potted = finished(take).run().fates().size();
    for (const double speed : {450, 700}) {
        for (int degrees = 0; degrees < 360; ++degrees) {
            Take tried = take;
            tried.putt(cue, degrees, speed);
            const Take end = finished(tried);
            if (end.run().fates().size() > potted && end.run().ball(cue)) {
                return tried;
            }
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Take> playPool(const Scene& scene) {
    std::optional<Take> take(scene);
    // A shot waits for the balls to stop, but no longer than leaves time for its own to drop.
    for (const double latest : {10, 17}) {
        do {
            take->wait(0.5);
        } while (!take->isAtRest() && take->time() < latest);
        take = pot(*take, scene.balls[0].id);
        if (!take) {
            break;
        }
    }
    return take;
}

}  // namespace carom::record
