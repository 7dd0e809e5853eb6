#include "tests/race/runner.h"

#include <numbers>
#include <random>

namespace carom::race {

std::vector<PeerShape> peerShapesOf(const Scene& scene) {
    std::vector<PeerShape> shapes;
    for (const Wall& wall : scene.walls) {
        const double bounce = scene.coefficients(wall.surface).bounce;
        if (const std::optional<Circle>& circle = wall.outline.circle) {
            shapes.push_back({circle->center, circle->center, circle->radius, bounce});
            continue;
        }
        const std::vector<Node>& nodes = wall.outline.nodes;
        if (wall.motion) {
            shapes.push_back({.from = nodes[0].point,
                              .to = nodes[1].point,
                              .radius = wall.thickness / 2,
                              .bounce = bounce,
                              .pivot = wall.motion->pivot,
                              .spin = wall.motion->speed * std::numbers::pi / 180});
            continue;
        }
        const auto pointAt = [&](std::size_t i) { return nodes[i % nodes.size()].point; };
        for (std::size_t i = 1; i <= nodes.size(); ++i) {
            shapes.push_back({pointAt(i), pointAt(i + 1), 0, bounce, pointAt(i - 1), pointAt(i + 2)});
        }
    }
    std::shuffle(shapes.begin(), shapes.end(), std::mt19937(1));
    return shapes;
}

}  // namespace carom::race
