#pragma once

#include "core/sim/table.h"

namespace carom {

/// A piled ball during one tick.
struct Grain {
    BallIndex ball = 0;
    Vec2 position{};
    Vec2 velocity{};
    /// After the tick's impacts, before its lasting contacts.
    Vec2 startVelocity{};
    /// How far it moves in the tick.
    Vec2 shift{};
    Vec2 gravity{};
    double resistance = 0;
    double inverseMass = 0;
    /// All that is within this gap is among its touches.
    double lookout = 0;
};

/// A grain that touches another grain or a wall, or may within the tick.
struct Touch {
    static constexpr std::uint32_t none = ~std::uint32_t{0};

    /// Names the same touch from tick to tick.
    std::uint64_t key = 0;
    std::uint32_t a = 0;
    /// The other grain, or none for a wall.
    std::uint32_t b = none;
    /// Towards a.
    Vec2 normal{};
    double gap = 0;
    /// The distance at which two balls touch.
    double reach = 0;
    /// The share of the speed along the surface that friction keeps.
    double friction = 1;
    /// For each substep. It starts as that of the tick before.
    double impulse = 0;
    bool pressed = false;

    /// For a wall. Its speed along the normal is the mean over the tick.
    Vec2 wallVelocity{};
    double curvature = 0;
    const Collider* piece = nullptr;
    std::uint32_t mover = none;
};

/// One tick's problem. Each grain's walls are neighbours in `walls`, in order of grain.
struct PileStep {
    std::vector<Grain> grains;
    std::vector<Touch> pairs;
    std::vector<Touch> walls;
};

}  // namespace carom
