#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/geometry/box.h"

namespace carom {

/// A flat bounding volume hierarchy over a fixed list of boxes, which it names by their index in that list.
class Bvh {
public:
    Bvh() = default;
    explicit Bvh(std::span<const Box> boxes);

    Box bounds() const { return nodes_.empty() ? Box{} : nodes_.front().box; }

    /// Calls visit(index) for each box that overlaps `region`.
    template <class Visit>
    void query(const Box& region, Visit visit) const {
        walk(
            {}, [&](const Box& box) { return box.overlaps(region); }, visit);
    }

    /// Calls visit(index) for each box that enters(box) accepts with all its ancestors, roughly in order along
    /// `direction`. `enters` may grow stricter as the walk finds things.
    template <class Enters, class Visit>
    void walk(Vec2 direction, Enters enters, Visit visit) const {
        if (nodes_.empty()) {
            return;
        }
        const std::array<std::uint32_t, 2> backwards{direction.x < 0, direction.y < 0};
        std::array<std::uint32_t, maxDepth> pending;  // NOLINT(*-member-init): written before it is read
        std::size_t count = 0;
        std::uint32_t index = 0;
        while (true) {
            const TreeNode& node = nodes_[index];
            if (enters(node.box)) {
                if (node.axis != leaf) {
                    pending[count++] = node.target + 1 - backwards[node.axis];
                    index = node.target + backwards[node.axis];
                    continue;
                }
                visit(node.target);
            }
            if (count == 0) {
                return;
            }
            index = pending[--count];
        }
    }

    std::size_t byteSize() const { return nodes_.capacity() * sizeof(TreeNode); }

private:
    static constexpr std::size_t maxDepth = 64;
    static constexpr std::uint32_t leaf = 2;

    struct TreeNode {
        Box box;
        /// A leaf's box index, or the first of two neighbouring children, which is the lower along `axis`.
        std::uint32_t target = 0;
        std::uint32_t axis = leaf;
    };
    struct Entry {
        Vec2 center;
        std::uint32_t index = 0;
    };

    void build(std::uint32_t at, std::span<Entry> entries, std::span<const Box> boxes, std::size_t depth);

    std::vector<TreeNode> nodes_;
};

}  // namespace carom
