#pragma once

#include "core/sim/simulation.h"

namespace carom {

/// One ball sent off at time 0. The level's other balls and its moving walls act as ever, but no launcher fires by
/// itself and no key is pressed.
struct Shot {
    /// A launcher, which fires one of its balls, or a ball, which is putted.
    Id source = 0;
    /// Degrees, from +x towards +y.
    double angle = 0;
    double speed = 0;

    Vec2 velocity() const;

    friend bool operator==(const Shot&, const Shot&) = default;
};

/// A level whose one shot is its only input, and which of its balls that is.
struct ShotScene {
    Scene scene;
    Id ball = 0;
};

/// What playback needs to show the very bits of a shot. Nothing where `source` is no launcher or ball in play.
std::optional<ShotScene> sceneOfShot(const Scene& scene, Id source, Vec2 velocity);

}  // namespace carom
