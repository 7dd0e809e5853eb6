#pragma once

#include "core/sim/table.h"

namespace carom {

/// Finds when each loose or sleeping ball next meets a moving wall, and carries that out.
class MoverWatch {
public:
    /// Searches from now on.
    void predict(Table& table, BallIndex ball);
    double timeOf(BallIndex ball) const { return ball < meetings_.size() ? meetings_[ball].time : infinity; }
    void carryOut(Table& table, BallIndex ball);
    std::size_t byteSize() const { return meetings_.capacity() * sizeof(Meeting); }

    struct Meeting {
        double time = infinity;
        std::uint32_t mover = 0;
        /// None where the search only pauses.
        ColliderIndex collider = noCollider;
    };

private:
    std::vector<Meeting> meetings_;
};

}  // namespace carom
