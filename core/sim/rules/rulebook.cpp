#include "core/sim/rules/rulebook.h"

#include <utility>

namespace carom {
namespace {

void addWithGroups(const Scene& scene, Id id, std::vector<Id>& ids) {
    for (; id != 0; id = groupOf(scene, id)) {
        ids.push_back(id);
    }
}

bool launches(const Rulebook::Deferred& deferred) {
    return deferred.rule->actions[deferred.action].kind == Action::Kind::Launch;
}

}  // namespace

void Rulebook::setScene(const WorldState& world) {
    const Scene& scene = *world.scene;
    std::map<Id, Clock> old;
    for (const Clock& clock : std::exchange(clocks_, {})) {
        old[clock.rule] = clock;
    }
    std::map<Key, std::vector<std::uint32_t>> places;
    for (std::uint32_t i = 0; i < scene.rules.size(); ++i) {
        const Rule& rule = scene.rules[i];
        if (rule.when != Rule::When::Every) {
            places[{rule.when, rule.of.isSet() ? rule.of.id : rule.ball.id, rule.of.word}].push_back(i);
        } else if (const Clock was = old[rule.id]; world.isDisabled(rule.id) || was.since == infinity) {
            clocks_.push_back({rule.id, world.isDisabled(rule.id) ? infinity : world.time});
        } else {
            // Its period may have changed.
            const double due = was.since + was.periods * rule.seconds;
            const bool holds = due >= world.time && was.since + (was.periods - 1) * rule.seconds <= world.time;
            clocks_.push_back(holds ? was : Clock{rule.id, world.time});
        }
    }
    const bool isPlain = scene.rules.empty() && scene.groups.empty();
    index_ = isPlain ? nullptr : std::make_shared<const Index>(Index{std::move(places), GroupTree(scene)});
    periods_ = EventQueue(clocks_.size());
    for (std::uint32_t i = 0; i < clocks_.size(); ++i) {
        schedule(scene, i);
    }
    dropIf([&](const Deferred& deferred) { return !scene.rules.find(deferred.rule->id); });
}

void Rulebook::renumber(const std::map<Id, Id>& newIds) {
    const auto follow = [&](Deferred& deferred) {
        if (const auto found = newIds.find(deferred.cause.ball); found != newIds.end()) {
            deferred.cause.ball = found->second;
        }
    };
    for (auto& [time, deferred] : timed_) {
        follow(deferred);
    }
    for (std::vector<Deferred>& list : awaiting_) {
        std::ranges::for_each(list, follow);
    }
}

std::vector<std::uint32_t> Rulebook::rulesOf(const WorldState& world, const RuleEvent& event) const {
    const Scene& scene = *world.scene;
    if (scene.rules.empty()) {
        return {};
    }
    if (event.when == Rule::When::Every) {
        return {static_cast<std::uint32_t>(scene.rules.positionOf(event.object))};
    }
    // A group is cleared by itself, and not as a member of the one around it.
    std::vector<Id> objects{0, event.object};
    addWithGroups(scene, event.when == Rule::When::Cleared ? 0 : groupOf(scene, event.object), objects);
    std::vector<Id> balls{0};
    if (const Body* body = world.findBody(event.ball)) {
        addWithGroups(scene, body->launched ? world.originOf(*body).launcher : body->id, balls);
    }
    std::vector<std::uint32_t> found;
    const auto gather = [&](Id id, const std::string& word) {
        if (const auto filed = index_->places.find({event.when, id, word}); filed != index_->places.end()) {
            std::ranges::copy_if(filed->second, std::back_inserter(found), [&](std::uint32_t place) {
                const Rule& rule = scene.rules[place];
                return std::ranges::count(objects, rule.of.id) > 0 && std::ranges::count(balls, rule.ball.id) > 0;
            });
        }
    };
    for (const Id id : objects) {
        gather(id, {});
    }
    for (const Id id : std::span(balls).subspan(1)) {
        gather(id, {});
    }
    if (!event.word.empty()) {
        gather(0, event.word);
    }
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

std::vector<Id> Rulebook::contentsOf(const Scene& scene, Id id) const {
    return scene.groups.find(id) ? index_->groups.contentsOf(id) : std::vector{id};
}

void Rulebook::schedule(const Scene& scene, std::uint32_t clock) {
    const auto& [rule, since, periods] = clocks_[clock];
    periods_.set(clock, since + periods * scene.rules.find(rule)->seconds);
}

void Rulebook::setClock(const WorldState& world, Id rule, bool runs) {
    const ObjectList<Rule>& rules = world.scene->rules;
    const auto placeOf = [&](const Clock& clock) { return rules.positionOf(clock.rule); };
    const auto clock = std::ranges::lower_bound(clocks_, rules.positionOf(rule), {}, placeOf);
    if (clock != clocks_.end() && clock->rule == rule) {
        *clock = {rule, runs ? world.time : infinity};
        schedule(*world.scene, static_cast<std::uint32_t>(clock - clocks_.begin()));
    }
}

Id Rulebook::takePeriod(const Scene& scene) {
    const std::uint32_t clock = periods_.firstIndex();
    ++clocks_[clock].periods;
    schedule(scene, clock);
    return clocks_[clock].rule;
}

void Rulebook::defer(Deferred deferred, double now) {
    deferred.serial = serial_++;
    const Delay after = deferred.rule->actions[deferred.action].after;
    if (after.until == Delay::Until::Time) {
        laterLaunches_ += launches(deferred) ? 1 : 0;
        timed_.emplace(now + after.seconds, std::move(deferred));
    } else {
        awaiting_.at(after.until == Delay::Until::Rest ? 0 : 1).push_back(std::move(deferred));
    }
}

void Rulebook::dropIf(const std::function<bool(const Deferred&)>& unwanted) {
    std::erase_if(timed_, [&](const auto& entry) {
        const bool goes = unwanted(entry.second);
        laterLaunches_ -= goes && launches(entry.second) ? 1 : 0;
        return goes;
    });
    for (std::vector<Deferred>& list : awaiting_) {
        std::erase_if(list, unwanted);
    }
}

void Rulebook::dropDeferred(Id rule) {
    dropIf([&](const Deferred& deferred) { return deferred.rule->id == rule; });
}

Rulebook::Deferred Rulebook::takeDelayed() {
    Deferred first = std::move(timed_.extract(timed_.begin()).mapped());
    laterLaunches_ -= launches(first) ? 1 : 0;
    return first;
}

std::optional<Rulebook::Deferred> Rulebook::takeAwaiting(Delay::Until event, std::uint64_t belowSerial) {
    std::vector<Deferred>& list = awaiting_.at(event == Delay::Until::Rest ? 0 : 1);
    if (list.empty() || list.front().serial >= belowSerial) {
        return std::nullopt;
    }
    Deferred first = std::move(list.front());
    list.erase(list.begin());
    return first;
}

}  // namespace carom
