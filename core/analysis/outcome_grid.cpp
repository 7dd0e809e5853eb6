#include "core/analysis/outcome_grid.h"

#include "core/geometry/lists.h"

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

/// Close neighbours lie within this share of the longer side of the map, or in the next cell.
constexpr double closeShare = 0.01;

struct MapPlace {
    int column = 0;
    int row = 0;
};

/// Sums over the cells that lie within some reach of a place, each in constant time.
class Neighbourhoods {
public:
    Neighbourhoods(const OutcomeGrid& grid, int outcome)
        : columns_(grid.columns()),
          rows_(grid.rows()),
          wraps_(grid.plan().angle.high - grid.plan().angle.low == 360),
          before_(static_cast<std::size_t>(columns_ + 1) * (rows_ + 1)) {
        for (int row = 0; row < rows_; ++row) {
            Sum inRow;
            for (int column = 0; column < columns_; ++column) {
                const OutcomeGrid::Cell& cell = grid.at(column, row);
                const OutcomeGrid::Count* count = cell.find(outcome);
                inRow = inRow.plus({count ? count->shots : 0, cell.shots});
                before_[indexOf(column + 1, row + 1)] = before_[indexOf(column + 1, row)].plus(inRow);
            }
        }
    }

    double share(MapPlace place, int reach) const {
        const int top = std::max(place.row - reach, 0);
        const int bottom = std::min(place.row + reach + 1, rows_);
        Sum sum;
        for (const int turn : {0, -columns_, columns_}) {
            if (turn == 0 || wraps_) {
                const int left = std::clamp(place.column - reach + turn, 0, columns_);
                const int right = std::clamp(place.column + reach + 1 + turn, 0, columns_);
                sum = sum.plus(before_[indexOf(right, bottom)]).plus(before_[indexOf(left, top)]);
                sum = sum.plus(before_[indexOf(left, bottom)], -1).plus(before_[indexOf(right, top)], -1);
            }
        }
        return static_cast<double>(sum.hits) / static_cast<double>(sum.shots);
    }

    double merit(MapPlace place, int reach) const {
        const auto inside = [&](int at, int cells) {
            return cells == 1 ? 1 : (std::min(at + reach + 1, cells) - std::max(at - reach, 0)) / (2.0 * reach + 1);
        };
        return share(place, reach) * (wraps_ ? 1 : inside(place.column, columns_)) * inside(place.row, rows_);
    }

private:
    struct Sum {
        std::int64_t hits = 0;
        std::int64_t shots = 0;

        Sum plus(const Sum& other, int sign = 1) const {
            return {hits + sign * other.hits, shots + sign * other.shots};
        }
    };

    std::size_t indexOf(int column, int row) const { return static_cast<std::size_t>(row) * (columns_ + 1) + column; }

    int columns_;
    int rows_;
    bool wraps_;
    /// Over all cells above and left of each corner.
    std::vector<Sum> before_;
};

std::vector<MapPlace> placesWith(const OutcomeGrid& grid, int outcome) {
    std::vector<MapPlace> places;
    for (int row = 0; row < grid.rows(); ++row) {
        for (int column = 0; column < grid.columns(); ++column) {
            if (grid.at(column, row).find(outcome)) {
                places.push_back({column, row});
            }
        }
    }
    return places;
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
    const auto summaryOf = [&](const Cell& cell) {
        const auto shown = std::ranges::max_element(cell.counts, {}, rank);
        return cell.counts.empty() ? OutcomeMap::Cell{}
                                   : OutcomeMap::Cell{shown->outcome, shown->shots, cell.shots, shown->example};
    };
    return {columns_, rows_, valuesOf(cells_, summaryOf)};
}

std::optional<BestShot> mostForgivingShot(const OutcomeGrid& grid, int outcome, Id zone) {
    std::vector<MapPlace> places = placesWith(grid, outcome);
    if (places.empty()) {
        return std::nullopt;
    }
    const Neighbourhoods around(grid, outcome);
    const int side = std::max(grid.columns(), grid.rows());
    const int close = std::max(static_cast<int>(closeShare * side), 1);
    const int furthest = std::max((side - 1) / 2, close);
    for (int reach = close; reach <= furthest && places.size() > 1; ++reach) {
        const auto merit = [&](MapPlace place) { return around.merit(place, reach); };
        const double best = merit(std::ranges::max(places, {}, merit));
        std::erase_if(places, [&](MapPlace place) { return merit(place) < best; });
    }
    const MapPlace place = places.front();
    int reach = close;
    while (reach < furthest && around.merit(place, reach + 1) == 1) {
        ++reach;
    }
    const auto errorIn = [&](const Range& range, int cells) {
        return (range.high - range.low) * std::min((reach + 0.5) / cells, 0.5);
    };
    const OutcomeGrid::Count& count = *grid.at(place.column, place.row).find(outcome);
    return BestShot{.zone = zone,
                    .shot = count.example,
                    .time = count.time,
                    .angleError = errorIn(grid.plan().angle, grid.columns()),
                    .speedError = errorIn(grid.plan().speed, grid.rows()),
                    .share = around.share(place, reach)};
}

}  // namespace carom
