#pragma once

#include "core/sim/contacts/ball_broad_phase.h"

namespace carom {

/// Carries out the meeting of two balls: an impact by the law, several solved together, or the start of a pile.
class BallCollisions {
public:
    /// `mayBeTied` says that one of them may meet a wall at the same instant.
    void collide(WorldState& world, const BallBroadPhase& pairs, BallIndex first, BallIndex second, bool mayBeTied);
    std::size_t byteSize() const { return memories_.capacity() * sizeof(Memory); }

private:
    /// What a ball remembers of its impacts with others in the last moment.
    struct Memory {
        double lastTime = -infinity;
        /// The closing speed that began the present chain of impacts.
        double burstSpeed = 0;
        /// When it last leant on a wall, directly or through the balls below it.
        double supportedAt = -infinity;
        double countedSince = -infinity;
        int count = 0;
    };

    double noteImpact(const WorldState& world, BallIndex first, BallIndex second, double closing, bool lossless);
    bool isSupported(const WorldState& world, BallIndex ball);
    double pressing(const WorldState& world, BallIndex first, BallIndex second, Vec2 normal);

    std::vector<Memory> memories_;
};

}  // namespace carom
