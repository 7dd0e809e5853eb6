#pragma once

#include <functional>

#include "core/look/wall_looks.h"
#include "core/sim/simulation.h"

namespace carom::look {

/// A game's state, to be asked about one thing at a time.
class Situation {
public:
    explicit Situation(const GameState& game);

    const GameState& game() const { return game_; }
    bool isDisabled(Id id) const { return std::ranges::binary_search(game_.disabled, id); }
    bool isBroken(Id wall) const { return std::ranges::binary_search(broken_, wall); }
    int hitsTaken(Id wall) const;
    /// Of a wall or a zone.
    Affine poseOf(Id id) const;

private:
    const GameState& game_;
    std::vector<Id> broken_;
};

/// Something on the table, or many things that never change. It is drawn afresh only when its state is another.
class Prop {
public:
    /// All that its marks depend on. Nothing while it does not show.
    using State = std::optional<std::array<double, 3>>;

    void draw(DisplayList& list, const View& view, const Situation& situation);
    bool isFixed() const { return !state && follows == 0 && opacity == 1 && !showsCounters(); }
    /// Of its marks, wherever they may move to.
    Box range(const Scene& scene) const;

    /// As it is before a game, or for ever.
    Marks marks{};
    /// Without one it always shows.
    std::function<State(const Situation&)> state{};
    /// Without one its marks stay.
    std::function<Marks(const std::array<double, 3>&)> redraw{};
    /// The wall or zone that it moves with, and a shift after that.
    Id follows = 0;
    Vec2 offset{};
    double opacity = 1;
    /// It fades while this wall or launcher is disabled.
    Id fadesWith = 0;
    /// It turns, and would be blurred as a bitmap.
    bool staysSharp = false;

private:
    bool showsCounters() const;
    void refresh(const std::array<double, 3>& now, const GameState& game);
    std::shared_ptr<const Drawing> partInView(const View& view);

    std::array<double, 3> drawnState_{};
    std::optional<std::vector<Counter>> drawnCounters_{};
    std::shared_ptr<const Drawing> drawing_{};
    Box bounds_{};
    /// Where the whole would make a vast bitmap: a part of it round the view.
    std::shared_ptr<const Drawing> part_{};
};

/// Props from the bottom up. Fixed ones are joined wherever that changes nothing that is seen.
class PropStack {
public:
    void add(const Scene& scene, Prop prop);
    void draw(DisplayList& list, const View& view, const Situation& situation);
    const Box& bounds() const { return bounds_; }

private:
    std::vector<Prop> props_;
    /// The last fixed one, and the ranges of those over it.
    std::optional<std::size_t> fixed_;
    std::vector<Box> covered_;
    Box bounds_;
};

}  // namespace carom::look
