#pragma once

#include <map>

#include "core/stage/guides.h"

namespace carom::stage {

/// Where the player points the launchers that can be aimed. A game records an aim only where it can matter.
class Cannons {
public:
    explicit Cannons(Take& take) : take_(take) {}

    void pointAt(Vec2 point);
    /// Positive degrees move the muzzles to the right.
    void turn(double degrees);
    /// Call it before the launch key goes down or up.
    void record();
    /// Call it for each frame. It records the aims of those that fire by themselves, a few times a second.
    void advance();

    /// Points the launchers of `game` where the player does.
    void show(GameState& game) const;
    /// The shot that the player could fire now.
    Preview preview() const;
    /// The plungers' charges, also in a replay.
    void drawCharges(Sketch& sketch, const Palette& palette, const Affine& placement) const;

private:
    void forEachAimed(auto visit) const;
    double angleOf(const LauncherReadiness& ready) const;
    std::vector<Input> unrecorded() const;

    Take& take_;
    std::map<Id, double> wishes_;
    double recordedAt_ = -infinity;
};

}  // namespace carom::stage
