#include "core/analysis/outcome_grid.h"

namespace carom {
namespace {

constexpr double shotsInOutcomeCell = 4;
constexpr double mostCellsOnLine = 600;
/// A square's map has twice as many columns: angle tells more than speed.
constexpr double mostRowsInSquare = 120;
/// An outcome that is rarer than this would seldom be the commonest of a cell, yet it is what a designer looks for.
constexpr double rareShare = 0.02;

/// In cells, from the start of the range.
double placeInRange(double value, const Range& range, int cells) {
    return range.low < range.high ? (value - range.low) / (range.high - range.low) * cells : 0.5;
}

}  // namespace

const OutcomeGrid::Count* OutcomeGrid::Cell::find(int outcome) const {
    const auto found = std::ranges::find(counts, outcome, &Count::outcome);
    return found == counts.end() ? nullptr : &*found;
}

OutcomeGrid::OutcomeGrid(const SweepPlan& plan) : plan_(plan) {
    const double cells = static_cast<double>(plan.shots) / shotsInOutcomeCell;
    const bool anglesVary = plan.angle.low < plan.angle.high;
    const bool speedsVary = plan.speed.low < plan.speed.high;
    if (anglesVary && speedsVary) {
        rows_ = static_cast<int>(std::clamp(std::sqrt(cells / 2), 1.0, mostRowsInSquare));
        columns_ = 2 * rows_;
    } else if (anglesVary || speedsVary) {
        (anglesVary ? columns_ : rows_) = static_cast<int>(std::clamp(cells, 1.0, mostCellsOnLine));
    }
    cells_.resize(indexOf(0, rows_));
}

void OutcomeGrid::add(const Shot& shot, int outcome, double time) {
    const Vec2 place{placeInRange(shot.angle, plan_.angle, columns_), placeInRange(shot.speed, plan_.speed, rows_)};
    const int column = std::min(static_cast<int>(place.x), columns_ - 1);
    const int row = std::min(static_cast<int>(place.y), rows_ - 1);
    Cell& cell = cells_[indexOf(column, row)];
    const auto found = std::ranges::find(cell.counts, outcome, &Count::outcome);
    Count& count = found == cell.counts.end() ? cell.counts.emplace_back(Count{outcome}) : *found;
    ++cell.shots;
    ++count.shots;
    if (const double offCenter = lengthSquared(place - Vec2{column + 0.5, row + 0.5}); offCenter < count.offCenter) {
        count = {outcome, count.shots, shot, time, offCenter};
    }
}

OutcomeMap OutcomeGrid::map(const std::vector<SweepOutcome>& outcomes) const {
    const auto rank = [&](const Count& count) {
        return std::tuple(outcomes[count.outcome].share < rareShare, count.shots, -count.outcome);
    };
    OutcomeMap map{columns_, rows_};
    map.cells.reserve(cells_.size());
    for (const Cell& cell : cells_) {
        const auto shown = std::ranges::max_element(cell.counts, {}, rank);
        map.cells.push_back(cell.counts.empty()
                                ? OutcomeMap::Cell{}
                                : OutcomeMap::Cell{shown->outcome, shown->shots, cell.shots, shown->example});
    }
    return map;
}

}  // namespace carom
