#pragma once

#include <map>

#include "app/canvas/canvas_layer.h"

namespace carom {

class Game;
class Playback;

/// Where the player points the launchers that can be aimed. A game records an aim only where it can matter.
class Cannons {
public:
    Cannons(Game& game, const Document& document, const Playback& playback)
        : game_(game), document_(document), playback_(playback) {}

    void forget() { wishes_.clear(); }
    void pointAt(Vec2 point);
    /// Positive degrees move the muzzles to the right.
    void turn(double degrees);
    /// The aims that the game has yet to record.
    std::vector<Input> unrecorded() const;
    /// Call it before the launch key goes down or up.
    void record();
    /// Call it for each frame. It records the aims of those that fire by themselves, a few times a second.
    void followFrame();

    /// The cannons' aims and the plungers' charges, also in a replay.
    void draw(QPainter& painter, const CanvasState& state) const;

private:
    void forEachAimed(auto visit) const;
    double angleOf(const LauncherReadiness& ready) const;

    Game& game_;
    const Document& document_;
    const Playback& playback_;
    std::map<Id, double> wishes_;
    double recordedAt_ = -infinity;
};

}  // namespace carom
