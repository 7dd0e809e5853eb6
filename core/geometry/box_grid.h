#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/geometry/box.h"

namespace carom {

/// Finds overlaps among boxes that keep changing and may differ in size by any factor. Each box is filed under its low
/// corner, in the finest of a stack of hashed grids whose cells are at least as large as it is.
class BoxGrid {
public:
    /// An empty box takes the index out.
    void set(std::uint32_t index, const Box& box);
    Box boxOf(std::uint32_t index) const { return index < slots_.size() ? slots_[index].box : Box{}; }
    /// The indices that have a box, in no order.
    const std::vector<std::uint32_t>& held() const { return held_; }
    std::size_t byteSize() const {
        return slots_.capacity() * sizeof(Slot) + (buckets_.capacity() + held_.capacity()) * sizeof(none);
    }

    /// Adds the indices whose boxes overlap `region` to `found`, and sorts it.
    void query(const Box& region, std::vector<std::uint32_t>& found) const;

private:
    static constexpr std::uint32_t none = ~std::uint32_t{0};
    static constexpr int levelCount = 48;

    struct Slot {
        Box box;
        std::uint32_t bucket = none;
        std::uint32_t next = none;
        int level = 0;
        std::uint32_t placeInHeld = 0;
    };

    std::uint32_t bucketOf(int level, double column, double row) const;
    void link(std::uint32_t index);
    void unlink(std::uint32_t index);

    std::vector<Slot> slots_;
    std::vector<std::uint32_t> held_;
    /// The first slot of each chain.
    std::vector<std::uint32_t> buckets_;
    std::array<std::uint32_t, levelCount> population_{};
};

}  // namespace carom
