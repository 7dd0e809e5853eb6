#pragma once

#include <span>

#include "core/stage/sketch.h"
#include "core/stage/take.h"

/// What helps a player to aim. All is drawn in the view's pixels.
namespace carom::stage {

/// The start of a ball's way after a shot that the player could make now.
using Preview = std::vector<std::vector<Vec2>>;

/// Follows `ball`, or else those that aimed launchers fire, for long enough to aim by and too briefly to give the whole
/// shot away.
Preview previewOf(const Take& take, std::span<const Input> supposed, Id ball);
void drawPreview(Sketch& sketch, const Palette& palette, const Affine& placement, const Preview& preview);
/// A ring that fills as `share` goes from 0 to 1.
void drawGauge(Sketch& sketch, const Palette& palette, Vec2 center, double radius, double share);

/// -1, 0 or 1 for the keys that turn an aim. A tap turns it finely, and a key that is held ever faster.
class Turning {
public:
    explicit Turning(double fastest) : fastest_(fastest) {}

    /// Each returns the degrees to turn by.
    double setWay(int way);
    double advance(double seconds);

private:
    /// Degrees a second.
    double fastest_;
    int way_ = 0;
    double seconds_ = 0;
};

}  // namespace carom::stage
