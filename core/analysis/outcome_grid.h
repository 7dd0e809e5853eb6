#pragma once

#include "core/analysis/shot_sweep.h"

namespace carom {

/// Counts outcomes by angle and speed.
class OutcomeGrid {
public:
    /// The shots of one cell that had one outcome, and the one that is nearest to the cell's middle.
    struct Count {
        int outcome = 0;
        std::int64_t shots = 0;
        Shot example{};
        double time = 0;
        double offCenter = infinity;
    };
    struct Cell {
        std::int64_t shots = 0;
        std::vector<Count> counts{};

        const Count* find(int outcome) const;
    };

    explicit OutcomeGrid(const SweepPlan& plan);

    void add(const Shot& shot, int outcome, double time);
    OutcomeMap map(const std::vector<SweepOutcome>& outcomes) const;

    const SweepPlan& plan() const { return plan_; }
    int columns() const { return columns_; }
    int rows() const { return rows_; }
    const Cell& at(int column, int row) const { return cells_[indexOf(column, row)]; }

private:
    std::size_t indexOf(int column, int row) const { return static_cast<std::size_t>(row) * columns_ + column; }

    SweepPlan plan_;
    int columns_ = 1;
    int rows_ = 1;
    std::vector<Cell> cells_;
};

/// The shot with that outcome whose close neighbours have it most often; among equals, the one for which that holds
/// furthest. Aim beyond the plan's ranges counts as a miss. Nothing where no shot had the outcome.
std::optional<BestShot> mostForgivingShot(const OutcomeGrid& grid, int outcome, Id zone);

}  // namespace carom
