#pragma once

#include "core/analysis/shot_sweep.h"

namespace carom {

/// Gathers where shots got stuck, in a fixed grid over the level.
class StuckPlaces {
public:
    explicit StuckPlaces(const Box& bounds);

    void add(Vec2 position, const Shot& shot);
    /// The commonest few. Each takes in the cells round it, so that no pocket is split by the grid.
    std::vector<StuckPlace> commonest() const;

private:
    using Key = std::pair<int, int>;

    Vec2 corner_;
    double cellSide_;
    std::map<Key, StuckPlace> cells_;
};

}  // namespace carom
