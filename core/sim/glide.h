#pragma once

namespace carom {

/// Motion along a track under a steady pull and friction: speed' = pull - drag * speed.
struct Glide {
    double speed = 0;
    double pull = 0;
    double drag = 0;

    double speedAt(double time) const;
    double distanceAt(double time) const;
    /// When it turns back or friction has stopped it, or infinity.
    double stopTime() const;
    /// For a distance that it covers before it stops.
    double timeAt(double distance) const;
};

}  // namespace carom
