#pragma once

#include <span>

#include "core/look/drawing.h"
#include "core/sim/simulation.h"

namespace carom::look {

/// A level's finished look: its theme, art, walls, zones, launchers and balls, with the flashes, shards, floating
/// scores and trails that a game leaves among them.
class Scenery {
public:
    /// With `isCalm` nothing flies about or flashes, for a player who has asked for reduced motion.
    explicit Scenery(const Scene& scene, bool isCalm = false);
    Scenery(Scenery&& other) noexcept;
    Scenery& operator=(Scenery&& other) noexcept;
    ~Scenery();

    /// Of all that can be seen, wherever it may move to.
    Box bounds() const;
    /// Of a paint in the level's theme, such as "accent". It is clear for "none".
    Rgba colorOf(std::string_view paint) const;

    /// Each starts the effects of an event. Tell them in order of time.
    void hear(const Impact& impact);
    void hear(const GameEvent& event);
    /// For a new game, or a jump in time.
    void forgetEffects();

    /// Sets the list's backdrop and adds the level as it is at `time`, which may run on past the end of the game so
    /// that the effects die away. It remembers the balls for their trails.
    void draw(DisplayList& list, const View& view, double time, const GameState& game,
              std::span<const BallSample> balls);
    /// The same for the level as it is drawn, before any game.
    void drawUnplayed(DisplayList& list, const View& view);

private:
    struct Parts;

    std::unique_ptr<Parts> parts_;
};

/// The text with each {name} of a counter replaced by its value. Other braces stay.
std::string withCounters(std::string_view text, std::span<const Counter> counters);

}  // namespace carom::look
