#pragma once

#include <QTest>

#include "app/playback/playback.h"

namespace carom::test {

/// A point at the origin flies right, between walls at x = `gap` and x = -`gap`.
inline Scene corridor(double gap, double speed) {
    Scene scene;
    scene.world.maxSpeed = 1e8;
    for (const double x : {gap, -gap}) {
        Wall wall;
        wall.outline.nodes = {{{x, -100}}, {{x, 100}}};
        scene.add(wall);
    }
    Ball ball;
    ball.velocity = {speed, 0};
    scene.add(ball);
    return scene;
}

/// Waits for the frame at the cursor. One that never comes fails the test.
inline const Frame& settled(const Playback& playback) {
    const QDeadlineTimer deadline(20'000);
    while (!playback.isSettled() && !deadline.hasExpired()) {
        QTest::qWait(1);
    }
    QTest::qVerify(playback.isSettled(), "playback.isSettled()", "", __FILE__, __LINE__);
    return playback.frame();
}

}  // namespace carom::test
