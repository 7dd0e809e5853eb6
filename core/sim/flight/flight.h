#pragma once

#include <variant>

#include "core/sim/walls/wall_set.h"

namespace carom {

/// Always later than `now`, since a wait that is lost in rounding would never let the clock go on.
inline double timeAfter(double now, double wait) {
    return std::max(now + wait, std::nextafter(now, infinity));
}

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

struct Kinematics {
    Vec2 position{};
    Vec2 velocity{};
};

struct Sliding {
    Glide glide{};
    /// The part of the glide's pull that is not gravity's.
    double resistance = 0;
    double curvature = 0;
    /// The track's parameter at the end.
    double extent = 0;
};

/// A ball in a pile or on a moving wall goes straight through each step, while its velocity changes between two values.
struct Carrying {
    Vec2 from{};
    Vec2 to{};
    /// The length of the step. A wall may end the flight sooner.
    double span = 0;
    bool onMover = false;

    Vec2 velocityAfter(double elapsed) const;
};

/// A ball's motion from one event to its next. Frames only sample it.
struct Flight {
    enum class Kind : std::uint8_t { Free, Slide, Rest, Carried };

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
    std::variant<std::monostate, Sliding, Carrying> detail{};

    static Flight resting(double time, Vec2 position) { return {.startTime = time, .path = {position}}; }

    /// Of a point of a moving wall, given where that was drawn. A turn takes several.
    static Flight fixedTo(const Pose& pose, Vec2 point, double time);

    double endTime() const { return startTime + duration; }
    Track track() const { return {path.start, path.velocity, std::get<Sliding>(detail).curvature}; }
    double elapsedAt(double time) const { return std::min(time - startTime, duration); }
    Kinematics after(double elapsed) const {
        return kind == Kind::Free && !stops ? Kinematics{path.start + path.offset(elapsed), path.rate(elapsed)}
                                            : anyKindAfter(elapsed);
    }
    Kinematics at(double time) const { return after(elapsedAt(time)); }
    Vec2 positionAt(double time) const {
        return kind == Kind::Slide ? at(time).position : path.start + path.offset(elapsedAt(time));
    }

    /// The position with its first two derivatives, as a parabola that starts `elapsed` into the flight.
    Parabola tangentParabola(double elapsed) const {
        return kind == Kind::Slide ? slideParabola(elapsed)
                                   : Parabola{path.start + path.offset(elapsed), path.rate(elapsed), path.acceleration};
    }
    /// Whether that parabola is the whole truth.
    bool isParabola() const {
        const auto* sliding = kind == Kind::Slide ? std::get_if<Sliding>(&detail) : nullptr;
        return !sliding || (sliding->curvature == 0 && sliding->glide.drag == 0);
    }
    /// Bounds the acceleration over the whole flight.
    double mostAcceleration() const;
    /// Holds the centre between two finite elapsed times.
    Box bounds(double from, double to) const;

private:
    Kinematics anyKindAfter(double elapsed) const;
    Parabola slideParabola(double elapsed) const;
};

}  // namespace carom
