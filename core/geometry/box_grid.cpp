#include "core/geometry/box_grid.h"

#include <bit>

namespace carom {
namespace {

/// Cells of level 0 are 2^this units wide, and each level doubles them.
constexpr int finestExponent = -8;

double cellOf(int level) {
    return static_cast<double>(std::uint64_t{1} << static_cast<unsigned>(level)) / (1U << -finestExponent);
}

}  // namespace

void BoxGrid::set(std::uint32_t index, const Box& box) {
    if (box.isEmpty() && boxOf(index).isEmpty()) {
        return;
    }
    slots_.resize(std::max<std::size_t>(slots_.size(), index + 1));
    if (buckets_.size() < 2 * slots_.size()) {
        buckets_.assign(std::bit_ceil(2 * slots_.size()), none);
        population_ = {};
        held_.clear();
        for (std::uint32_t i = 0; i < slots_.size(); ++i) {
            link(i);
        }
    }
    unlink(index);
    slots_[index].box = box;
    link(index);
}

std::uint32_t BoxGrid::bucketOf(int level, double column, double row) const {
    // Adding 0 turns -0 into 0.
    const auto bitsOf = [](double whole) { return std::rotr(std::bit_cast<std::uint64_t>(whole + 0.0), 36); };
    const std::uint64_t mixed = (bitsOf(column) * 0x9e3779b97f4a7c15U + bitsOf(row) + level) * 0xbf58476d1ce4e5b9U;
    return static_cast<std::uint32_t>((mixed >> 32U) * buckets_.size() >> 32U);
}

void BoxGrid::link(std::uint32_t index) {
    Slot& slot = slots_[index];
    if (slot.box.isEmpty()) {
        return;
    }
    const double size = std::max({slot.box.size().x, slot.box.size().y, cellOf(0) / 2});
    slot.level = std::min(std::ilogb(size) + 1 - finestExponent, levelCount - 1);
    const double cell = cellOf(slot.level);
    slot.bucket = bucketOf(slot.level, std::floor(slot.box.low.x / cell), std::floor(slot.box.low.y / cell));
    slot.next = buckets_[slot.bucket];
    buckets_[slot.bucket] = index;
    ++population_[slot.level];
    slot.placeInHeld = static_cast<std::uint32_t>(held_.size());
    held_.push_back(index);
}

void BoxGrid::unlink(std::uint32_t index) {
    Slot& slot = slots_[index];
    if (slot.bucket == none) {
        return;
    }
    std::uint32_t* to = &buckets_[slot.bucket];
    while (*to != index) {
        to = &slots_[*to].next;
    }
    *to = slot.next;
    slot.bucket = none;
    --population_[slot.level];
    slots_[held_.back()].placeInHeld = slot.placeInHeld;
    held_[slot.placeInHeld] = held_.back();
    held_.pop_back();
}

void BoxGrid::query(const Box& region, std::vector<std::uint32_t>& found) const {
    if (held_.empty()) {
        return;
    }
    auto cellsLeft = static_cast<double>(held_.size()) / 2;
    for (int level = 0; level < levelCount && cellsLeft >= 0; ++level) {
        if (population_[level] == 0) {
            continue;
        }
        const double cell = cellOf(level);
        const Vec2 first{std::floor(region.low.x / cell) - 1, std::floor(region.low.y / cell) - 1};
        const Vec2 count = Vec2{std::floor(region.high.x / cell) + 1, std::floor(region.high.y / cell) + 1} - first;
        cellsLeft -= level == levelCount - 1 ? infinity : count.x * count.y;
        for (int row = 0; cellsLeft >= 0 && row < count.y; ++row) {
            for (int column = 0; column < count.x; ++column) {
                for (auto i = buckets_[bucketOf(level, first.x + column, first.y + row)]; i != none;
                     i = slots_[i].next) {
                    if (slots_[i].box.overlaps(region)) {
                        found.push_back(i);
                    }
                }
            }
        }
    }
    // Looking at every box is cheaper than looking in about as many cells.
    if (cellsLeft < 0) {
        std::ranges::copy_if(held_, std::back_inserter(found),
                             [&](std::uint32_t i) { return slots_[i].box.overlaps(region); });
    }
    std::sort(found.begin(), found.end());
    found.erase(std::unique(found.begin(), found.end()), found.end());
}

}  // namespace carom
