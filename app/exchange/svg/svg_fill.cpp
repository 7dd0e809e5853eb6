#include "app/exchange/svg/svg_fill.h"

#include <numeric>

#include "app/exchange/painted_region.h"

namespace carom::svg {
namespace {

using Cluster = std::vector<std::size_t>;

/// Parts clusters of boxes at each gap along an axis. A box on its own is dropped.
std::vector<Cluster> partedAlong(double Vec2::*axis, std::vector<Cluster> clusters, const std::vector<Box>& boxes) {
    std::vector<Cluster> parted;
    for (Cluster& cluster : clusters) {
        std::ranges::sort(cluster, {}, [&](std::size_t i) { return boxes[i].low.*axis; });
        double reach = -infinity;
        for (const std::size_t i : cluster) {
            if (boxes[i].low.*axis > reach) {
                parted.emplace_back();
            }
            parted.back().push_back(i);
            reach = std::max(reach, boxes[i].high.*axis);
        }
    }
    std::erase_if(parted, [](const Cluster& cluster) { return cluster.size() < 2; });
    return parted;
}

}  // namespace

bool dropBuriedEdges(std::vector<Outline>& subpaths, bool isEvenOdd, const Element& shape) {
    constexpr std::size_t stepsPerPiecePair = 4;
    std::vector<Box> boxes;
    std::ranges::transform(subpaths, std::back_inserter(boxes), &Outline::bounds);
    Cluster all(subpaths.size());
    std::iota(all.begin(), all.end(), 0);
    std::erase_if(all, [&](std::size_t i) { return !std::isfinite(length(boxes[i].size())); });
    Budget& budget = shape.document().budget();
    bool isChanged = false;
    for (Cluster& cluster : partedAlong(&Vec2::x, partedAlong(&Vec2::y, {all}, boxes), boxes)) {
        std::ranges::sort(cluster);
        std::vector<Outline> loops;
        std::size_t pieces = 0;
        for (const std::size_t i : cluster) {
            loops.push_back(subpaths[i]);
            pieces += subpaths[i].pieceCount();
        }
        if (!budget.affords(stepsPerPiecePair * pieces * pieces)) {
            shape.skip("it is too intricate to find the edges that its fill hides, so all its subpaths come in");
            continue;
        }
        // The estimate covers about one probe for each piece. Subpaths that cross very often pay for the rest.
        PaintedRegion region([&budget, paid = stepsPerPiecePair * pieces * pieces](std::size_t steps) mutable {
            const std::size_t covered = std::min(paid, steps);
            paid -= covered;
            budget.spend(steps - covered);
        });
        region.paint(loops, isEvenOdd);
        if (std::vector<Outline> borders = region.borders(); borders != loops) {
            for (const std::size_t i : cluster) {
                subpaths[i] = {};
            }
            std::ranges::move(borders, std::back_inserter(subpaths));
            isChanged = true;
        }
    }
    std::erase_if(subpaths, [](const Outline& outline) { return outline.pieceCount() == 0; });
    return isChanged;
}

}  // namespace carom::svg
