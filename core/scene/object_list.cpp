#include "core/scene/object_list.h"

#include "core/geometry/lists.h"
#include "core/scene/rules.h"

namespace carom {

template <class T>
ObjectList<T>::ObjectList(std::vector<Shared> objects) {
    ownStore().objects = std::move(objects);
    reindex();
}

template <class T>
void ObjectList<T>::add(T object) {
    Store& store = ownStore();
    const IdPosition key{object.id, size()};
    store.byId.insert(std::lower_bound(store.byId.begin(), store.byId.end(), key), key);
    store.objects.push_back(std::make_shared<const T>(std::move(object)));
}

template <class T>
T& ObjectList<T>::edit(Id id) {
    Shared& slot = ownStore().objects.at(positionOf(id));
    const auto copy = std::make_shared<T>(*slot);
    slot = copy;
    return *copy;
}

template <class T>
void ObjectList<T>::removeIf(const std::function<bool(const T&)>& unwanted) {
    const auto isUnwanted = [&](const Shared& object) { return unwanted(*object); };
    const auto first = std::find_if(shared().begin(), shared().end(), isUnwanted) - shared().begin();
    if (first < std::ssize(shared())) {
        std::vector<Shared>& objects = ownStore().objects;
        objects.erase(std::remove_if(objects.begin() + first + 1, objects.end(), isUnwanted), objects.end());
        objects.erase(objects.begin() + first);
        reindex();
    }
}

template <class T>
bool ObjectList<T>::operator==(const ObjectList& other) const {
    bool same = size() == other.size();
    for (std::size_t i = 0; same && !isCopyOf(other) && i < size(); ++i) {
        same = &(*this)[i] == &other[i] || (*this)[i] == other[i];
    }
    return same;
}

template <class T>
std::size_t ObjectList<T>::search(Id id) const {
    const IdPosition* found = findSorted(store_->byId, id, &IdPosition::id);
    return found ? found->position : size();
}

template <class T>
void ObjectList<T>::reindex() {
    std::vector<IdPosition>& byId = store_->byId;
    byId.resize(size());
    for (std::size_t i = 0; i < byId.size(); ++i) {
        byId[i] = {(*this)[i].id, i};
    }
    if (!std::is_sorted(byId.begin(), byId.end())) {
        std::sort(byId.begin(), byId.end());
    }
}

template <class T>
auto ObjectList<T>::ownStore() -> Store& {
    if (!store_) {
        store_ = std::make_shared<Store>();
    } else if (const std::shared_ptr<Store> held = store_; held.use_count() > 2) {
        // Counting alone would not do: letting `held` go is what puts another thread's last read before our writes.
        store_ = std::make_shared<Store>(*held);
    }
    return *store_;
}

template class ObjectList<Wall>;
template class ObjectList<Ball>;
template class ObjectList<Zone>;
template class ObjectList<Launcher>;
template class ObjectList<Art>;
template class ObjectList<Group>;
template class ObjectList<Rule>;

}  // namespace carom
