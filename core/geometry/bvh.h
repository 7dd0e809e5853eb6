#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "core/geometry/box.h"
#include "core/geometry/intrinsics.h"

namespace carom {

/// A flat bounding volume hierarchy over a fixed list of boxes, which it names by their index in that list. A node
/// bounds each of its four children by a box and by a circle, and tests them together in single precision.
class Bvh {
public:
    Bvh() = default;
    /// `radii` may say how far each thing reaches from its box's centre, where that is less than to a corner.
    explicit Bvh(std::vector<Box> boxes, std::span<const double> radii = {});

    Box bounds() const { return bounds_; }

    /// Calls visit(index) for each box that overlaps `region`.
    template <class Visit>
    void query(const Box& region, Visit visit) const {
        if (nodes_.empty() || !region.overlaps(bounds_)) {
            return;
        }
        const Box near = region.widened(roundingShare * magnitude_);
        const lanes::Floats lowX = lanes::all(std::max(near.low.x, -farthest));
        const lanes::Floats lowY = lanes::all(std::max(near.low.y, -farthest));
        const lanes::Floats highX = lanes::all(std::min(near.high.x, farthest));
        const lanes::Floats highY = lanes::all(std::min(near.high.y, farthest));
        std::array<std::uint32_t, mostPending> pending;  // NOLINT(*-member-init): written before it is read
        pending[0] = 0;
        for (std::size_t count = 1; count > 0;) {
            const TreeNode& node = nodes_[pending[--count]];
            for (unsigned met = lanes::bitsOf((node.x - node.halfWidth <= highX) & (node.x + node.halfWidth >= lowX) &
                                              (node.y - node.halfHeight <= highY) & (node.y + node.halfHeight >= lowY));
                 met != 0; met &= met - 1) {
                const std::uint32_t child = node.children[std::countr_zero(met)];
                if (child < leaf) {
                    pending[count++] = child;
                } else if (boxes_[child - leaf].overlaps(region)) {
                    visit(child - leaf);
                }
            }
        }
    }

    /// Calls visit(index) for each thing that a disc may touch on its way between two points, and for a few that it
    /// narrowly misses, roughly nearest first. Only the first `share` of the way counts, and `visit` returns that anew.
    /// announce(index) comes a while before, in time to fetch the thing's memory.
    template <class Visit, class Announce = void (*)(std::uint32_t)>
    void cast(
        Vec2 from, Vec2 to, double radius, double share, Visit visit, Announce announce = [](std::uint32_t) {}) const {
        if (nodes_.empty()) {
            return;
        }
        const Ray ray(from, to, radius, magnitude_);
        float reach = ray.reachAt(share);
        std::array<Pending, mostPending> pending;  // NOLINT(*-member-init): written before it is read
        std::size_t count = 0;
        const auto open = [&](std::uint32_t firstNode, std::uint32_t nodeCount) {
            std::array<lanes::Floats, mostNodesInACell> entries;  // NOLINT(*-member-init): as above
            std::uint64_t met = 0;
            for (std::uint32_t i = 0; i < nodeCount; ++i) {
                met |= std::uint64_t{ray.meets(nodes_[firstNode + i], reach, entries[i])} << (i * lanes::count);
            }
            for (const std::size_t first = count; met != 0; met &= met - 1) {
                const unsigned node = std::countr_zero(met) / unsigned{lanes::count};
                const unsigned lane = std::countr_zero(met) % unsigned{lanes::count};
                std::size_t at = count++;
                for (; at > first && pending[at - 1].entry < entries[node][lane]; --at) {
                    pending[at] = pending[at - 1];
                }
                const std::uint32_t child = nodes_[firstNode + node].children[lane];
                pending[at] = {entries[node][lane], child};
                if (child >= leaf) {
                    announce(child - leaf);
                } else {
                    prefetch(nodes_[child]);
                }
            }
        };
        const Cell cell = cellHolding(Box::spanning(from, to).widened(radius));
        open(cell.firstNode, cell.nodeCount);
        while (count > 0) {
            const Pending next = pending[--count];
            if (next.entry > reach) {
                continue;
            }
            if (next.child >= leaf) {
                reach = ray.reachAt(visit(next.child - leaf));
            } else {
                open(next.child, 1);
            }
        }
    }

    /// Where many things are spread evenly, this lays a grid over them that lets a short cast skip the tree.
    void addShortcuts();
    /// A cast that is no larger than this, disc and all, is short. Infinity without shortcuts.
    double shortCast() const { return cells_.empty() ? infinity : cellSize_; }

