#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "core/scene/scene.h"

namespace carom {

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
};

}  // namespace carom
