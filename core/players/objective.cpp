#include "core/players/objective.h"

#include "core/analysis/shot.h"
#include "core/scene/groups.h"

namespace carom::players {
namespace {

/// Each is looked at many times in every try.
constexpr std::size_t mostMarks = 32;

bool isSetOffByBall(const Rule& rule) {
    return rule.when >= Rule::When::Hit && rule.when <= Rule::When::Cleared;
}

std::vector<Box> boxesOf(const Scene& level, Id named) {
    std::vector<Box> boxes;
    for (const Id id : withContents(level, {named})) {
        if (const Wall* wall = level.walls.find(id); wall && level.isSimulated(*wall)) {
            boxes.push_back(wall->outline.bounds());
        } else if (const Zone* zone = level.zones.find(id); zone && level.isSimulated(*zone)) {
            boxes.push_back(zone->outline.bounds());
        }
    }
    return boxes;
}

void addPieces(Objective& objective, const Scene& level, Id group) {
    using Kind = Objective::Piece::Kind;
    for (const Id id : withContents(level, {group})) {
        if (const Wall* wall = level.walls.find(id); wall && level.isSimulated(*wall)) {
            objective.pieces.push_back({id, Kind::Wall, wall->hits.value_or(1)});
        } else if (const Zone* zone = level.zones.find(id); zone && level.isSimulated(*zone)) {
            objective.pieces.push_back({id, Kind::Zone});
        } else if (const Ball* ball = level.balls.find(id); ball && level.isSimulated(*ball)) {
            objective.pieces.push_back({id, Kind::Ball});
        }
    }
}

void addWinningRule(Objective& objective, const Scene& level, const Rule& rule) {
    if (rule.when == Rule::When::Cleared && rule.of.id != 0) {
        addPieces(objective, level, rule.of.id);
    } else if (isSetOffByBall(rule) && rule.of.id != 0) {
        std::ranges::copy(boxesOf(level, rule.of.id), std::back_inserter(objective.goals));
    }
    objective.isAtTheEnd = objective.isAtTheEnd || rule.when == Rule::When::Empty;
    for (const Condition& condition : rule.conditions) {
        if (!Counter::isReadOnly(condition.counter) && condition.counter != Counter::putts) {
            const auto own = std::ranges::find(level.counters, condition.counter, &Counter::name);
            objective.quotas.push_back({condition, own == level.counters.end() ? 0 : own->value});
        }
    }
}

}  // namespace

Objective Objective::of(const Scene& level) {
    Objective objective{.isAnyGoal = !anyRuleDoes(level, Action::Kind::Win)};
    std::vector<Box> triggers;
    for (const Rule& rule : level.rules) {
        if (std::ranges::count(rule.actions, Action::Kind::Win, &Action::kind) > 0) {
            addWinningRule(objective, level, rule);
        } else if (isSetOffByBall(rule) && std::ranges::any_of(rule.actions, &Action::switches)) {
            objective.switches.push_back(rule.id);
            if (rule.of.id != 0 && triggers.size() < mostMarks) {
                std::ranges::copy(boxesOf(level, rule.of.id), std::back_inserter(triggers));
            }
        }
    }
    std::ranges::sort(objective.switches);
    // Balls that must be cleared go into the goals too.
    const bool needsGoals =
        objective.isAnyGoal || std::ranges::count(objective.pieces, Piece::Kind::Ball, &Piece::kind) > 0;
    for (const Zone& zone : level.zones) {
        if (needsGoals && zone.kind == Zone::Kind::Goal && level.isSimulated(zone)) {
            objective.goals.push_back(zone.outline.bounds());
        }
    }
    objective.exists = !objective.isAnyGoal || !objective.goals.empty();
    objective.goals.resize(std::min(objective.goals.size(), mostMarks));
    triggers.insert(triggers.begin(), objective.goals.begin(), objective.goals.end());
    for (std::size_t i = 0; i < std::min(triggers.size(), mostMarks); ++i) {
        objective.marks.push_back(triggers[i].center());
    }
    return objective;
}

double Objective::clearedIn(const Simulation& run, const GameState& game) const {
    double cleared = 0;
    for (const auto& [id, kind, hits] : pieces) {
        if (kind == Piece::Kind::Ball ? !run.ball(id) : std::ranges::binary_search(game.disabled, id)) {
            cleared += 1;
        } else if (kind == Piece::Kind::Wall) {
            cleared += std::min(static_cast<double>(run.hitsTaken(id)) / hits, 1.0);
        }
    }
    return cleared;
}

double Objective::shareOfQuotas(const Simulation& run) const {
    double lacking = 0;
    for (const auto& [condition, start] : quotas) {
        const double value = run.counter(condition.counter);
        const double wanted = condition.other.empty() ? condition.number : run.counter(condition.other);
        if (!condition.holdsFor(value, wanted)) {
            lacking += std::clamp(std::abs(wanted - value) / std::max(std::abs(wanted - start), 1.0), 0.01, 1.0);
        }
    }
    return quotas.empty() ? 1 : 1 - lacking / static_cast<double>(quotas.size());
}

double Objective::distanceFrom(Vec2 point) const {
    double nearest = infinity;
    for (const Box& goal : goals) {
        nearest = std::min(nearest, distance(point, goal.nearestTo(point)));
    }
    return nearest;
}

}  // namespace carom::players
