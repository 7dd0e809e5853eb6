#include "core/analysis/best_shot.h"

namespace carom {
namespace {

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
