#pragma once

#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

namespace carom::check {

/// Numbered things that are joined into groups. Each join is odd or even, and so is the way between two of a group.
class Groups {
public:
    explicit Groups(std::size_t count) : parents_(count), isOdd_(count) {
        std::iota(parents_.begin(), parents_.end(), 0);
    }

    /// The group's root, and whether the way there is odd.
    std::pair<std::uint32_t, bool> rootOf(std::uint32_t thing) {
        bool isOdd = false;
        for (; parents_[thing] != thing; thing = parents_[thing]) {
            const std::uint32_t parent = parents_[thing];
            isOdd_[thing] = isOdd_[thing] != isOdd_[parent];
            parents_[thing] = parents_[parent];
            isOdd = isOdd != isOdd_[thing];
        }
        return {thing, isOdd};
    }

    /// False, with no change, where they are of one group already.
    bool join(std::uint32_t a, std::uint32_t b, bool isOdd = false) {
        const auto [rootOfA, aIsOdd] = rootOf(a);
        const auto [rootOfB, bIsOdd] = rootOf(b);
        if (rootOfA != rootOfB) {
            parents_[rootOfB] = rootOfA;
            isOdd_[rootOfB] = isOdd != (aIsOdd != bIsOdd);
        }
        return rootOfA != rootOfB;
    }

private:
    std::vector<std::uint32_t> parents_;
    std::vector<bool> isOdd_;
};

}  // namespace carom::check
