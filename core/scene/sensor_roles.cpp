#include "core/scene/sensor_roles.h"

#include "core/scene/groups.h"

namespace carom {
namespace {

SensorRole sensorRoleOf(const Action& action) {
    using enum Action::Kind;
    if (action.kind == Place && action.at.word == Subject::lastPutt) {
        return SensorRole::Hazard;
    }
    if (action.actsOnBalls() && action.kind != Deck) {
        return SensorRole::Catcher;
    }
    const bool scores = action.kind == Add && action.counter == Counter::score;
    const bool isLamp = action.switches() && !action.target.isSet();
    return scores || isLamp || action.kind == Win || action.kind == Lose ? SensorRole::Target : SensorRole::Unseen;
}

}  // namespace

SensorRoles::SensorRoles(const Scene& scene) : scene_(scene) {
    const auto note = [this](Id id, SensorRole role) { byId_[id] = std::max(byId_[id], role); };
    for (const Rule& rule : scene.rules) {
        if (rule.when == Rule::When::Enter && rule.of.id != 0) {
            noteWhereItLeads(rule);
        }
        for (const Action& action : rule.actions) {
            if (rule.when == Rule::When::Enter && rule.of.id != 0) {
                note(rule.of.id, sensorRoleOf(action));
            }
            if (rule.when == Rule::When::Enter && action.at.id != 0) {
                note(action.at.id, SensorRole::Catcher);
            }
            // A lamp.
            if (action.switches() && action.target.id != 0) {
                note(action.target.id, SensorRole::Target);
            }
        }
    }
}

SensorRole SensorRoles::of(const Zone& sensor) const {
    SensorRole role = sensor.score != 0 ? SensorRole::Target : SensorRole::Unseen;
    for (Id id = sensor.id; id != 0; id = groupOf(scene_, id)) {
        const auto found = byId_.find(id);
        role = found == byId_.end() ? role : std::max(role, found->second);
    }
    const bool isIdle = role == SensorRole::Unseen && !byId_.contains(sensor.id);
    return isIdle && !sensor.decks.meets(Decks::only(0)) ? SensorRole::Floor : role;
}

void SensorRoles::noteWhereItLeads(const Rule& entry) {
    const auto does = [&](Action::Kind kind) { return std::ranges::count(entry.actions, kind, &Action::kind) > 0; };
    if (does(Action::Kind::Win) && entry.conditions.empty()) {
        winning_.insert(entry.of.id);
    }
    const auto jump = std::ranges::find(entry.actions, Action::Kind::Place, &Action::kind);
    // One that holds the ball is a saucer or a lock.
    if (jump != entry.actions.end() && jump->at.id != 0 && !does(Action::Kind::Hold)) {
        const auto known = pairs_.find(pairs_.contains(entry.of.id) ? entry.of.id : jump->at.id);
        const std::size_t pair = known == pairs_.end() ? pairCount_++ : known->second;
        pairs_.try_emplace(entry.of.id, pair);
        pairs_.try_emplace(jump->at.id, pair);
    }
}

}  // namespace carom
