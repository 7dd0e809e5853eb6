#include "core/geometry/bvh.h"

namespace carom {

class Bvh::Builder {
public:
    struct Entry {
        Vec2 center;
        std::uint32_t index = 0;
        /// The longer side of its box.
        float size = 0;
    };

    Builder(Bvh& tree, std::span<const double> radii) : tree_(tree), radii_(radii) {}

    /// Appends a node for these entries, and returns their bounds.
    Box build(std::span<Entry> entries, std::size_t depth) {
        std::array<std::span<Entry>, lanes::count> parts{entries};
        int count = 1;
        for (; count < lanes::count && count < std::ssize(entries); ++count) {
            auto& largest = *std::ranges::max_element(parts, {}, &std::span<Entry>::size);
            const std::size_t first = split(largest, depth);
            parts[count] = largest.subspan(first);
            largest = largest.first(first);
        }
        const std::size_t at = tree_.nodes_.size();
        tree_.nodes_.emplace_back();
        Box whole;
        for (int lane = 0; lane < count; ++lane) {
            const bool isLeaf = parts[lane].size() == 1;
            const std::uint32_t index = isLeaf ? parts[lane][0].index : static_cast<std::uint32_t>(tree_.nodes_.size());
            const Box box = isLeaf ? tree_.boxes_[index] : build(parts[lane], depth + 1);
            TreeNode& node = tree_.nodes_[at];
            node.x[lane] = static_cast<float>(box.center().x);
            node.y[lane] = static_cast<float>(box.center().y);
            node.halfWidth[lane] = static_cast<float>(box.size().x / 2);
            node.halfHeight[lane] = static_cast<float>(box.size().y / 2);
            node.radius[lane] = static_cast<float>(isLeaf && !radii_.empty() ? radii_[index] : length(box.size()) / 2);
            node.children[lane] = isLeaf ? leaf + index : index;
            whole = whole.with(box);
        }
        return whole;
    }

private:
    /// Orders the entries as two groups, neither empty, and returns the size of the first.
    static std::size_t split(std::span<Entry> entries, std::size_t depth) {
        const auto countFirst = [&](auto isFirst) {
            return static_cast<std::size_t>(std::partition(entries.begin(), entries.end(), isFirst) - entries.begin());
        };
        Box spread;
        float smallest = entries[0].size;
        float largest = 0;
        for (const Entry& entry : entries) {
            spread = spread.with(entry.center);
            smallest = std::min(smallest, entry.size);
            largest = std::max(largest, entry.size);
        }
        // Halving the count from half the depth limit on keeps any input within that limit.
        if (depth >= maxDepth / 2) {
            return entries.size() / 2;
        }
        // A long wall among small things would swell every box above it.
        const auto coordinate = spread.size().y > spread.size().x ? &Vec2::y : &Vec2::x;
        if (largest > spread.size().*coordinate / 2 && largest > 8 * smallest) {
            return countFirst([&](const Entry& entry) { return entry.size > largest / 2; });
        }
        const double middle = spread.center().*coordinate;
        const std::size_t lower = countFirst([&](const Entry& entry) { return entry.center.*coordinate < middle; });
        return lower > 0 ? lower : entries.size() / 2;
    }

    Bvh& tree_;
    std::span<const double> radii_;
};

Bvh::Bvh(std::vector<Box> boxes, std::span<const double> radii) : boxes_(std::move(boxes)) {
    std::vector<Builder::Entry> entries;
    entries.reserve(boxes_.size());
    for (std::uint32_t i = 0; i < boxes_.size(); ++i) {
        if (const Box& box = boxes_[i]; !box.isEmpty()) {
            entries.push_back({box.center(), i, static_cast<float>(box.longerSide())});
        }
    }
    if (!entries.empty()) {
        nodes_.reserve(entries.size() / 2);
        bounds_ = Builder(*this, radii).build(entries, 0);
        magnitude_ = std::max({-bounds_.low.x, -bounds_.low.y, bounds_.high.x, bounds_.high.y, 1.0});
    }
}

void Bvh::addShortcuts() {
    // Fewer make a shallow tree, and more would slow the rebuild after each edit.
    constexpr std::size_t fewestThings = 200;
    constexpr std::size_t mostThings = 20'000;
    constexpr double thingsToACell = 6;
    constexpr std::uint32_t crowded = mostNodesInACell * lanes::count;
    if (boxes_.size() < fewestThings || boxes_.size() > mostThings || nodes_.empty()) {
        return;
    }
    const Vec2 size = bounds_.size();
    const double cellCount = static_cast<double>(boxes_.size()) / thingsToACell;
    cellSize_ = std::max({std::sqrt(size.x * size.y / cellCount), bounds_.longerSide() / cellCount, 1e-3});
    cellsToAUnit_ = 1 / cellSize_;
    columns_ = static_cast<std::size_t>(size.x / cellSize_) + 1;
    rows_ = static_cast<std::size_t>(size.y / cellSize_) + 1;
    const std::size_t treeNodes = nodes_.size();
    // Gives up, and returns false, where long things would take a place in too many cells.
    const auto forEachPlace = [&](auto visit) {
        std::size_t places = 0;
        for (std::size_t i = 0; i < treeNodes * lanes::count && places < 16 * boxes_.size(); ++i) {
            const std::uint32_t child = nodes_[i / lanes::count].children[i % lanes::count];
            if (child < leaf) {
                continue;
            }
            const Box box = boxes_[child - leaf].widened(roundingShare * magnitude_);
            const Vec2 low = box.low - bounds_.low - Vec2{cellSize_, cellSize_};
            const Vec2 high = box.high - bounds_.low;
            for (std::size_t row = indexAlong(low.y, rows_); row <= indexAlong(high.y, rows_); ++row) {
                for (std::size_t x = indexAlong(low.x, columns_); x <= indexAlong(high.x, columns_); ++x, ++places) {
                    visit(row * columns_ + x, nodes_[i / lanes::count], i % lanes::count);
                }
            }
        }
        return places < 16 * boxes_.size();
    };
    std::vector<std::uint32_t> counts(columns_ * rows_);
    const bool fits = forEachPlace([&](std::size_t cell, const TreeNode&, std::size_t) { ++counts[cell]; });
    if (!fits || 2 * std::ranges::count(counts, 0U) > std::ssize(counts)) {
        return;
    }
    auto next = static_cast<std::uint32_t>(treeNodes);
    for (const std::uint32_t count : counts) {
        const std::uint32_t nodeCount = (count + lanes::count - 1) / lanes::count;
        cells_.push_back(count > crowded ? Cell{} : Cell{next, nodeCount});
        next += count > crowded ? 0 : nodeCount;
    }
    nodes_.resize(next);
    forEachPlace([&](std::size_t cell, const TreeNode& source, std::size_t from) {
        if (cells_[cell].firstNode != 0) {
            const std::uint32_t place = --counts[cell];
            TreeNode& node = nodes_[cells_[cell].firstNode + place / lanes::count];
            for (const auto part :
                 {&TreeNode::x, &TreeNode::y, &TreeNode::halfWidth, &TreeNode::halfHeight, &TreeNode::radius}) {
                (node.*part)[place % lanes::count] = (source.*part)[from];
            }
            node.children[place % lanes::count] = source.children[from];
        }
    });
}

}  // namespace carom
