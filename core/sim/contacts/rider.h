#pragma once

#include "core/sim/contacts/contact_step.h"
#include "core/sim/world_state.h"

namespace carom {

/// Moves a loose ball that meets or lies on a moving wall. It rides in steps of its own, as an island of one, and hits
/// any other wall at the exact instant.
class Rider {
public:
    /// The ball has met this collider of a moving wall: it bounces off, or begins to ride.
    void meet(WorldState& world, BallIndex ball, ColliderIndex collider);
    /// Its step has ended.
    void finishStep(WorldState& world, BallIndex ball);

private:
    struct Work {
        std::vector<WallContact> walls;
        Island island;
        ContactStep step;
    };

    bool hit(WorldState& world, BallIndex ball, const Kinematics& state, const WallContact& wall);
    void ride(WorldState& world, BallIndex ball, Kinematics state, bool hasSettled);
    double findWalls(const WorldState& world, const Body& body, const Kinematics& state, bool hasSettled);

    Scratch<Work> work_;
};

}  // namespace carom
