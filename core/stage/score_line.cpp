#include "core/stage/score_line.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/text/message.h"
#include "core/text/number_text.h"

namespace carom::stage {
namespace {

/// Gathers hints, so that each control that a level answers to gets one.
class HintList {
public:
    HintList(const LevelParts& parts, const Host& host) : host_(host), untold_(parts.others) {}

    /// `byKeys` has a place for the keys' names. Without `byTouch`, a button on the screen speaks for itself.
    void add(bool isWanted, const std::vector<Control>& controls, Message effect, Message byKeys, Message byTouch) {
        if (!isWanted || controls.empty()) {
            return;
        }
        std::string names;
        for (const Control control : controls) {
            names.append(names.empty() ? "" : " ").append(host_.keyNames.at(static_cast<std::size_t>(control)));
            untold_.erase(control);
        }
        if (!host_.prefersTouch) {
            hints_.push_back({controls, byKeys ? byKeys.arg(names) : names, effect});
        } else if (byTouch) {
            hints_.push_back({controls, byTouch, effect});
        }
    }
    void addRest(std::vector<Control> controls, Message effect, Message byTouch = {}) {
        std::erase_if(controls, [this](Control control) { return !untold_.contains(control); });
        add(true, controls, effect, {}, byTouch);
    }
    const std::vector<Hint>& hints() const { return hints_; }

private:
    const Host& host_;
    std::set<Control> untold_;
    std::vector<Hint> hints_;
};

void addLaunchHint(HintList& list, const LevelParts& parts) {
    const bool isAnywhere = parts.launchesAnywhere();
    const Message click = isAnywhere ? translate("Stage", "Click or %1") : Message();
    if (parts.plungers) {
        list.add(true, {Control::Launch}, translate("Stage", "plunger"),
                 isAnywhere ? translate("Stage", "Hold the button or %1") : translate("Stage", "Hold %1"),
                 isAnywhere ? translate("Stage", "Hold, then let go") : translate("Stage", "Hold Launch"));
    } else if (parts.firesAimed) {
        list.add(true, {Control::Launch}, translate("Stage", "fire"), click,
                 isAnywhere ? translate("Stage", "Let go") : Message());
    } else {
        list.add(parts.triggers || parts.others.contains(Control::Launch), {Control::Launch},
                 translate("Stage", "launch"), click, isAnywhere ? translate("Stage", "Tap") : Message());
    }
}

}  // namespace

double counterOf(const GameState& game, std::string_view name) {
    const auto found = std::ranges::find(game.counters, name, &Counter::name);
    return found == game.counters.end() ? 0 : found->value;
}

std::string figureText(double value) {
    // Sums of fractions leave crumbs in the last digits.
    const double shown = std::abs(value) < 1e9 ? std::round(value * 1e6) / 1e6 : std::round(value);
    std::string text = numberText(std::abs(shown));
    for (std::size_t end = std::min(text.find_first_of(".e"), text.size()); end > 3; end -= 3) {
        text.insert(end - 3, 1, ',');
    }
    return shown < 0 ? text.insert(0, 1, '-') : text;
}

std::vector<Figure> figuresOf(const Scene& scene, const LevelParts& parts, const GameState& game) {
    std::vector<Figure> figures;
    if (parts.score) {
        figures.push_back({translate("Stage", "Score"), figureText(game.score)});
    }
    if (const double multiplier = counterOf(game, Counter::multiplier); multiplier != 1) {
        figures.push_back({translate("Stage", "Multiplier"), figureText(multiplier).insert(0, "×")});
    }
    int extras = 0;
    for (const LauncherReadiness& ready : game.readyLaunchers) {
        extras += ready.extras;
    }
    if (extras > 0 || parts.ballsToLaunch > 0) {
        std::string left = std::to_string(game.ballsLeft);
        figures.push_back(
            {translate("Stage", "Balls left"), extras > 0 ? left.append(" + ").append(std::to_string(extras)) : left});
    }
    if (const double putts = counterOf(game, Counter::putts); putts != 0 || parts.putts || scene.game.par) {
        figures.push_back({translate("Stage", "Putts"), figureText(putts)});
    }
    if (scene.game.par) {
        figures.push_back({translate("Stage", "Par"), std::to_string(*scene.game.par)});
    }
    for (const auto& [name, decides] : parts.tallies) {
        if (const double value = counterOf(game, name); decides || value != 0) {
            std::string label = name;
            if (!label.empty() && label[0] >= 'a' && label[0] <= 'z') {
                label[0] = static_cast<char>(label[0] - 'a' + 'A');
            }
            figures.push_back({label, figureText(value)});
        }
    }
    return figures;
}

std::vector<Hint> hintsOf(const LevelParts& parts, const Host& host) {
    const std::vector sides{Control::Left, Control::Right};
    const Message mouseOr = translate("Stage", "Mouse or %1");
    const Message drag = translate("Stage", "Drag");
    HintList list(parts, host);
    list.add(true, {parts.flippers.begin(), parts.flippers.end()}, translate("Stage", "flippers"),
             translate("Stage", "Click or %1"), translate("Stage", "Touch left or right"));
    list.add(parts.paddles, sides, translate("Stage", "paddle"), mouseOr, drag);
    list.add(parts.aims, sides, translate("Stage", "aim"), mouseOr, drag);
    list.addRest({Control::Left}, translate("Stage", "left"), translate("Stage", "Touch the left"));
    list.addRest({Control::Right}, translate("Stage", "right"), translate("Stage", "Touch the right"));
    addLaunchHint(list, parts);
    list.addRest({Control::NudgeLeft, Control::NudgeRight}, translate("Stage", "nudge"));
    list.addRest({Control::Action}, translate("Stage", "action"));
    std::vector<Hint> hints = list.hints();
    if (parts.isPutted()) {
        const auto nameOf = [&](Key key) { return host.keyNames.at(static_cast<std::size_t>(key)); };
        hints.push_back({{}, translate("Stage", "Drag back, let go"), translate("Stage", "putt")});
        if (!host.prefersTouch) {
            hints.push_back(
                {{},
                 translate("Stage", "%1 %2, then hold %3")
                     .arg(nameOf(Key::Left), nameOf(Key::Right), nameOf(static_cast<Key>(parts.puttControl()))),
                 translate("Stage", "aim and putt")});
        }
    }
    return hints;
}

std::vector<std::string> troublesOf(const Scene& scene, const LevelParts& parts, const GameState& game) {
    std::vector<std::string> found;
    const auto isDisabled = [&](Control control) { return std::ranges::count(game.disabledControls, control) > 0; };
    std::string disabled;
    for (const Hint& hint : game.disabledControls.empty() ? std::vector<Hint>() : hintsOf(parts, {})) {
        if (std::ranges::any_of(hint.controls, isDisabled)) {
            disabled.append(disabled.empty() ? "" : ", ").append(hint.effect);
        }
    }
    if (!disabled.empty()) {
        const bool isTilt = (parts.others.contains(Control::NudgeLeft) || parts.others.contains(Control::NudgeRight)) &&
                            std::ranges::any_of(parts.flippers, isDisabled);
        found.push_back(
            (isTilt ? translate("Stage", "Tilt! Disabled: %1") : translate("Stage", "Disabled: %1")).arg(disabled));
    }
    if (!game.blockedLaunchers.empty()) {
        const Id id = game.blockedLaunchers[0].launcher;
        const Launcher* blocked = scene.launchers.find(id);
        const std::string name =
            blocked && !blocked->name.empty() ? std::string("“").append(blocked->name).append("”") : std::to_string(id);
        found.push_back(translate("Stage", "Launcher %1 is blocked by a ball").arg(name));
    }
    return found;
}

std::string endingOf(Outcome outcome) {
    switch (outcome) {
        case Outcome::Won:
            return translate("Stage", "You won!");
        case Outcome::Lost:
            return translate("Stage", "You lost");
        case Outcome::Stopped:
            return translate("Stage", "Stopped by a loop of rules");
        default:
            return translate("Stage", "Game over");
    }
}

}  // namespace carom::stage
