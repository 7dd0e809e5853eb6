#include "tests/race/runner.h"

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
        const auto pointAt = [&](std::size_t i) { return nodes[i % nodes.size()].point; };
        for (std::size_t i = 1; i <= nodes.size(); ++i) {
            shapes.push_back({pointAt(i), pointAt(i + 1), 0, bounce, pointAt(i - 1), pointAt(i + 2)});
        }
    }
    std::shuffle(shapes.begin(), shapes.end(), std::mt19937(1));
    return shapes;
}

}  // namespace carom::race
