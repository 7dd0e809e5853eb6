#pragma once

namespace carom {

/// Motion along a track under a steady pull and friction: speed' = pull - drag * speed.
struct Glide {
    double speed = 0;
    double pull = 0;
    double drag = 0;

    double speedAt(double time) const;
    double distanceAt(double time) const;
    /// When it turns back or friction has slowed it to `restSpeed`, or infinity.
    double stopTime(double restSpeed) const;
    /// For a distance that it covers by the time `stop`, before which it does not turn back.
    double timeAt(double distance, double stop) const;
};

}  // namespace carom
