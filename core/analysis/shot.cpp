#include "core/analysis/shot.h"

#include <functional>

#include "core/geometry/portable_math.h"
#include "core/scene/groups.h"
#include "core/scene/limits.h"

namespace carom {
namespace {

/// Rules may name any launcher and count its balls, so each stays, and only ceases to fire by itself.
void muteLaunchers(Scene& level, Id source) {
    using Trigger = Launcher::Trigger;
    std::set<Id> fired;
    for (const Rule& rule : level.rules) {
        for (const Action& action : rule.actions) {
            fired.insert(action.kind == Action::Kind::Launch ? action.target.id : 0);
        }
    }
    for (std::size_t i = 0; i < level.launchers.size(); ++i) {
        Launcher& launcher = level.launchers.edit(level.launchers[i].id);
        const bool firesExtras = !launcher.isPlayers() && isNamedAmong(level, fired, launcher.id);
        if (launcher.id == source) {
            // Its other balls stay in it, for `ballsLeft`.
            launcher.count = firesExtras || launcher.trigger == Trigger::Rule ? 1 : std::max(launcher.count, 1);
            launcher.interval = firesExtras ? launcher.interval : limits::seconds;
        } else if (!launcher.isPlayers() && !waitsForRule(launcher)) {
            launcher.trigger = firesExtras ? Trigger::Rule : Trigger::Control;
        }
    }
}

}  // namespace

bool isNamedAmong(const Scene& scene, const std::set<Id>& named, Id id) {
    for (; id != 0 && !named.contains(id); id = groupOf(scene, id)) {
    }
    return id != 0;
}

bool anyRuleDoes(const Scene& scene, Action::Kind kind) {
    return std::any_of(scene.rules.begin(), scene.rules.end(),
                       [&](const Rule& rule) { return std::ranges::count(rule.actions, kind, &Action::kind) > 0; });
}

bool waitsForRule(const Launcher& launcher) {
    return !launcher.enabled || launcher.trigger == Launcher::Trigger::Rule;
}

std::vector<Id> shotSources(const Scene& scene) {
    std::vector<Id> ids;
    const auto addAll = [&](const auto& objects, auto isWanted) {
        for (const auto& object : objects) {
            if (scene.isSimulated(object) && isWanted(object)) {
                ids.push_back(object.id);
            }
        }
    };
    addAll(scene.launchers, std::not_fn(waitsForRule));
    addAll(scene.balls, [](const Ball& ball) { return ball.puttSpeed != 0.0; });
    addAll(scene.launchers, waitsForRule);
    return ids;
}

std::set<Id> namedCups(const Scene& scene) {
    std::set<Id> cups;
    for (const Rule& rule : scene.rules) {
        if (rule.when == Rule::When::Enter && std::ranges::count(rule.actions, Action::Kind::Win, &Action::kind) > 0) {
            cups.insert(rule.of.id);
        }
    }
    return cups;
}

std::vector<const Zone*> shotZones(const Scene& scene) {
    const std::set<Id> cups = namedCups(scene);
    std::vector<const Zone*> zones;
    for (const Zone& zone : scene.zones) {
        if (scene.isSimulated(zone) && (zone.kind == Zone::Kind::Goal || zone.kind == Zone::Kind::Drain ||
                                        cups.contains(0) || isNamedAmong(scene, cups, zone.id))) {
            zones.push_back(&zone);
        }
    }
    std::ranges::sort(zones, {}, &Zone::id);
    return zones;
}

Expectation entryOf(const Scene& scene, const Shot& shot) {
    if (scene.launchers.find(shot.source)) {
        return {.launcher = shot.source, .angle = shot.angle, .speed = shot.speed, .time = shot.time};
    }
    return {.ball = shot.source, .velocity = shot.speed * portable::direction(shot.angle), .time = shot.time};
}

Shot shotOf(const Expectation& entry) {
    return entry.launcher != 0
               ? Shot{entry.launcher, entry.angle, entry.speed, entry.time}
               : Shot{entry.ball, portable::degreesOf(entry.velocity), length(entry.velocity), entry.time};
}

bool hasSource(const Scene& scene, const Expectation& entry) {
    const Object* source =
        entry.launcher != 0 ? static_cast<const Object*>(scene.find(entry.launcher)) : scene.find(entry.ball);
    return source && scene.isSimulated(*source);
}

bool isWithinRanges(const Scene& scene, const Expectation& entry) {
    // A shot at the end of a range may have been typed, or turned, with some rounding.
    constexpr double rounding = 1e-6;
    const Launcher* launcher = scene.find(entry.launcher);
    if (!launcher) {
        const Ball* ball = scene.find(entry.ball);
        return !ball || length(entry.velocity) <= ball->puttSpeed.value_or(infinity) + rounding;
    }
    const double offMiddle = std::remainder(entry.angle - (launcher->angle.low + launcher->angle.high) / 2, 360);
    return std::abs(offMiddle) <= (launcher->angle.high - launcher->angle.low) / 2 + rounding &&
           entry.speed >= launcher->speed.low - rounding && entry.speed <= launcher->speed.high + rounding;
}

Scene scriptOf(const Scene& level, const Expectation& entry) {
    Scene script;
    script.launchers = level.launchers;
    script.layers = level.layers;
    if (entry.launcher == 0) {
        script.inputs.push_back({.time = entry.time, .ball = entry.ball, .velocity = entry.velocity});
        return script;
    }
    Launcher& launcher = script.launchers.edit(entry.launcher);
    launcher.angle = {entry.angle, entry.angle};
    launcher.speed = {entry.speed, entry.speed};
    launcher.trigger = Launcher::Trigger::Timer;
    launcher.delay = entry.time;
    launcher.aim = false;
    launcher.enabled = true;
    return script;
}

std::optional<Scene> sceneOfShot(const Scene& scene, const Expectation& entry) {
    if (!hasSource(scene, entry)) {
        return std::nullopt;
    }
    Scene level = scene;
    if (scene.rules.empty()) {
        level.launchers.removeIf([&](const Launcher& launcher) { return launcher.id != entry.launcher.id; });
        if (entry.launcher != 0) {
            level.launchers.edit(entry.launcher).count = 1;
        }
    } else {
        muteLaunchers(level, entry.launcher);
    }
    Scene script = scriptOf(level, entry);
    level.launchers = std::move(script.launchers);
    level.inputs = std::move(script.inputs);
    return level;
}

}  // namespace carom
