#pragma once

#include <functional>

#include <carom/game.h>

#include "core/play/journal.h"
#include "core/play/level_contents.h"
#include "core/sim/simulation.h"

namespace carom::play {

struct Game::State {
    State(const Level& level, bool playsRecording);

    /// Every change goes through this, so that no summary outlasts one.
    Simulation& change() {
        summary_.reset();
        return simulation_;
    }
    const Simulation& simulation() const { return simulation_; }
    /// Made when it is first asked for. Its moving walls include the zones.
    const GameState& summary();
    /// As the game's own code has edited it.
    const Scene& scene() const { return *scene_; }
    void editScene(const std::function<void(Scene&)>& edit);

    /// Carries out an input or an action. Only if that changes something does the journal get the entry.
    template <class What>
    void act(const What& what, const auto&... entry) {
        const std::uint64_t before = simulation_.eventCount();
        if constexpr (std::is_same_v<What, Input>) {
            change().apply(what);
        } else {
            change().perform(what);
        }
        if (simulation_.eventCount() != before) {
            journal.note(entry...);
        }
    }

    std::shared_ptr<const Level::Contents> contents;
    bool playsRecordedGame = false;
    Journal journal;
    Id lastAddedWall = 0;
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
    std::shared_ptr<const Scene> scene_;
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
