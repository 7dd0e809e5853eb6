#pragma once

#include "core/sim/glide.h"
#include "core/sim/level.h"

namespace carom {

struct Kinematics {
    Vec2 position{};
    Vec2 velocity{};
};

/// A ball's motion from one event to its next. Frames only sample it.
struct Flight {
    enum class Kind : std::uint8_t { Free, Slide, Rest };

    Kind kind = Kind::Rest;
    /// It ends with the ball at a standstill.
    bool stops = false;
    /// It ends on more than one collider.
    bool tied = false;
    /// What it ends on, if anything.
    ColliderIndex target = noCollider;
    double startTime = 0;
    /// Kept apart from the end time, in whose rounding a fast ball would travel far.
    double duration = infinity;
    /// For a slide, the velocity is the unit direction and the acceleration is gravity.
    Parabola path{};
    Glide glide{};
    double curvature = 0;
    /// The track's parameter at the end of a slide.
    double extent = 0;

    static Flight resting(double time, Vec2 position) { return {.startTime = time, .path = {position}}; }
    static Flight free(double time, const Parabola& path, const Hit& hit);

    double endTime() const { return startTime + duration; }
    Track track() const { return {path.start, path.velocity, curvature}; }
    Kinematics after(double elapsed) const;
    Kinematics at(double time) const { return after(std::min(time - startTime, duration)); }
};

}  // namespace carom
