#include "tests/benchmarks/large_level.h"

#include <benchmark/benchmark.h>

#include "core/geometry/portable_math.h"

namespace carom::test {

std::vector<Vec2> spiralOf(const benchmark::State& state) {
    constexpr double turns = 60;
    std::vector<Vec2> points(state.range(0) + 1);
    for (std::size_t i = 0; i < points.size(); ++i) {
        const double share = std::sqrt(0.01 + 0.99 * static_cast<double>(i) / static_cast<double>(points.size()));
        const double degrees = 360 * turns * share;
        const Vec2 point = (5000 * share + 20 * portable::direction(17 * degrees).y) * portable::direction(degrees);
        points[i] = {std::round(160 * point.x) / 100, std::round(100 * point.y) / 100};
    }
    return points;
}

}  // namespace carom::test
