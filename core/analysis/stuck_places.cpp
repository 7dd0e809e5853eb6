#include "core/analysis/stuck_places.h"

namespace carom {
namespace {

constexpr double stuckCellsAcross = 64;
constexpr std::size_t mostStuckPlaces = 10;

}  // namespace

StuckPlaces::StuckPlaces(const Box& bounds)
    : corner_(bounds.low), cellSide_(std::max(bounds.size().x, bounds.size().y) / stuckCellsAcross) {}

void StuckPlaces::add(Vec2 position, const Shot& shot) {
    const Vec2 place = (position - corner_) / cellSide_;
    const auto cell = [](double at) { return static_cast<int>(std::clamp(at, 0.0, stuckCellsAcross)); };
    ++cells_.try_emplace({cell(place.x), cell(place.y)}, StuckPlace{position, 0, shot}).first->second.shots;
}

std::vector<StuckPlace> StuckPlaces::commonest() const {
    std::map<Key, StuckPlace> rest = cells_;
    std::vector<StuckPlace> places;
    while (!rest.empty() && places.size() < mostStuckPlaces) {
        auto peak =
            rest.extract(std::ranges::max_element(rest, {}, [](const auto& cell) { return cell.second.shots; }));
        for (const int right : {-1, 0, 1}) {
            for (const int down : {-1, 0, 1}) {
                if (const auto near = rest.extract({peak.key().first + right, peak.key().second + down})) {
                    peak.mapped().shots += near.mapped().shots;
                }
            }
        }
        places.push_back(peak.mapped());
    }
    std::ranges::stable_sort(places, std::greater(), &StuckPlace::shots);
    return places;
}

}  // namespace carom
