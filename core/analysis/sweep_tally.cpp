#include "core/analysis/sweep_tally.h"

#include "core/analysis/outcome_grid.h"
#include "core/sim/tolerances.h"

namespace carom {
namespace {

constexpr double stuckCellsAcross = 64;
constexpr std::size_t mostPlacesInCell = 8;
constexpr std::size_t mostStuckPlaces = 10;

constexpr double heatCellsAcross = 256;
/// Escaped, Stuck and Moving, which follow the zones.
constexpr int outcomesWithoutZone = 3;

/// How far Wilson's 95% interval reaches from the share, on its longer side. Unlike the usual formula's, it is not zero
/// for an outcome that no shot had.
double marginOfError(double share, double shots) {
    constexpr double zSquared = square(1.959963984540054);
    const double middle = (share * shots + zSquared / 2) / (shots + zSquared);
    const double half = std::sqrt(zSquared * (share * (1 - share) * shots + zSquared / 4)) / (shots + zSquared);
    return half + std::abs(middle - share);
}

}  // namespace

StuckPlaces::StuckPlaces(const WallSet& walls, const Box& bounds)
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

Traces::Traces(const Scene& scene, const Box& bounds)
    : scene_(&scene), cellsPerUnit_(heatCellsAcross / bounds.longerSide()), wasHit_(scene.walls.size()) {
    const auto cellsIn = [&](double side) { return std::min(std::ceil(side * cellsPerUnit_), heatCellsAcross); };
    const Vec2 cells{cellsIn(bounds.size().x), cellsIn(bounds.size().y)};
    heatMap_ = {.area = {bounds.low, bounds.low + cells / cellsPerUnit_},
                .columns = static_cast<int>(cells.x),
                .rows = static_cast<int>(cells.y),
                .heat = std::vector<std::uint64_t>(static_cast<std::size_t>(cells.x * cells.y))};
}

void Traces::addSample(Vec2 position) {
    const Vec2 place = cellsPerUnit_ * (position - heatMap_.area.low);
    if (place.x >= 0 && place.y >= 0 && place.x < heatMap_.columns && place.y < heatMap_.rows) {
        ++heatMap_.heat[static_cast<std::size_t>(place.y) * heatMap_.columns + static_cast<std::size_t>(place.x)];
    }
}

void Traces::addHit(Id wall) {
    wasHit_[scene_->walls.positionOf(wall)] = 1;
}

void Traces::add(const Traces& other) {
    std::ranges::transform(heatMap_.heat, other.heatMap_.heat, heatMap_.heat.begin(), std::plus());
    std::ranges::transform(wasHit_, other.wasHit_, wasHit_.begin(), std::logical_or());
}

std::vector<Id> Traces::wallsNeverHit() const {
    std::vector<Id> walls;
    for (std::size_t i = 0; i < wasHit_.size(); ++i) {
        if (wasHit_[i] == 0 && scene_->isSimulated(scene_->walls[i])) {
            walls.push_back(scene_->walls[i].id);
        }
    }
    std::ranges::sort(walls);
    return walls;
}

SweepTally::SweepTally(const Scene& scene, const SweepPlan& plan, StuckPlaces stuck)
    : grid_(plan), stuck_(std::move(stuck)) {
    using Kind = ShotEnd::Kind;
    for (const Zone& zone : scene.zones) {
        if (zone.kind != Zone::Kind::Field && scene.isSimulated(zone)) {
            outcomes_.push_back({zone.kind == Zone::Kind::Goal ? Kind::Goal : Kind::Drain, zone.id});
        }
    }
    std::ranges::sort(outcomes_, {}, &SweepOutcome::zone);
    outcomes_.insert(outcomes_.end(), {{Kind::Escaped}, {Kind::Stuck}, {Kind::Moving}});
}

int SweepTally::outcomeOf(const ShotEnd& end) const {
    const auto zonesEnd = outcomes_.end() - outcomesWithoutZone;
    const auto found = end.zone != 0
                           ? std::ranges::lower_bound(outcomes_.begin(), zonesEnd, end.zone, {}, &SweepOutcome::zone)
                           : std::ranges::find(zonesEnd, outcomes_.end(), end.kind, &SweepOutcome::kind);
    return static_cast<int>(found - outcomes_.begin());
}

void SweepTally::add(const Shot& shot, const ShotEnd& end) {
    const int outcome = outcomeOf(end);
    ++shots_;
    if (++outcomes_[outcome].shots == 1) {
        outcomes_[outcome].example = shot;
    }
    cutShort_ += end.cutShort ? 1 : 0;
    grid_.add(shot, outcome, end.time);
    if (end.kind == ShotEnd::Kind::Stuck) {
        stuck_.add(end.position, shot);
    }
}

SweepResult SweepTally::result(const Traces& traces) const {
    SweepResult result{.plan = grid_.plan(),
                       .shots = shots_,
                       .cutShort = cutShort_,
                       .outcomes = outcomes_,
                       .heatMap = traces.heatMap(),
                       .stuckPlaces = stuck_.commonest(),
                       .wallsNeverHit = traces.wallsNeverHit()};
    const auto shots = static_cast<double>(shots_);
    for (SweepOutcome& outcome : result.outcomes) {
        outcome.share = static_cast<double>(outcome.shots) / std::max(shots, 1.0);
        outcome.margin = marginOfError(outcome.share, shots);
    }
    result.outcomeMap = grid_.map(result.outcomes);
    return result;
}

std::vector<BestShot> SweepTally::bestShots() const {
    std::vector<BestShot> shots;
    for (int i = 0; i < std::ssize(outcomes_); ++i) {
        const SweepOutcome& outcome = outcomes_[i];
        const bool isReachedGoal = outcome.kind == ShotEnd::Kind::Goal && outcome.shots > 0;
        if (const auto best = isReachedGoal ? mostForgivingShot(grid_, i, outcome.zone) : std::nullopt) {
            shots.push_back(*best);
        }
    }
    return shots;
}

}  // namespace carom
