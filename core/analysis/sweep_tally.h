#pragma once

#include "core/analysis/outcome_grid.h"
#include "core/analysis/shot_sweep.h"
#include "core/sim/walls/wall_set.h"

namespace carom {

/// Gathers where shots got stuck, in a fixed grid over the level. Places with a wall between them stay apart.
class StuckPlaces {
public:
    /// The walls must outlive it.
    StuckPlaces(const WallSet& walls, const Box& bounds);

    void add(Vec2 position, const Shot& shot);
    /// The commonest few. Each takes in the cells round it, so that no pocket is split by the grid.
    std::vector<StuckPlace> commonest() const;

private:
    using Key = std::pair<int, int>;

    bool areTogether(Vec2 a, Vec2 b) const;

    const WallSet& walls_;
    Vec2 corner_;
    double cellSide_;
    std::multimap<Key, StuckPlace> places_;
};

/// Where one thread's shots went. These are whole counts, so their sum does not depend on who fired which.
class Traces {
public:
    /// The scene must outlive it.
    Traces(const Scene& scene, const Box& bounds);

    void addSample(Vec2 position);
    void addHit(Id wall);
    void add(const Traces& other);

    const HeatMap& heatMap() const { return heatMap_; }
    std::vector<Id> wallsNeverHit() const;

private:
    const Scene* scene_;
    HeatMap heatMap_;
    double cellsPerUnit_;
    /// By the wall's place in the scene.
    std::vector<std::uint8_t> wasHit_;
};

/// How a sweep's shots ended. They are added in order of number.
class SweepTally {
public:
    SweepTally(const Scene& scene, const SweepPlan& plan, StuckPlaces stuck);

    void add(const Shot& shot, const ShotEnd& end);
    std::int64_t shots() const { return shots_; }

    /// All but the best shots.
    SweepResult result(const Traces& traces) const;
    std::vector<BestShot> bestShots() const;

private:
    int outcomeOf(const ShotEnd& end) const;

    std::vector<SweepOutcome> outcomes_;
    OutcomeGrid grid_;
    StuckPlaces stuck_;
    std::int64_t shots_ = 0;
    std::int64_t cutShort_ = 0;
};

}  // namespace carom
