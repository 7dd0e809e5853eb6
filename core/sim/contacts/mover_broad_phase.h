#pragma once

#include "core/geometry/box_grid.h"
#include "core/sim/contacts/rider.h"

namespace carom {

/// Finds when each loose or sleeping ball next meets a moving wall, and carries that out. Each ball has a box round the
/// next stretch of its flight, so that it searches only the walls near it, and a wall's change concerns only those
/// balls.
class MoverBroadPhase {
public:
    /// Searches from now on.
    void predict(const WorldState& world, BallIndex ball);
    double timeOf(BallIndex ball) const { return ball < meetings_.size() ? meetings_[ball].time : infinity; }
    void carryOut(WorldState& world, BallIndex ball);
    /// For a loose ball that rides a moving wall.
    void finishStep(WorldState& world, BallIndex ball) { rider_.finishStep(world, ball); }
    /// A wall has changed its motion, or is gone. Appends each ball whose next meeting may have changed.
    void noticeChange(WorldState& world, MoverIndex mover, std::vector<BallIndex>& rescheduled);
    std::size_t byteSize() const { return meetings_.capacity() * sizeof(Meeting) + boxes_.byteSize(); }

private:
    struct Meeting {
        double time = infinity;
        /// When a crushed ball next looks whether it is clear.
        double lookAt = 0;
        /// None where the search only pauses.
        ColliderIndex collider = noCollider;
        /// The flight was planned before a wall ahead set off or halted.
        bool isOutdated = false;
    };

    std::vector<Meeting> meetings_;
    BoxGrid boxes_;
    Rider rider_;
};

}  // namespace carom
