#include "tests/core/audit/small_steps.h"

#include <numbers>

#include "tests/core/audit/surveyor.h"

namespace carom::test {

BallSample inSmallSteps(const Ball& ball, const std::vector<SteppedWall>& walls, double gravity, double seconds) {
    using Point = Surveyor::Point;
    std::vector<Surveyor> surveyors;
    surveyors.reserve(walls.size());
    for (const SteppedWall& wall : walls) {
        surveyors.emplace_back(wall.outline);
    }
    const int steps = static_cast<int>(std::ceil(seconds / 1e-5));
    const long double step = seconds / steps;
    Point position = Surveyor::pointOf(ball.position);
    Point velocity = Surveyor::pointOf(ball.velocity);
    for (int count = 1; count <= steps; ++count) {
        Point next = position + step * (velocity + Point(0, step * gravity));
        for (std::size_t i = 0; i < walls.size(); ++i) {
            const Point turn = std::polar(1.0, walls[i].degrees(seconds * count / steps) * std::numbers::pi / 180);
            for (const Surveyor::Foot& foot : surveyors[i].feetWithin(next * std::conj(turn), ball.radius)) {
                next += (ball.radius - foot.distance) * foot.normal * turn;
            }
        }
        velocity = (next - position) / step;
        position = next;
    }
    const auto rounded = [](Point at) { return Vec2{static_cast<double>(at.real()), static_cast<double>(at.imag())}; };
    return {.position = rounded(position), .velocity = rounded(velocity), .radius = ball.radius};
}

}  // namespace carom::test
