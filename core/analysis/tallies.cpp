#include "core/analysis/tallies.h"

#include "core/sim/tolerances.h"
#include "core/sim/walls/wall_set.h"

namespace carom {
namespace {

constexpr double placeCellsAcross = 64;
constexpr std::size_t mostPlacesInCell = 8;
constexpr std::size_t mostPlaces = 10;

}  // namespace

double marginOfError(double share, double trials) {
    constexpr double zSquared = square(1.959963984540054);
    const double middle = (share * trials + zSquared / 2) / (trials + zSquared);
    const double half = std::sqrt(zSquared * (share * (1 - share) * trials + zSquared / 4)) / (trials + zSquared);
    return half + std::abs(middle - share);
}

PlaceTally::PlaceTally(const WallSet& walls, const Box& bounds)
    : walls_(walls), corner_(bounds.low), cellSide_(bounds.longerSide() / placeCellsAcross) {}

void PlaceTally::add(Vec2 position, int deck, std::int64_t example, double time) {
    decks_.bits |= Decks::only(deck).bits;
    const Vec2 place = (position - corner_) / cellSide_;
    const auto cell = [](double at) { return static_cast<int>(std::clamp(at, 0.0, placeCellsAcross)); };
    const Key key{cell(place.x), cell(place.y)};
    std::size_t seen = 0;
    for (auto [known, end] = places_.equal_range(key); known != end; ++known) {
        if (++seen == mostPlacesInCell || areTogether(known->second.position, position)) {
            ++known->second.count;
            return;
        }
    }
    places_.emplace(key, Place{position, 1, example, time});
}

std::vector<Place> PlaceTally::commonest() const {
    std::multimap<Key, Place> rest = places_;
    std::vector<Place> places;
    while (!rest.empty() && places.size() < mostPlaces) {
        auto peak =
            rest.extract(std::ranges::max_element(rest, {}, [](const auto& cell) { return cell.second.count; }));
        const auto [column, row] = peak.key();
        for (const int beside : {column - 1, column, column + 1}) {
            for (auto near = rest.lower_bound({beside, row - 1}); near != rest.upper_bound({beside, row + 1});) {
                const bool joins = areTogether(peak.mapped().position, near->second.position);
                peak.mapped().count += joins ? near->second.count : 0;
                near = joins ? rest.erase(near) : std::next(near);
            }
        }
        const auto after = std::ranges::upper_bound(places, peak.mapped().count, std::greater(), &Place::count);
        places.insert(after, peak.mapped());
    }
    return places;
}

bool PlaceTally::areTogether(Vec2 a, Vec2 b) const {
    return distance(a, b) <= tolerance::skin ||
           walls_.firstHit(Parabola{a, b - a}, 1, {.slack = tolerance::slack, .decks = decks_}).at >=
               1 - tolerance::skin / distance(a, b);
}

}  // namespace carom
