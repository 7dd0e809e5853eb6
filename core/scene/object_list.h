#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <stdexcept>
#include <vector>

#include "core/scene/id.h"

namespace carom {

struct IdPosition {
    Id id = 0;
    std::size_t position = 0;

    bool operator<(const IdPosition& other) const { return id < other.id; }
};

/// Objects in file order, found by id. It acts as a plain value, but a copy shares the whole list until one of the
/// two changes, and then the objects that neither has changed. So a snapshot for another thread or for undo is free.
/// object_list.cpp lists the kinds that T may be.
template <class T>
class ObjectList {
public:
    using Shared = std::shared_ptr<const T>;

    class Iterator {
    public:
        using difference_type = std::ptrdiff_t;
        using value_type = T;

        Iterator() = default;
        Iterator(const ObjectList* list, std::size_t position) : list_(list), position_(position) {}
        const T& operator*() const { return (*list_)[position_]; }
        const T* operator->() const { return &**this; }
        Iterator& operator++() {
            ++position_;
            return *this;
        }
        Iterator operator++(int) { return {list_, position_++}; }
        friend bool operator==(Iterator, Iterator) = default;

    private:
        /// Not a pointer into the store, which an edit may replace.
        const ObjectList* list_ = nullptr;
        std::size_t position_ = 0;
    };

    ObjectList() = default;
    explicit ObjectList(std::vector<Shared> objects);

    Iterator begin() const { return {this, 0}; }
    Iterator end() const { return {this, size()}; }
    std::size_t size() const { return store_ ? store_->objects.size() : 0; }
    bool empty() const { return size() == 0; }
    const T& operator[](std::size_t position) const { return *store_->objects[position]; }
    /// It lasts until the list changes.
    const std::vector<Shared>& shared() const {
        static const std::vector<Shared> none;
        return store_ ? store_->objects : none;
    }
    Id largestId() const { return empty() ? 0 : store_->byId.back().id; }
    /// True proves at once that the two are equal.
    bool isCopyOf(const ObjectList& other) const { return store_ == other.store_; }

    /// The place in file order, or size() for an unknown id.
    std::size_t positionOf(Id id) const {
        if (empty()) {
            return 0;
        }
        // Ids mostly come in runs, and then the place can be worked out.
        const std::vector<IdPosition>& byId = store_->byId;
        const auto guess = static_cast<std::size_t>(id - byId.front().id);
        if (guess < byId.size() && byId[guess].id == id) {
            return byId[guess].position;
        }
        return search(id);
    }

    /// Null for an unknown id.
    const T* find(Id id) const {
        const std::size_t position = positionOf(id);
        return position < size() ? &(*this)[position] : nullptr;
    }

    /// Appends an object that has its id already. Fastest in rising order of id.
    void add(T object);

    /// Gives this list its own copy of the object, to be changed in all but its id before the list is next copied.
    /// Throws std::out_of_range for an unknown id.
    T& edit(Id id);

    /// Asks once about each object.
    void removeIf(const std::function<bool(const T&)>& unwanted);

    bool operator==(const ObjectList& other) const;

private:
    struct Store {
        std::vector<Shared> objects;
        std::vector<IdPosition> byId;
    };

    std::size_t search(Id id) const;
    void reindex();
    Store& ownStore();

    std::shared_ptr<Store> store_;
};

}  // namespace carom
