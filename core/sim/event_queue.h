#pragma once

#include <cstdint>
#include <vector>

#include "core/geometry/box.h"

namespace carom {

/// One time for each index, which tells the earliest at once. Of equal times the lowest index comes first.
class EventQueue {
public:
    double firstTime() const { return tree_.empty() ? infinity : tree_[1].time; }
    std::uint32_t firstIndex() const { return tree_[1].index; }
    std::size_t byteSize() const { return tree_.capacity() * sizeof(Entry); }

    void set(std::uint32_t index, double time) {
        while (index >= tree_.size() / 2) {
            grow();
        }
        std::size_t at = tree_.size() / 2 + index;
        if (tree_[at].time == time) {
            return;
        }
        tree_[at] = {time, index};
        for (at /= 2; at > 0; at /= 2) {
            tree_[at] = winnerAt(at);
        }
    }

private:
    struct Entry {
        double time = infinity;
        std::uint32_t index = 0;
    };

    const Entry& winnerAt(std::size_t at) const {
        return tree_[2 * at + (tree_[2 * at + 1].time < tree_[2 * at].time ? 1 : 0)];
    }

    void grow() {
        const std::size_t leaves = tree_.size() / 2;
        std::vector<Entry> larger(std::max<std::size_t>(4 * leaves, 2));
        std::copy_n(tree_.end() - static_cast<std::ptrdiff_t>(leaves), leaves,
                    larger.begin() + static_cast<std::ptrdiff_t>(2 * leaves));
        tree_ = std::move(larger);
        for (std::size_t at = tree_.size() / 2 - 1; at > 0; --at) {
            tree_[at] = winnerAt(at);
        }
    }

    /// A tournament: the leaves are the second half, and each node holds the earlier of its two children.
    std::vector<Entry> tree_;
};

}  // namespace carom
