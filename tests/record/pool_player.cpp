#include "tests/record/players.h"

namespace carom::record {
namespace {

/// The directions in which the cue ball would send a ball straight at a pocket, by a cut of under 60 degrees.
std::vector<double> pottingAngles(const Scene& scene, const Take& take) {
    const BallSample cue = take.run().ball(scene.balls[0].id).value();
    std::vector<double> angles;
    for (const BallSample& ball : take.run().balls()) {
        for (const Zone& pocket : scene.zones) {
            const Vec2 onwards = normalized(pocket.outline.bounds().center() - ball.position);
            const Vec2 way = ball.position - (ball.radius + cue.radius) * onwards - cue.position;
            if (ball.id != cue.id && dot(normalized(way), onwards) > 0.5) {
                angles.push_back(portable::degreesOf(way));
            }
        }
    }
    return angles;
}

/// The first that pots a ball and is no scratch.
std::optional<Take> pot(const Take& take, Id cue, const std::vector<double>& angles, double speed) {
    const auto gain = [&](const Take& tried, std::string_view counter) {
        return tried.run().counter(counter) - take.run().counter(counter);
    };
    for (const double degrees : angles) {
        Take tried = take;
        tried.wait(0.5);
        tried.putt(cue, degrees, speed);
        tried.settle();
        if (gain(tried, Counter::score) > 0 && gain(tried, Counter::putts) == 1) {
            return tried;
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Take> playPool(const Scene& scene) {
    const Ball& cue = scene.balls[0];
    std::vector<double> anyAngle;
    for (int tenths = 1; tenths < 3600; tenths += 3) {
        anyAngle.push_back(tenths / 10.0);
    }
    std::optional<Take> take = pot(Take(scene), cue.id, anyAngle, *cue.puttSpeed);
    while (take && !take->isOver()) {
        const std::optional<Take> aimed = pot(*take, cue.id, pottingAngles(scene, *take), *cue.puttSpeed / 2);
        take = aimed ? aimed : pot(*take, cue.id, anyAngle, *cue.puttSpeed);
    }
    return take && take->isWon() ? take : std::nullopt;
}

}  // namespace carom::record
