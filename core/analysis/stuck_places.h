#pragma once

#include "core/analysis/shot_sweep.h"
#include "core/sim/level.h"

namespace carom {

/// Gathers where shots got stuck, in a fixed grid over the level. Places with a wall between them stay apart.
class StuckPlaces {
public:
    /// The walls must outlive it.
    StuckPlaces(const Level& walls, const Box& bounds);

    void add(Vec2 position, const Shot& shot);
    /// The commonest few. Each takes in the cells round it, so that no pocket is split by the grid.
    std::vector<StuckPlace> commonest() const;

private:
    using Key = std::pair<int, int>;

    bool areTogether(Vec2 a, Vec2 b) const;

    const Level& walls_;
    Vec2 corner_;
    double cellSide_;
    std::multimap<Key, StuckPlace> places_;
};

}  // namespace carom
