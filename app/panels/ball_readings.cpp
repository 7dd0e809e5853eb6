#include "app/panels/ball_readings.h"

namespace carom {

BallReading readBall(const PathPoint& point, double mass, Vec2 gravity) {
    const Vec2 down = gravity == Vec2{} ? Vec2{0, 1} : normalized(gravity);
    const double kinetic = mass * lengthSquared(point.velocity) / 2;
    const double potential = -mass * dot(gravity, point.position);
    return {point.time, length(point.velocity), -dot(down, point.position), kinetic, potential, kinetic + potential};
}

BallReadings readBall(const Timeline& timeline, Id ball, double from, double to, const std::stop_token& stop) {
    // About one for each pixel of a wide plot.
    constexpr double samples = 1000;
    constexpr std::size_t mostImpacts = 5000;
    const PathRequest request{.from = from > 0 ? from : -1,
                              .to = to,
                              .step = (to - from) / samples,
                              .balls = {ball},
                              .mostImpacts = mostImpacts};
    const Paths paths = tracePaths(timeline, request, stop);
    BallReadings readings{from, to};
    for (const BallPath& path : paths.balls) {
        for (const PathPoint& point : path.points) {
            // An edit in mid-run may have changed the mass or gravity.
            const Scene& scene = timeline.sceneAt(point.time);
            const Ball* edited = scene.balls.find(ball);
            readings.points.push_back(readBall(point, edited ? edited->mass : path.mass, scene.world.gravity));
        }
    }
    if (paths.end < to) {
        readings.cutAt = paths.end;
    }
    return readings;
}

}  // namespace carom
