#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <stdexcept>
#include <vector>

#include "core/scene/id.h"

namespace carom {

/// Objects in file order, found by id. It acts as a plain value, but copies share the objects that neither has changed,
/// so a snapshot for another thread or for undo costs a pointer for each object.
template <class T>
class ObjectList {
public:
    using Shared = std::shared_ptr<const T>;

    class Iterator {
    public:
        using difference_type = std::ptrdiff_t;
        using value_type = T;

        Iterator() = default;
        explicit Iterator(const Shared* at) : at_(at) {}
        const T& operator*() const { return **at_; }
        const T* operator->() const { return at_->get(); }
        Iterator& operator++() {
            ++at_;
            return *this;
        }
        Iterator operator++(int) { return Iterator(at_++); }
        friend bool operator==(Iterator, Iterator) = default;

    private:
        const Shared* at_ = nullptr;
    };

    ObjectList() = default;
    explicit ObjectList(std::vector<Shared> objects) : objects_(std::move(objects)) { reindex(); }

    Iterator begin() const { return Iterator(objects_.data()); }
    Iterator end() const { return Iterator(objects_.data() + objects_.size()); }
    std::size_t size() const { return objects_.size(); }
    bool empty() const { return objects_.empty(); }
    const T& operator[](std::size_t position) const { return *objects_[position]; }
    const std::vector<Shared>& shared() const { return objects_; }
    Id largestId() const { return byId_.empty() ? 0 : byId_.back().id; }

    /// The place in file order, or size() for an unknown id.
    std::size_t positionOf(Id id) const {
        // Ids mostly come in runs, and then the place can be worked out.
        const auto guess = static_cast<std::size_t>(byId_.empty() ? 0 : id - byId_.front().id);
        if (guess < size() && byId_[guess].id == id) {
            return byId_[guess].position;
        }
        const auto key = lowerBound(id);
        return key != byId_.end() && key->id == id ? key->position : size();
    }

    /// Null for an unknown id.
    const T* find(Id id) const {
        const std::size_t position = positionOf(id);
        return position < size() ? objects_[position].get() : nullptr;
    }

    /// Appends an object that has its id already. Fastest in rising order of id.
    void add(T object) {
        byId_.insert(lowerBound(object.id), Key{object.id, size()});
        objects_.push_back(std::make_shared<const T>(std::move(object)));
    }

    /// Gives this list its own copy of the object, to be changed in all but its id before the list is next copied.
    /// Throws std::out_of_range for an unknown id.
    T& edit(Id id) {
        Shared& slot = objects_.at(positionOf(id));
        const auto copy = std::make_shared<T>(*slot);
        slot = copy;
        return *copy;
    }

    template <class Predicate>
    void removeIf(Predicate unwanted) {
        if (std::erase_if(objects_, [&](const Shared& object) { return unwanted(*object); }) > 0) {
            reindex();
        }
    }

    friend bool operator==(const ObjectList& a, const ObjectList& b) {
        return std::equal(a.objects_.begin(), a.objects_.end(), b.objects_.begin(), b.objects_.end(),
                          [](const Shared& x, const Shared& y) { return x == y || *x == *y; });
    }

private:
    struct Key {
        Id id = 0;
        std::size_t position = 0;

        bool operator<(const Key& other) const { return id < other.id; }
    };

    auto lowerBound(Id id) const { return std::lower_bound(byId_.begin(), byId_.end(), Key{id}); }

    void reindex() {
        byId_.resize(size());
        for (std::size_t i = 0; i < size(); ++i) {
            byId_[i] = {objects_[i]->id, i};
        }
        if (!std::is_sorted(byId_.begin(), byId_.end())) {
            std::sort(byId_.begin(), byId_.end());
        }
    }

    std::vector<Shared> objects_;
    std::vector<Key> byId_;
};

}  // namespace carom