    std::size_t byteSize() const {
        return nodes_.capacity() * sizeof(TreeNode) + boxes_.capacity() * sizeof(Box) +
               cells_.capacity() * sizeof(Cell);
    }

private:
    static constexpr std::size_t maxDepth = 40;
    static constexpr std::size_t mostNodesInACell = 64 / lanes::count;
    static constexpr std::size_t mostPending = (lanes::count - 1) * maxDepth + 1;
    static_assert(mostPending >= mostNodesInACell * lanes::count);
    /// Added to a box's index, it tells that from a node's.
    static constexpr std::uint32_t leaf = 1U << 31U;
    /// Of the largest coordinate involved: 32 roundings of a float, where a test makes fewer than 16.
    static constexpr double roundingShare = 0x1p-19;
    /// Beyond any level, and yet within a float.
    static constexpr double farthest = 1e30;

    struct TreeNode {
        lanes::Floats x{};
        lanes::Floats y{};
        /// An unused lane is so narrow that nothing meets it.
        lanes::Floats halfWidth = lanes::all(-infinity);
        lanes::Floats halfHeight = lanes::all(-infinity);
        lanes::Floats radius{};
        std::array<std::uint32_t, lanes::count> children{};
    };
    /// A run of nodes that hold all things which reach into a square of two cells by two. The root, if they are many.
    struct Cell {
        std::uint32_t firstNode = 0;
        std::uint32_t nodeCount = 1;
    };
    struct Pending {
        float entry;
        std::uint32_t child;
    };

    class Ray {
    public:
        CAROM_ALWAYS_INLINE Ray(Vec2 from, Vec2 to, double radius, double magnitude) : length_(distance(from, to)) {
            // Never quite along an axis, so that its inverse is finite.
            const Vec2 unit = length_ > 0 ? (to - from) / length_ : Vec2{1, 0};
            const auto inverse = [&](double part) { return std::abs(part) > 1e-12 * length_ ? length_ / part : 1e12; };
            const double largest = magnitude + std::abs(from.x) + std::abs(from.y) + length_ + radius;
            x_ = lanes::all(from.x);
            y_ = lanes::all(from.y);
            unitX_ = lanes::all(unit.x);
            unitY_ = lanes::all(unit.y);
            inverseX_ = lanes::all(inverse(to.x - from.x));
            inverseY_ = lanes::all(inverse(to.y - from.y));
            stretchX_ = lanes::larger(inverseX_, -inverseX_);
            stretchY_ = lanes::larger(inverseY_, -inverseY_);
            width_ = lanes::all(radius + roundingShare * largest);
        }

        float reachAt(double share) const { return static_cast<float>(std::min(share, 1.0) * length_); }

        /// Returns a bit for each child that it meets within `reach`, and gives the distances at which it does.
        CAROM_ALWAYS_INLINE unsigned meets(const TreeNode& node, float reach, lanes::Floats& entries) const {
            const lanes::Floats dx = node.x - x_;
            const lanes::Floats dy = node.y - y_;
            const lanes::Floats middleX = dx * inverseX_;
            const lanes::Floats middleY = dy * inverseY_;
            const lanes::Floats spanX = (node.halfWidth + width_) * stretchX_;
            const lanes::Floats spanY = (node.halfHeight + width_) * stretchY_;
            const lanes::Floats along = dx * unitX_ + dy * unitY_;
            const lanes::Floats aside = dx * unitY_ - dy * unitX_;
            const lanes::Floats radius = node.radius + width_;
            // A miss of the circle gives NaN, which the last comparison refuses.
            const lanes::Floats span = lanes::squareRoot((radius - aside) * (radius + aside));
            entries = lanes::larger(lanes::larger(lanes::larger(middleX - spanX, middleY - spanY), lanes::Floats{}),
                                    along - span);
            const lanes::Floats exits = lanes::smaller(
                lanes::smaller(lanes::smaller(middleX + spanX, middleY + spanY), lanes::all(reach)), along + span);
            return lanes::bitsOf(entries <= exits);
        }

    private:
        double length_;
        lanes::Floats x_{};
        lanes::Floats y_{};
        lanes::Floats unitX_{};
        lanes::Floats unitY_{};
        lanes::Floats inverseX_{};
        lanes::Floats inverseY_{};
        lanes::Floats stretchX_{};
        lanes::Floats stretchY_{};
        lanes::Floats width_{};
    };

    class Builder;

    std::size_t indexAlong(double offset, std::size_t count) const {
        return static_cast<int>(std::clamp(offset * cellsToAUnit_, 0.0, static_cast<double>(count - 1)));
    }
    CAROM_ALWAYS_INLINE Cell cellHolding(const Box& region) const {
        if (cells_.empty() || region.longerSide() > cellSize_) {
            return {};
        }
        const Vec2 offset = region.low - bounds_.low;
        return cells_[indexAlong(offset.y, rows_) * columns_ + indexAlong(offset.x, columns_)];
    }

    std::vector<TreeNode> nodes_;
    std::vector<Box> boxes_;
    Box bounds_;
    /// The largest coordinate.
    double magnitude_ = 0;
    std::vector<Cell> cells_;
    double cellSize_ = 0;
    double cellsToAUnit_ = 0;
    std::size_t columns_ = 0;
    std::size_t rows_ = 0;
};

}  // namespace carom
