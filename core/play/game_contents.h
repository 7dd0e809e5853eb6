#pragma once

#include <carom/game.h>

#include "core/play/level_contents.h"
#include "core/sim/simulation.h"

namespace carom::play {

struct Game::State {
    State(const Level& level, const Scene& script);

    /// Every change goes through this, so that no summary outlasts one.
    Simulation& change() {
        summary_.reset();
        return simulation_;
    }
    const Simulation& simulation() const { return simulation_; }
    /// Made when it is first asked for. Its moving walls include the zones.
    const GameState& summary();
    const Scene& scene() const { return contents->scene; }

    std::shared_ptr<const Level::Contents> contents;
    std::array<bool, controlNames.size()> keysDown{};
    bool keepsImpacts = true;
    bool keepsEvents = false;
    std::vector<Impact> impacts;
    std::vector<Exit> exits;
    std::vector<Id> brokenWalls;
    std::vector<Event> events;
    /// Kept for its capacity.
    std::vector<Vec2> centers;

private:
    Simulation simulation_;
    std::optional<GameState> summary_;
};

/// Each throws std::invalid_argument for what is out of range, naming it as `name`.
double checked(const char* name, double value, double low, double high);
Vec2 checked(const char* name, Vector vector, double limit);
int checkedDeck(int deck);
carom::Control checkedControl(Game::Control control);
void checkCounterName(const Scene& scene, std::string_view name);

}  // namespace carom::play
