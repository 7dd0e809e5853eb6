#include "core/analysis/stuck_places.h"

#include "core/sim/tolerances.h"

namespace carom {
namespace {

constexpr double stuckCellsAcross = 64;
constexpr std::size_t mostPlacesInCell = 8;
constexpr std::size_t mostStuckPlaces = 10;

}  // namespace

StuckPlaces::StuckPlaces(const Level& walls, const Box& bounds)
    : walls_(walls), corner_(bounds.low), cellSide_(bounds.longerSide() / stuckCellsAcross) {}

bool StuckPlaces::areTogether(Vec2 a, Vec2 b) const {
    return distance(a, b) <= tolerance::skin ||
           walls_.firstHit(Parabola{a, b - a}, 1, {0, tolerance::slack}).at >= 1 - tolerance::skin / distance(a, b);
}

void StuckPlaces::add(Vec2 position, const Shot& shot) {
    const Vec2 place = (position - corner_) / cellSide_;
    const auto cell = [](double at) { return static_cast<int>(std::clamp(at, 0.0, stuckCellsAcross)); };
    const Key key{cell(place.x), cell(place.y)};
    std::size_t seen = 0;
    for (auto [known, end] = places_.equal_range(key); known != end; ++known) {
        if (++seen == mostPlacesInCell || areTogether(known->second.position, position)) {
            ++known->second.shots;
            return;
        }
    }
    places_.emplace(key, StuckPlace{position, 1, shot});
}

std::vector<StuckPlace> StuckPlaces::commonest() const {
    std::multimap<Key, StuckPlace> rest = places_;
    std::vector<StuckPlace> places;
    while (!rest.empty() && places.size() < mostStuckPlaces) {
        auto peak =
            rest.extract(std::ranges::max_element(rest, {}, [](const auto& cell) { return cell.second.shots; }));
        const auto [column, row] = peak.key();
        for (const int beside : {column - 1, column, column + 1}) {
            for (auto near = rest.lower_bound({beside, row - 1}); near != rest.upper_bound({beside, row + 1});) {
                const bool joins = areTogether(peak.mapped().position, near->second.position);
                peak.mapped().shots += joins ? near->second.shots : 0;
                near = joins ? rest.erase(near) : std::next(near);
            }
        }
        places.push_back(peak.mapped());
    }
    std::ranges::stable_sort(places, std::greater(), &StuckPlace::shots);
    return places;
}

}  // namespace carom
