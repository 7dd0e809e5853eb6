#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "core/scene/scene.h"

namespace carom::stage {

/// What a level has to play with.
struct LevelParts {
    /// A designer's counter that a player is shown.
    struct Tally {
        std::string name{};
        /// A rule that ends the game names it.
        bool decides = false;
    };

    static LevelParts of(const Scene& scene);

    /// The controls that work flippers, and those that rules name or that work anything else but a launcher.
    std::set<Control> flippers{};
    std::set<Control> others{};
    bool paddles = false;
    /// A rule answers to every control.
    bool hearsAnyKey = false;
    /// Launchers that the player fires by a press, and by letting go.
    bool triggers = false;
    bool plungers = false;
    /// The player aims a launcher, and fires one that is aimed.
    bool aims = false;
    bool firesAimed = false;
    /// The level is made for putting, or at least lets some ball be putted.
    bool putts = false;
    bool mayPutt = false;
    bool score = false;
    /// A rule wins or loses the game.
    bool endsByRule = false;
    std::int64_t ballsToLaunch = 0;
    std::vector<Tally> tallies{};

    /// Whether the control does more than aim or fire a launcher.
    bool hears(Control control) const {
        return hearsAnyKey || flippers.contains(control) || others.contains(control) ||
               (paddles && control <= Control::Right);
    }
    bool launches() const { return triggers || plungers || hears(Control::Launch); }
    bool hasControls() const { return !flippers.empty() || !others.empty() || paddles || aims || launches(); }
    /// Each half of the view works the control of its side.
    bool hasHalves() const {
        return !paddles && (!flippers.empty() || others.contains(Control::Left) || others.contains(Control::Right));
    }
    /// Putting is how the level is played, since it is made for that or has nothing else.
    bool isPutted() const { return putts || (mayPutt && !hasControls()); }
    /// The one whose key draws the cue.
    Control puttControl() const { return launches() && !hears(Control::Action) ? Control::Action : Control::Launch; }
    /// A click or a tap anywhere launches.
    bool launchesAnywhere() const { return launches() && !hasHalves() && (!putts || firesAimed); }
    /// The controls that a pointer works by a button of their own.
    std::vector<Control> pads() const;
};

}  // namespace carom::stage
