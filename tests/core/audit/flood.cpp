#include "tests/core/audit/flood.h"

namespace carom::test {

bool floodLeaves(const Scene& scene, double clearance) {
    constexpr int half = 90;
    const auto cellOf = [](int x, int y) { return (y + half) * (2 * half + 1) + x + half; };
    std::vector<bool> isTaken(cellOf(half, half) + 1);
    for (const Wall& wall : scene.walls) {
        const Piece piece = wall.outline.piece(0);
        const double reach = clearance + wall.thickness / 2;
        const int steps = static_cast<int>(2 * piece.length()) + 1;
        for (int step = 0; step <= steps; ++step) {
            const Vec2 point = piece.pointAt(1.0 * step / steps);
            for (int y = std::max<int>(-half, std::floor(point.y - reach));
                 y <= std::min<double>(half, point.y + reach); ++y) {
                for (int x = std::max<int>(-half, std::floor(point.x - reach));
                     x <= std::min<double>(half, point.x + reach); ++x) {
                    if (square(x - point.x) + square(y - point.y) < square(reach)) {
                        isTaken[cellOf(x, y)] = true;
                    }
                }
            }
        }
    }
    for (std::vector<std::pair<int, int>> open{{0, 0}}; !open.empty();) {
        const auto [x, y] = open.back();
        open.pop_back();
        if (std::max(std::abs(x), std::abs(y)) == half) {
            return true;
        }
        if (!isTaken[cellOf(x, y)]) {
            isTaken[cellOf(x, y)] = true;
            open.insert(open.end(), {{x + 1, y}, {x - 1, y}, {x, y + 1}, {x, y - 1}});
        }
    }
    return false;
}

}  // namespace carom::test
