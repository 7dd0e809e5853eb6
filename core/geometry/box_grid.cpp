#include "core/geometry/box_grid.h"

#include <bit>

namespace carom {
namespace {

/// Boxes of level 0 are smaller than 2^this units, and each level allows four times the size.
constexpr int finestExponent = -8;
constexpr std::size_t slotsToABucket = 4;

/// Its longer side, rounded up.
double sizeOf(const Box& box) {
    return box.longerSide() * (1 + 0x1p-40);
}

int levelFor(double size, int levelCount) {
    const int exponent = static_cast<int>(std::bit_cast<std::uint64_t>(size) >> 52U) - 1023;
    return std::clamp((exponent - finestExponent + 2) / 2, 0, levelCount - 1);
}

/// The column or row of a coordinate. All that lies very far out shares the last.
std::uint64_t cellOf(double coordinate, int level) {
    constexpr double middle = 0x1p40;
    const auto cellsToAUnit =
        std::bit_cast<double>(static_cast<std::uint64_t>(1023 - finestExponent - 2 * level - 1) << 52U);
    return static_cast<std::int64_t>(std::clamp(coordinate * cellsToAUnit, -middle, middle) + middle);
}

/// For the usual handful, exchanging without a branch is quicker than std::sort.
void sortFew(std::vector<std::uint32_t>& values) {
    constexpr std::size_t few = 8;
    if (values.size() > few) {
        std::sort(values.begin(), values.end());
        return;
    }
    for (std::size_t end = values.size(); end > 1; --end) {
        std::uint32_t largest = values[0];
        for (std::size_t i = 1; i < end; ++i) {
            values[i - 1] = std::min(largest, values[i]);
            largest = std::max(largest, values[i]);
        }
        values[end - 1] = largest;
    }
}

}  // namespace

void BoxGrid::set(std::uint32_t index, const Box& box) {
    if (box.isEmpty() && boxOf(index).isEmpty()) {
        return;
    }
    slots_.resize(std::max<std::size_t>(slots_.size(), index + 1));
    if (buckets_.size() * slotsToABucket < slots_.size()) {
        buckets_.assign(std::bit_ceil(slots_.size() / slotsToABucket + 1), {});
        layers_ = {};
        countBySize_ = {};
        usedLevels_ = 0;
        held_.clear();
        for (std::uint32_t i = 0; i < slots_.size(); ++i) {
            link(i);
        }
    }
    slots_[index].box = box;
    if (keepsItsPlace(slots_[index])) {
        write(index);
    } else {
        unlink(index);
        link(index);
    }
}

bool BoxGrid::keepsItsPlace(const Slot& slot) const {
    const double size = sizeOf(slot.box);
    return slot.bucket != none && !slot.box.isEmpty() && levelFor(size, levelCount) == slot.levelBySize &&
           size <= layers_[slot.level].largest &&
           bucketOf(slot.level, cellOf(slot.box.low.x, slot.level), cellOf(slot.box.low.y, slot.level)) == slot.bucket;
}

std::size_t BoxGrid::byteSize() const {
    std::size_t bytes = slots_.capacity() * sizeof(Slot) + held_.capacity() * sizeof(none);
    for (const Bucket& bucket : buckets_) {
        bytes += sizeof(Bucket) + bucket.packets.capacity() * sizeof(Packet);
    }
    return bytes;
}

std::uint32_t BoxGrid::bucketOf(int level, std::uint64_t column, std::uint64_t row) const {
    const std::uint64_t mixed = column * 0xc13fa9a902a6328fU + row * 0x91e10da5c79e7b1dU + level * 0x9e3779b97f4a7c15U;
    return static_cast<std::uint32_t>((mixed >> 32U) * buckets_.size() >> 32U);
}

void BoxGrid::write(std::uint32_t index) {
    const Slot& slot = slots_[index];
    Packet& packet = buckets_[slot.bucket].packets[slot.placeInBucket / lanes::count];
    const std::uint32_t lane = slot.placeInBucket % lanes::count;
    // Rounding keeps order, so boxes that overlap still do as floats.
    packet.lowX[lane] = static_cast<float>(slot.box.low.x);
    packet.lowY[lane] = static_cast<float>(slot.box.low.y);
    packet.highX[lane] = static_cast<float>(slot.box.high.x);
    packet.highY[lane] = static_cast<float>(slot.box.high.y);
    packet.indices[lane] = index;
}

void BoxGrid::link(std::uint32_t index) {
    Slot& slot = slots_[index];
    if (slot.box.isEmpty()) {
        return;
    }
    const double size = sizeOf(slot.box);
    slot.levelBySize = levelFor(size, levelCount);
    // A few small boxes among many larger ones are not worth a level that each query must visit.
    const bool isRare = 4 * ++countBySize_[slot.levelBySize] < countBySize_[slot.levelBySize + 1];
    slot.level = slot.levelBySize + (isRare ? 1 : 0);
    slot.bucket = bucketOf(slot.level, cellOf(slot.box.low.x, slot.level), cellOf(slot.box.low.y, slot.level));
    Bucket& bucket = buckets_[slot.bucket];
    slot.placeInBucket = bucket.count++;
    if (slot.placeInBucket % lanes::count == 0) {
        bucket.packets.emplace_back();
    }
    write(index);
    Layer& layer = layers_[slot.level];
    layer = {layer.population + 1, std::max(layer.largest, size)};
    usedLevels_ |= 1U << slot.level;
    slot.placeInHeld = static_cast<std::uint32_t>(held_.size());
    held_.push_back(index);
}

void BoxGrid::unlink(std::uint32_t index) {
    Slot& slot = slots_[index];
    if (slot.bucket == none) {
        return;
    }
    Bucket& bucket = buckets_[slot.bucket];
    const std::uint32_t lastLane = --bucket.count % lanes::count;
    const std::uint32_t last = bucket.packets.back().indices[lastLane];
    slots_[last].placeInBucket = slot.placeInBucket;
    write(last);
    bucket.packets.back().lowX[lastLane] = NAN;
    if (lastLane == 0) {
        bucket.packets.pop_back();
    }
    slot.bucket = none;
    --countBySize_[slot.levelBySize];
    if (--layers_[slot.level].population == 0) {
        layers_[slot.level] = {};
        usedLevels_ &= ~(1U << slot.level);
    }
    slots_[held_.back()].placeInHeld = slot.placeInHeld;
    held_[slot.placeInHeld] = held_.back();
    held_.pop_back();
}

inline void BoxGrid::search(const Bucket& bucket, const Box& region, std::vector<std::uint32_t>& found) const {
    const lanes::Floats lowX = lanes::all(region.low.x);
    const lanes::Floats lowY = lanes::all(region.low.y);
    const lanes::Floats highX = lanes::all(region.high.x);
    const lanes::Floats highY = lanes::all(region.high.y);
    // The bits of many packets are gathered first, since a branch for each would mostly be guessed wrong.
    constexpr std::size_t packetsToAWord = 64 / lanes::count;
    for (std::size_t first = 0; first < bucket.packets.size(); first += packetsToAWord) {
        std::uint64_t met = 0;
        for (std::size_t i = 0; i < std::min(packetsToAWord, bucket.packets.size() - first); ++i) {
            const Packet& packet = bucket.packets[first + i];
            met |= std::uint64_t{lanes::bitsOf((packet.lowX <= highX) & (packet.highX >= lowX) &
                                               (packet.lowY <= highY) & (packet.highY >= lowY))}
                   << (i * lanes::count);
        }
        for (; met != 0; met &= met - 1) {
            const unsigned bit = std::countr_zero(met);
            const Packet& packet = bucket.packets[first + bit / lanes::count];
            const unsigned lane = bit % lanes::count;
            // Only boxes whose floats just touch can owe that to rounding.
            const unsigned touching = lanes::bitsOf((packet.lowX == highX) | (packet.highX == lowX) |
                                                    (packet.lowY == highY) | (packet.highY == lowY));
            if ((touching >> lane & 1U) == 0 || slots_[packet.indices[lane]].box.overlaps(region)) {
                found.push_back(packet.indices[lane]);
            }
        }
    }
}

void BoxGrid::query(const Box& region, std::vector<std::uint32_t>& found) const {
    if (held_.empty() || region.isEmpty()) {
        return;
    }
    auto cellsLeft = static_cast<double>(buckets_.size());
    for (std::uint32_t levels = usedLevels_; levels != 0 && cellsLeft >= 0; levels &= levels - 1) {
        const int level = std::countr_zero(levels);
        const std::uint64_t left = cellOf(region.low.x - layers_[level].largest, level);
        const std::uint64_t top = cellOf(region.low.y - layers_[level].largest, level);
        const std::uint64_t right = cellOf(region.high.x, level);
        const std::uint64_t bottom = cellOf(region.high.y, level);
        cellsLeft -= static_cast<double>(right - left + 1) * static_cast<double>(bottom - top + 1);
        for (std::uint64_t row = top; cellsLeft >= 0 && row <= bottom; ++row) {
            for (std::uint64_t column = left; column <= right; ++column) {
                search(buckets_[bucketOf(level, column, row)], region, found);
            }
        }
    }
    // Looking in every bucket is cheaper than looking in more cells than there are buckets.
    for (std::size_t i = 0; cellsLeft < 0 && i < buckets_.size(); ++i) {
        search(buckets_[i], region, found);
    }
    sortFew(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
}

}  // namespace carom
