#include "core/sim/flight/flight.h"

#include "core/geometry/paths.h"

namespace carom {
namespace {

/// (exp(-x) - 1 + x) / x^2, without the cancellation near 0.
double decayRemainder(double x) {
    if (x > 0.5) {
        return (portable::exp(-x) - 1 + x) / (x * x);
    }
    double sum = 1;
    for (int n = 16; n >= 3; --n) {
        sum = 1 - x * sum / n;
    }
    return sum / 2;
}

/// log(1 + x), without the cancellation near 0.
double logOfOnePlus(double x) {
    const double sum = 1 + x;
    return sum == 1 ? x : portable::log(sum) * x / (sum - 1);
}

Kinematics slideAfter(const Flight& slide, const Sliding& sliding, double elapsed) {
    const Track rail = slide.track();
    const Glide& glide = sliding.glide;
    const bool ended = elapsed >= slide.duration;
    const double covered = ended ? rail.distanceAt(sliding.extent) : glide.distanceAt(elapsed);
    const double x = ended ? sliding.extent : std::min(rail.parameterAt(covered), sliding.extent);
    const Vec2 offset = rail.offset(x);
    double speed = ended && slide.stops ? 0 : std::max(glide.speedAt(elapsed), 0.0);
    if (rail.curvature != 0 && speed > 0) {
        // The glide knows only the mean pull of its step; the height gives the exact work so far.
        const double missing = dot(slide.path.acceleration, offset) - (glide.pull + sliding.resistance) * covered;
        speed = std::sqrt(std::max(square(speed) + 2 * missing, 0.0));
    }
    return {slide.path.start + offset, speed * rail.directionAt(x)};
}

}  // namespace

double Glide::speedAt(double time) const {
    if (drag == 0) {
        return speed + pull * time;
    }
    const double x = drag * time;
    return speed * portable::exp(-x) + pull * time * (1 - x * decayRemainder(x));
}

double Glide::distanceAt(double time) const {
    const double remainder = drag == 0 ? 0.5 : decayRemainder(drag * time);
    return time * (speed + (pull - drag * speed) * time * remainder);
}

double Glide::stopTime(double restSpeed) const {
    if (drag == 0) {
        return pull < 0 ? -speed / pull : infinity;
    }
    if (std::abs(pull) <= drag * restSpeed) {
        return speed > restSpeed ? portable::log(speed / restSpeed) / drag : 0;
    }
    return pull < 0 ? logOfOnePlus(-drag * speed / pull) / drag : infinity;
}

double Glide::timeAt(double distance, double stop) const {
    if (distance <= 0) {
        return 0;
    }
    const double withoutDrag = 2 * distance / (speed + std::sqrt(std::max(square(speed) + 2 * pull * distance, 0.0)));
    if (drag == 0) {
        return withoutDrag;
    }
    double high = std::min(withoutDrag, stop);
    while (high < stop && distanceAt(high) < distance) {
        high = std::min(2 * high, stop);
    }
    const auto remaining = [&](double time) {
        const double now = speedAt(time);
        return Taylor{distance - distanceAt(time), -now, drag * now - pull};
    };
    return fallingRoot(remaining, 0, high, 0x1p-50 * distance);
}

Vec2 Carrying::velocityAfter(double elapsed) const {
    if (elapsed >= span || from == to) {
        return to;
    }
    // The kinetic energy changes evenly, as the height does, so their sum stays between its values at the two ends.
    const double share = elapsed / span;
    const double squared = lengthSquared(from) + share * (lengthSquared(to) - lengthSquared(from));
    return elapsed == 0 ? from : std::sqrt(squared) * normalized(mix(from, to, share));
}

Flight Flight::fixedTo(const Pose& pose, Vec2 point, double time) {
    const Vec2 position = pose.placement.map(point);
    const Vec2 velocity = pose.velocityAt(position);
    if (velocity == Vec2{} || pose.spin == 0) {
        return {.kind = velocity == Vec2{} ? Kind::Rest : Kind::Free, .startTime = time, .path = {position, velocity}};
    }
    const Vec2 inwards = pose.pivot - position;
    const Vec2 direction = normalized(velocity);
    const Track track{position, direction, dot(inwards, leftNormal(direction)) / lengthSquared(inwards)};
    const double duration = timeAfter(time, 1 / std::abs(pose.spin)) - time;
    return {.kind = Kind::Slide,
            .startTime = time,
            .duration = duration,
            .path = {position, direction},
            .detail = Sliding{{length(velocity)}, 0, track.curvature, track.parameterAt(length(velocity) * duration)}};
}

Kinematics Flight::anyKindAfter(double elapsed) const {
    if (const auto* sliding = std::get_if<Sliding>(&detail)) {
        return slideAfter(*this, *sliding, elapsed);
    }
    const Vec2 position = path.start + path.offset(elapsed);
    if (const auto* carrying = std::get_if<Carrying>(&detail)) {
        return {position, carrying->velocityAfter(elapsed)};
    }
    return {position, stops && elapsed >= duration ? Vec2{} : path.rate(elapsed)};
}

Parabola Flight::slideParabola(double elapsed) const {
    const auto* sliding = &std::get<Sliding>(detail);
    const Kinematics state = after(elapsed);
    const double speed = length(state.velocity);
    const Vec2 heading = speed > 0 ? state.velocity / speed : path.velocity;
    const double gain = sliding->glide.pull - sliding->glide.drag * speed;
    return {state.position, state.velocity, gain * heading + sliding->curvature * square(speed) * leftNormal(heading)};
}

double Flight::mostAcceleration() const {
    const auto* sliding = std::get_if<Sliding>(&detail);
    if (!sliding) {
        return length(path.acceleration);
    }
    const Glide& glide = sliding->glide;
    const double fastest = std::max(glide.speed, glide.speedAt(duration));
    return std::abs(glide.pull - glide.drag * glide.speed) + std::abs(sliding->curvature) * square(fastest);
}

Box Flight::bounds(double from, double to) const {
    const Box chord = Box::spanning(after(from).position, after(to).position);
    if (const auto* sliding = std::get_if<Sliding>(&detail)) {
        return chord.widened(std::abs(sliding->curvature) * lengthSquared(chord.size()) / 4);
    }
    const Vec2 sag = square(to - from) / 8 * path.acceleration;
    return chord.with(Box{chord.low - sag, chord.high - sag});
}

}  // namespace carom
