#pragma once

#include <algorithm>
#include <vector>

#include "core/scene/id.h"

namespace carom {

/// A set of objects and groups, in order of id.
class Selection {
public:
    Selection() = default;
    explicit Selection(std::vector<Id> ids) : ids_(std::move(ids)) {
        if (!std::is_sorted(ids_.begin(), ids_.end())) {
            std::sort(ids_.begin(), ids_.end());
        }
        ids_.erase(std::unique(ids_.begin(), ids_.end()), ids_.end());
    }
    static Selection of(Id id) { return Selection(std::vector<Id>{id}); }

    const std::vector<Id>& ids() const { return ids_; }
    auto begin() const { return ids_.begin(); }
    auto end() const { return ids_.end(); }
    std::size_t size() const { return ids_.size(); }
    bool empty() const { return ids_.empty(); }
    /// The id of a lone object, or else 0.
    Id only() const { return ids_.size() == 1 ? ids_.front() : 0; }
    bool contains(Id id) const {
        // Large selections are mostly runs of ids, which need no search.
        const auto guess = static_cast<std::size_t>(empty() ? 0 : id - ids_.front());
        return (guess < size() && ids_[guess] == id) || std::binary_search(ids_.begin(), ids_.end(), id);
    }

    /// Without `unit` where all of it is selected, and else with it.
    Selection toggled(const Selection& unit) const {
        std::vector<Id> ids = ids_;
        if (std::ranges::includes(ids_, unit.ids_)) {
            std::erase_if(ids, [&](Id id) { return unit.contains(id); });
        } else {
            ids.insert(ids.end(), unit.begin(), unit.end());
        }
        return Selection(std::move(ids));
    }

    friend bool operator==(const Selection&, const Selection&) = default;

private:
    std::vector<Id> ids_;
};

}  // namespace carom
