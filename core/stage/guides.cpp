#include "core/stage/guides.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace carom::stage {
namespace {

constexpr int previewSteps = 36;
constexpr double previewStepSeconds = 1.0 / 60;
constexpr std::uint64_t mostPreviewEvents = 4000;
/// A larger run takes too long to copy for each frame.
constexpr std::size_t mostPreviewBytes = std::size_t{2} << 20U;
constexpr double previewDotPixels = 11;
constexpr std::size_t mostPreviewDots = 200;
constexpr double tapDegrees = 0.5;
/// The seconds in which a held key reaches its full speed.
constexpr double turnRampSeconds = 0.8;

}  // namespace

Preview previewOf(const Take& take, std::span<const Input> supposed, Id ball) {
    if (supposed.empty() || take.simulation().footprint().own > mostPreviewBytes) {
        return {};
    }
    struct Trace {
        std::vector<Vec2> points{};
        int impactsLeft = 1;
    };
    std::map<Id, Trace> traces;
    const auto extend = [&](Id id, Vec2 point, int impacts) {
        if (const auto found = traces.find(id); found != traces.end() && found->second.impactsLeft > 0) {
            found->second.points.push_back(point);
            found->second.impactsLeft -= impacts;
        }
    };
    Simulation run = take.simulation();
    if (const std::optional<BallSample> putted = run.ball(ball)) {
        traces[ball] = {{putted->position}, 3};
    }
    const EventListener listener{[&](const Impact& impact) { extend(impact.ball, impact.position, 1); },
                                 [&](const Launch& launch) {
                                     const Launcher* launcher = take.level().launchers.find(launch.launcher);
                                     if (ball == 0 && launcher && launcher->aim && launch.time == take.time()) {
                                         traces[launch.ball] = {{launcher->position}};
                                     }
                                 },
                                 [&](const Waypoint& waypoint) {
                                     const auto found = traces.find(waypoint.ball);
                                     if (waypoint.jumps && waypoint.time > take.time() && found != traces.end()) {
                                         found->second.impactsLeft = 0;
                                     }
                                 }};
    for (const Input& input : supposed) {
        run.apply(input);
    }
    const std::uint64_t last = run.eventCount() + mostPreviewEvents;
    for (int step = 1; step <= previewSteps && run.eventCount() < last; ++step) {
        run.advanceTo(take.time() + step * previewStepSeconds, listener, last - run.eventCount());
        for (const auto& [id, trace] : traces) {
            if (const std::optional<BallSample> sample = run.ball(id)) {
                extend(id, sample->position, 0);
            }
        }
    }
    Preview preview;
    for (auto& [id, trace] : traces) {
        preview.push_back(std::move(trace.points));
    }
    return preview;
}

void drawPreview(Sketch& sketch, const Palette& palette, const Affine& placement, const Preview& preview) {
    for (const std::vector<Vec2>& path : preview) {
        std::vector<Vec2> dots;
        double next = 2 * previewDotPixels;
        for (std::size_t i = 1; i < path.size(); ++i) {
            const Vec2 from = placement.map(path[i - 1]);
            const Vec2 to = placement.map(path[i]);
            const double span = distance(from, to);
            while (next < span && dots.size() < mostPreviewDots) {
                dots.push_back(mix(from, to, next / span));
                next += previewDotPixels;
            }
            next -= span;
        }
        for (std::size_t i = 0; i < dots.size(); ++i) {
            const double strength = 1 - 0.65 * static_cast<double>(i) / static_cast<double>(dots.size());
            sketch.disc(dots[i], 2.4, palette.light.faded(strength), palette.dark.faded(0.6 * strength));
        }
    }
}

void drawGauge(Sketch& sketch, const Palette& palette, Vec2 center, double radius, double share) {
    constexpr int steps = 40;
    sketch.disc(center, radius, {}, palette.dark.faded(0.45), 7);
    sketch.disc(center, radius, {}, palette.light.faded(0.35), 4);
    if (share > 0) {
        std::vector<Vec2> arc;
        for (int step = 0; step <= steps; ++step) {
            arc.push_back(center + radius * portable::direction(360 * share * step / steps - 90));
        }
        sketch.line(arc, palette.accent, 5);
    }
}

double Turning::setWay(int way) {
    if (std::exchange(way_, way) == way) {
        return 0;
    }
    seconds_ = 0;
    return way * tapDegrees;
}

double Turning::advance(double seconds) {
    seconds_ += seconds;
    return way_ * seconds * fastest_ * std::min(seconds_ / turnRampSeconds, 1.0);
}

}  // namespace carom::stage
