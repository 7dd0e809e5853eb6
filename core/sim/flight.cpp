#include "core/sim/flight.h"

namespace carom {

Flight Flight::free(double time, const Parabola& path, const Hit& hit) {
    return {.kind = Kind::Free,
            .tied = hit.tied,
            .target = hit.collider,
            .startTime = time,
            .duration = hit.at,
            .path = path};
}

Kinematics Flight::after(double elapsed) const {
    if (kind != Kind::Slide) {
        return {path.start + path.offset(elapsed), path.rate(elapsed)};
    }
    const Track rail = track();
    const bool ended = elapsed >= duration;
    const double covered = ended ? rail.distanceAt(extent) : glide.distanceAt(elapsed);
    const double x = ended ? extent : std::min(rail.parameterAt(covered), extent);
    const Vec2 offset = rail.offset(x);
    double speed = ended && stops ? 0 : std::max(glide.speedAt(elapsed), 0.0);
    if (curvature != 0 && speed > 0) {
        // The glide knows only the mean pull of its step; the height gives the exact work so far.
        speed = std::sqrt(std::max(square(speed) + 2 * (dot(path.acceleration, offset) - glide.pull * covered), 0.0));
    }
    return {path.start + offset, speed * rail.directionAt(x)};
}

}  // namespace carom
