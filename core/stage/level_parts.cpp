#include "core/stage/level_parts.h"

#include <algorithm>

#include "core/scene/rule_references.h"

namespace carom::stage {
namespace {

constexpr std::size_t mostShownTallies = 4;

void addKeyedParts(LevelParts& parts, const Scene& scene, const auto& objects) {
    for (const auto& object : objects) {
        if ((object.score != 0 || object.motion) && scene.isSimulated(object)) {
            parts.score = parts.score || object.score != 0;
            if (object.motion && object.motion->kind == Motion::Kind::Flipper) {
                const Control control = object.motion->control;
                (control <= Control::Right ? parts.flippers : parts.others).insert(control);
            }
            parts.paddles = parts.paddles || (object.motion && object.motion->kind == Motion::Kind::Paddle);
        }
    }
}

void addRuleParts(LevelParts& parts, const Scene& scene) {
    std::set<std::string> added;
    std::set<std::string> deciding;
    for (const Rule& rule : scene.rules) {
        if (rule.when == Rule::When::Press || rule.when == Rule::When::Release) {
            parts.others.insert(controlNamed(rule.of.word).value_or(Control::Action));
            parts.hearsAnyKey = parts.hearsAnyKey || !rule.of.isSet();
        }
        parts.putts = parts.putts || rule.when == Rule::When::Putt;
        for (const Action& action : rule.actions) {
            parts.score = parts.score || (action.counts() && action.counter == Counter::score);
            if (action.kind == Action::Kind::Add) {
                added.insert(action.counter);
            } else if (action.kind == Action::Kind::Win || action.kind == Action::Kind::Lose) {
                parts.endsByRule = true;
                forEachCounterName(rule, [&](const std::string& name) { deciding.insert(name); });
            }
        }
    }
    // One that is only ever set is a flag, which means nothing to a player.
    for (const Counter& counter : scene.counters) {
        if (added.contains(counter.name) && !counter.name.starts_with('_') &&
            std::ranges::count(Counter::builtIn, counter.name) == 0) {
            parts.tallies.push_back({counter.name, deciding.contains(counter.name)});
        }
    }
    std::ranges::stable_partition(parts.tallies, &LevelParts::Tally::decides);
    parts.tallies.resize(std::min(parts.tallies.size(), mostShownTallies));
}

}  // namespace

LevelParts LevelParts::of(const Scene& scene) {
    LevelParts parts;
    parts.putts = scene.game.par.has_value();
    addKeyedParts(parts, scene, scene.walls);
    addKeyedParts(parts, scene, scene.zones);
    addRuleParts(parts, scene);
    const auto addBall = [&](const Ball& ball) {
        parts.putts = parts.putts || ball.puttSpeed.value_or(0) > 0;
        parts.mayPutt = parts.mayPutt || ball.puttSpeed != 0.0;
    };
    for (const Ball& ball : scene.balls) {
        if (scene.isSimulated(ball)) {
            addBall(ball);
        }
    }
    for (const Launcher& launcher : scene.launchers) {
        if (scene.isSimulated(launcher)) {
            addBall(launcher.ball);
            parts.triggers = parts.triggers || launcher.trigger == Launcher::Trigger::Control;
            parts.plungers = parts.plungers || launcher.trigger == Launcher::Trigger::Plunger;
            parts.aims = parts.aims || launcher.aim;
            parts.firesAimed = parts.firesAimed || (launcher.aim && launcher.isPlayers());
            parts.ballsToLaunch += launcher.trigger == Launcher::Trigger::Rule ? 0 : launcher.count;
        }
    }
    parts.putts = parts.putts && parts.mayPutt;
    return parts;
}

std::vector<Control> LevelParts::pads() const {
    std::vector<Control> controls{Control::NudgeLeft, Control::Action, Control::Launch, Control::NudgeRight};
    std::erase_if(controls, [this](Control control) {
        return control == Control::Launch ? !launches() || launchesAnywhere() : !others.contains(control);
    });
    return controls;
}

}  // namespace carom::stage
