#pragma once

#include "tests/support/closeness.h"
#include "tests/support/logged_run.h"
#include "tests/support/scene_builder.h"

/// What the tests of moving walls and piles have in common.
namespace carom::test {

/// Far more than any of these scenes needs, so that a hang fails its test.
inline constexpr std::uint64_t trialBudget = 3'000'000;

template <class Run>
void playTo(Run& simulation, double time) {
    QVERIFY2(simulation.advanceTo(time, {}, trialBudget), qPrintable("hang at t = " + textOf(simulation.time())));
}

inline LoggedRun played(const Scene& scene, double time) {
    LoggedRun simulation(scene);
    playTo(simulation, time);
    return simulation;
}

inline Motion shuttling(Vec2 offset, double speed) {
    return {.kind = Motion::Kind::Shuttle, .offset = offset, .speed = speed};
}

inline Motion spinning(double degreesASecond, Vec2 pivot = {}) {
    return {.kind = Motion::Kind::Spin, .pivot = pivot, .speed = degreesASecond};
}

inline Motion idlePaddle() {
    return {.kind = Motion::Kind::Paddle, .offset = {100, 0}, .speed = 100};
}

inline Ball withMass(double mass, Ball each) {
    each.mass = mass;
    return each;
}

/// A regular polygon round the origin, with a corner on the x axis.
inline Wall polygon(int sides, double radius, const Surface& made = {}) {
    std::vector<Node> corners(sides);
    for (int i = 0; i < sides; ++i) {
        corners[i].point = radius * portable::direction(360.0 * i / sides);
    }
    return loop(corners, made);
}

/// The deepest overlap of two balls, as a share of the smaller radius.
inline double worstSquash(const std::vector<BallSample>& balls) {
    double worst = 0;
    for (std::size_t i = 0; i < balls.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            const double overlap = balls[i].radius + balls[j].radius - distance(balls[i].position, balls[j].position);
            worst = std::max(worst, overlap / std::min(balls[i].radius, balls[j].radius));
        }
    }
    return worst;
}

}  // namespace carom::test
