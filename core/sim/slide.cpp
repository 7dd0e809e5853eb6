#include "core/sim/slide.h"

#include "core/sim/sweep.h"
#include "core/sim/tolerances.h"

namespace carom {
namespace {

/// How far to look ahead: on a line to its end, on a curve only while gravity's pull stays nearly the same.
double stepLength(const Glide& glide, const Track& track, const Collider& support, Vec2 gravity) {
    double time = glide.stopTime(tolerance::restSpeed * support.unit);
    double longest = 2 * distance(support.from, support.to) + support.unit;
    if (track.curvature != 0) {
        const double bend = std::abs(track.curvature);
        longest = tolerance::turnStep / bend;
        time = std::min(time, gravity == Vec2{} ? infinity : tolerance::swingStep / std::sqrt(length(gravity) * bend));
    }
    return time == infinity ? longest : std::min(longest, glide.distanceAt(time));
}

/// Cuts the slide short where the wall would have to pull.
void endAtLiftOff(Flight& slide, const Contact& support) {
    auto& sliding = std::get<Sliding>(slide.detail);
    const double side = dot(support.normal, leftNormal(slide.path.velocity)) > 0 ? 1 : -1;
    const Track track = slide.track();
    const auto parameterAt = [&](double time) { return track.parameterAt(sliding.glide.distanceAt(time)); };
    const auto isPressedAt = [&](double time) {
        const Proximity wall{0, side * leftNormal(track.directionAt(parameterAt(time))), support.curvature};
        return pressure(wall, length(slide.after(time).velocity), slide.path.acceleration) >= 0;
    };
    if (isPressedAt(slide.duration)) {
        return;
    }
    constexpr int halvings = 40;
    double pressed = 0;
    double lifted = slide.duration;
    for (int i = 0; i < halvings; ++i) {
        const double middle = (pressed + lifted) / 2;
        (isPressedAt(middle) ? pressed : lifted) = middle;
    }
    if (lifted < slide.duration) {
        sliding.extent = std::min(sliding.extent, parameterAt(lifted));
        slide.duration = lifted;
        slide.target = noCollider;
        slide.stops = false;
    }
}

}  // namespace

Flight planSlide(const Surroundings& around, const Probe& probe, const Contact& support, double time, Vec2 start,
                 Vec2 direction, double speed, double drag) {
    const double side = dot(support.normal, leftNormal(direction)) > 0 ? 1 : -1;
    const Track track{start, direction, side * support.curvature};
    const Collider& wall = around.level[support.collider];
    Sliding sliding{
        {speed, dot(around.gravity, direction) - around.resistance, drag}, around.resistance, track.curvature};
    Glide& glide = sliding.glide;

    const double limit = nextBorder(track, wall, track.parameterAt(stepLength(glide, track, wall, around.gravity)));
    const Hit hit = around.level.firstHit(track, limit, probe);
    Flight slide{.kind = Flight::Kind::Slide,
                 .tied = hit.tied,
                 .target = hit.collider,
                 .startTime = time,
                 .path = {start, direction, around.gravity}};
    sliding.extent = std::min(limit, hit.at);

    const double covered = track.distanceAt(sliding.extent);
    if (track.curvature != 0 && covered > 0) {
        // With the mean pull over the step, gravity does exactly the work that the drop in height allows.
        glide.pull = dot(around.gravity, track.offset(sliding.extent)) / covered - around.resistance;
    }
    const double stop = glide.stopTime(tolerance::restSpeed * wall.unit);
    constexpr double allButRounding = 1 - 1e-12;
    slide.stops = stop < infinity && allButRounding * glide.distanceAt(stop) <= covered;
    if (slide.stops) {
        slide.duration = stop;
        slide.target = noCollider;
        sliding.extent = std::min(sliding.extent, track.parameterAt(glide.distanceAt(stop)));
    } else {
        slide.duration = glide.timeAt(covered, stop);
    }
    slide.detail = sliding;
    if (track.curvature != 0) {
        endAtLiftOff(slide, support);
    }
    return slide;
}

}  // namespace carom
