#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/geometry/box.h"
#include "core/geometry/intrinsics.h"

namespace carom {

/// Finds overlaps among boxes that keep changing and may differ in size by any factor. Each box is filed under its low
/// corner, in the finest of a stack of hashed grids whose cells are at least twice as large as it is. Cells so large
/// hold many boxes, which lie side by side and are tested four at a time.
class BoxGrid {
public:
    /// An empty box takes the index out.
    void set(std::uint32_t index, const Box& box);
    Box boxOf(std::uint32_t index) const { return index < slots_.size() ? slots_[index].box : Box{}; }
    void prefetchFor(std::uint32_t index) const {
        if (index < slots_.size()) {
            prefetch(slots_[index]);
        }
    }
    /// The indices that have a box, in no order.
    const std::vector<std::uint32_t>& held() const { return held_; }
    std::size_t byteSize() const;

    /// Adds the indices whose boxes overlap `region` to `found`, and sorts it.
    void query(const Box& region, std::vector<std::uint32_t>& found) const;

private:
    static constexpr std::uint32_t none = ~std::uint32_t{0};
    static constexpr int levelCount = 24;

    struct Slot {
        Box box;
        std::uint32_t bucket = none;
        std::uint32_t placeInBucket = 0;
        std::uint32_t placeInHeld = 0;
        std::uint8_t level = 0;
        std::uint8_t levelBySize = 0;
    };
    /// An unused lane holds NaN, which overlaps nothing.
    struct Packet {
        lanes::Floats lowX = lanes::all(NAN);
        lanes::Floats lowY{};
        lanes::Floats highX{};
        lanes::Floats highY{};
        std::array<std::uint32_t, lanes::count> indices{};
    };
    struct Bucket {
        std::vector<Packet> packets;
        std::uint32_t count = 0;
    };
    struct Layer {
        std::uint32_t population = 0;
        /// No box on it is larger.
        double largest = 0;
    };

    std::uint32_t bucketOf(int level, std::uint64_t column, std::uint64_t row) const;
    bool keepsItsPlace(const Slot& slot) const;
    void link(std::uint32_t index);
    void unlink(std::uint32_t index);
    void write(std::uint32_t index);
    void search(const Bucket& bucket, const Box& region, std::vector<std::uint32_t>& found) const;

    std::vector<Slot> slots_;
    std::vector<std::uint32_t> held_;
    std::vector<Bucket> buckets_;
    std::array<Layer, levelCount> layers_{};
    /// How many boxes have the size of each level, wherever they are filed.
    std::array<std::uint32_t, levelCount + 1> countBySize_{};
    /// A bit for each level that has a box.
    std::uint32_t usedLevels_ = 0;
};

}  // namespace carom
