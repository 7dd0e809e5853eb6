#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "core/sim/simulation.h"

namespace carom::stage {

/// One game of one level: its run, and the inputs that replay it. An input is dated after all that has been simulated,
/// and reaches the engine as a recorded one does, so that the game and its replay have the same bits.
class Take {
public:
    /// Follows the level's recorded game. Where `until` is set, the rest is dropped and a player goes on from there.
    Take(const Scene& level, std::optional<double> until);

    /// As Simulation::advanceTo.
    bool advanceTo(double time, const EventListener& listener, std::uint64_t eventBudget);

    /// Each acts `delay` seconds from now.
    void record(Input input, double delay = 0);
    void setKey(Control control, bool down, double delay = 0);
    /// Once all inputs have acted.
    bool isHeld(Control control) const { return keyOf(control).down; }
    /// The inputs that the run has not left behind.
    std::span<const Input> pending() const;
    bool hasBeenPlayed() const { return hasBeenPlayed_; }

    /// Without a recorded game.
    const Scene& level() const { return level_; }
    Scene recording() const;
    const Simulation& simulation() const { return simulation_; }
    double time() const { return simulation_.time(); }
    const GameState& game() const { return game_; }
    const std::vector<BallSample>& balls() const { return balls_; }

private:
    const Input& keyOf(Control control) const { return lastKeys_.at(static_cast<std::size_t>(control)); }
    double dateIn(double delay) const;
    void insert(const Input& input);

    Scene level_;
    /// In order of time.
    std::vector<Input> inputs_;
    std::array<Input, controlNames.size()> lastKeys_{};
    double playerBegins_ = 0;
    bool hasBeenPlayed_ = false;
    /// The simulation has yet to hear of some inputs.
    bool hasNews_ = true;
    Simulation simulation_;
    GameState game_;
    std::vector<BallSample> balls_;
};

}  // namespace carom::stage
