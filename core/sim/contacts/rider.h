#pragma once

#include "core/sim/contacts/contact_step.h"
#include "core/sim/table.h"

namespace carom {

/// Moves a loose ball that meets or lies on a moving wall. It rides in steps of its own, as an island of one, and hits
/// any other wall at the exact instant.
class Rider {
public:
    /// The ball has met this collider of a moving wall: it bounces off, or begins to ride.
    void meet(Table& table, BallIndex ball, ColliderIndex collider);
    /// Its step has ended.
    void finishStep(Table& table, BallIndex ball);

private:
    struct Work {
        std::vector<WallContact> walls;
        Island island;
        ContactStep step;
    };

    bool hit(Table& table, BallIndex ball, const Kinematics& state, const WallContact& wall);
    void ride(Table& table, BallIndex ball, Kinematics state, bool hasSettled);
    double findWalls(const Table& table, const Body& body, const Kinematics& state, bool hasSettled);

    Scratch<Work> work_;
};

}  // namespace carom
