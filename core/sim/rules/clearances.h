#pragma once

#include "core/sim/world_state.h"

namespace carom {

/// Watches overlaps until they end: walls that wait to come on, and balls that pass through each other.
class Clearances {
public:
    bool isEmpty() const { return walls_.empty() && pairs_.empty(); }
    /// In order of id.
    const std::set<Id>& waitingWalls() const { return walls_; }

    void awaitWall(Id wall);
    void forgetWall(Id wall) { walls_.erase(wall); }
    /// Lets two balls pass through each other, if they overlap.
    void letPass(WorldState& world, BallIndex one, BallIndex other);
    /// After an edit. `newIndices` has noBall for a ball that is gone or starts anew.
    void carryOn(WorldState& world, const std::vector<BallIndex>& newIndices);

    /// For the world's replanned balls.
    void noteFlights(const WorldState& world);
    double nextTime() const { return lookAt_; }
    /// Ends the passings that are over, and returns the walls that no ball is in any more.
    std::vector<Id> look(WorldState& world);

private:
    bool isBlocked(const WorldState& world, Id wall);
    void lookWhenClear(double now, double depth, double speed, double acceleration);
    void publishPairs(WorldState& world) const;

    std::set<Id> walls_;
    std::set<std::pair<BallIndex, BallIndex>> pairs_;
    std::set<BallIndex> watched_;
    double lookAt_ = infinity;
};

}  // namespace carom
