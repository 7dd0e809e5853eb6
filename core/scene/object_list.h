#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <stdexcept>
#include <vector>

#include "core/scene/id.h"

namespace carom {

/// Objects in file order, found by id. It acts as a plain value, but a copy shares the whole list until one of the
/// two changes, and then the objects that neither has changed. So a snapshot for another thread or for undo is free.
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
    explicit ObjectList(std::vector<Shared> objects) {
        ownStore().objects = std::move(objects);
        store_->reindex();
    }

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
        const std::vector<Key>& byId = store_->byId;
        const auto guess = static_cast<std::size_t>(id - byId.front().id);
        if (guess < byId.size() && byId[guess].id == id) {
            return byId[guess].position;
        }
        const auto key = store_->lowerBound(id);
        return key != byId.end() && key->id == id ? key->position : size();
    }

    /// Null for an unknown id.
    const T* find(Id id) const {
        const std::size_t position = positionOf(id);
        return position < size() ? &(*this)[position] : nullptr;
    }

    /// Appends an object that has its id already. Fastest in rising order of id.
    void add(T object) {
        Store& store = ownStore();
        store.byId.insert(store.lowerBound(object.id), Key{object.id, size()});
        store.objects.push_back(std::make_shared<const T>(std::move(object)));
    }

    /// Gives this list its own copy of the object, to be changed in all but its id before the list is next copied.
    /// Throws std::out_of_range for an unknown id.
    T& edit(Id id) {
        Shared& slot = ownStore().objects.at(positionOf(id));
        const auto copy = std::make_shared<T>(*slot);
        slot = copy;
        return *copy;
    }

    template <class Predicate>
    void removeIf(Predicate unwanted) {
        // The predicate is asked once about each object.
        const auto isUnwanted = [&](const Shared& object) { return unwanted(*object); };
        const auto first = std::find_if(shared().begin(), shared().end(), isUnwanted) - shared().begin();
        if (first < std::ssize(shared())) {
            std::vector<Shared>& objects = ownStore().objects;
            objects.erase(std::remove_if(objects.begin() + first + 1, objects.end(), isUnwanted), objects.end());
            objects.erase(objects.begin() + first);
            store_->reindex();
        }
    }

    friend bool operator==(const ObjectList& a, const ObjectList& b) {
        bool same = a.size() == b.size();
        for (std::size_t i = 0; same && !a.isCopyOf(b) && i < a.size(); ++i) {
            same = &a[i] == &b[i] || a[i] == b[i];
        }
        return same;
    }

private:
    struct Key {
        Id id = 0;
        std::size_t position = 0;

        bool operator<(const Key& other) const { return id < other.id; }
    };

    struct Store {
        std::vector<Shared> objects;
        std::vector<Key> byId;

        auto lowerBound(Id id) const { return std::lower_bound(byId.begin(), byId.end(), Key{id}); }

        void reindex() {
            byId.resize(objects.size());
            for (std::size_t i = 0; i < objects.size(); ++i) {
                byId[i] = {objects[i]->id, i};
            }
            if (!std::is_sorted(byId.begin(), byId.end())) {
                std::sort(byId.begin(), byId.end());
            }
        }
    };

    Store& ownStore() {
        if (!store_) {
            store_ = std::make_shared<Store>();
        } else if (const std::shared_ptr<Store> held = store_; held.use_count() > 2) {
            // Counting alone would not do: letting `held` go is what puts another thread's last read before our writes.
            store_ = std::make_shared<Store>(*held);
        }
        return *store_;
    }

    std::shared_ptr<Store> store_;
};

}  // namespace carom
