#include "core/geometry/bvh.h"

namespace carom {

Bvh::Bvh(std::span<const Box> boxes) {
    if (boxes.empty()) {
        return;
    }
    std::vector<Entry> entries;
    entries.reserve(boxes.size());
    for (std::uint32_t i = 0; i < boxes.size(); ++i) {
        entries.push_back({boxes[i].isEmpty() ? Vec2{} : boxes[i].center(), i});
    }
    nodes_.reserve(2 * boxes.size() - 1);
    nodes_.emplace_back();
    build(0, entries, boxes, 0);
}

void Bvh::build(std::uint32_t at, std::span<Entry> entries, std::span<const Box> boxes, std::size_t depth) {
    if (entries.size() == 1) {
        nodes_[at] = {boxes[entries[0].index], entries[0].index, leaf};
        return;
    }
    Box spread;
    for (const Entry& entry : entries) {
        spread = spread.with(entry.center);
    }
    const std::uint32_t axis = spread.size().y > spread.size().x ? 1 : 0;
    const auto coordinate = axis == 0 ? &Vec2::x : &Vec2::y;
    const double middle = spread.center().*coordinate;
    const auto upper =
        std::partition(entries.begin(), entries.end(), [&](const Entry& e) { return e.center.*coordinate < middle; });
    auto lowerCount = static_cast<std::size_t>(upper - entries.begin());
    // Halving the count from half the depth limit on keeps any input within that limit.
    if (lowerCount == 0 || depth >= maxDepth / 2) {
        lowerCount = entries.size() / 2;
    }
    const auto first = static_cast<std::uint32_t>(nodes_.size());
    nodes_.resize(first + 2);
    build(first, entries.first(lowerCount), boxes, depth + 1);
    build(first + 1, entries.subspan(lowerCount), boxes, depth + 1);
    nodes_[at] = {nodes_[first].box.with(nodes_[first + 1].box), first, axis};
}

}  // namespace carom
