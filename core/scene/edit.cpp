#include "core/scene/edit.h"

namespace carom {
namespace {

template <class T>
std::vector<ObjectChange<T>> changesBetween(const ObjectList<T>& before, const ObjectList<T>& after) {
    std::vector<ObjectChange<T>> changes;
    if (before.isCopyOf(after)) {
        return changes;
    }
    std::vector<bool> survives(before.size());
    // Objects that are left out of the changes must keep their order, so one that moves back counts as changed.
    std::size_t next = 0;
    for (std::size_t i = 0; i < after.size(); ++i) {
        const auto& now = after.shared()[i];
        const std::size_t was =
            next < before.size() && before.shared()[next] == now ? next : before.positionOf(now->id);
        if (was == before.size()) {
            changes.push_back({nullptr, now, 0, i});
            continue;
        }
        survives[was] = true;
        const auto& old = before.shared()[was];
        if (was < next || (old != now && *old != *now)) {
            changes.push_back({old, now, was, i});
        }
        next = std::max(next, was + 1);
    }
    for (std::size_t i = 0; i < before.size(); ++i) {
        if (!survives[i]) {
            changes.push_back({before.shared()[i], nullptr, i, 0});
        }
    }
    return changes;
}

template <class T>
void applyChanges(const std::vector<ObjectChange<T>>& changes, ObjectList<T>& list) {
    if (changes.empty()) {
        return;
    }
    auto untouched = list.shared();
    std::size_t count = list.size();
    for (const auto& change : changes) {
        if (change.before) {
            untouched[change.positionBefore] = nullptr;
            --count;
        }
        count += change.after ? 1 : 0;
    }
    std::erase(untouched, nullptr);
    std::vector<std::shared_ptr<const T>> result(count);
    for (const auto& change : changes) {
        if (change.after) {
            result[change.positionAfter] = change.after;
        }
    }
    auto next = untouched.begin();
    for (auto& slot : result) {
        if (!slot) {
            slot = std::move(*next++);
        }
    }
    list = ObjectList<T>(std::move(result));
}

template <class T>
void swapSides(std::vector<ObjectChange<T>>& changes) {
    for (auto& change : changes) {
        std::swap(change.before, change.after);
        std::swap(change.positionBefore, change.positionAfter);
    }
}

}  // namespace

Edit Edit::between(const Scene& before, const Scene& after) {
    Edit edit;
    forEachList([&](auto changes, auto list) { edit.*changes = changesBetween(before.*list, after.*list); });
    const Settings& settingsBefore = before;
    const Settings& settingsAfter = after;
    if (settingsBefore != settingsAfter) {
        edit.settings = {settingsBefore, settingsAfter};
    }
    edit.nextIdBefore = before.nextId();
    edit.nextIdAfter = after.nextId();
    return edit;
}

bool Edit::isEmpty() const {
    bool empty = !settings;
    forEachList([&](auto changes, auto) { empty = empty && (this->*changes).empty(); });
    return empty;
}

Edit Edit::inverted() const {
    Edit inverse = *this;
    forEachList([&](auto changes, auto) { swapSides(inverse.*changes); });
    std::swap(inverse.nextIdBefore, inverse.nextIdAfter);
    if (inverse.settings) {
        std::swap(inverse.settings->before, inverse.settings->after);
    }
    return inverse;
}

void Edit::applyTo(Scene& scene) const {
    scene.idsUndoneBelow = scene.freeId();
    scene.idsGivenBelow = nextIdAfter != 0 ? nextIdAfter : scene.idsGivenBelow;
    forEachList([&](auto changes, auto list) { applyChanges(this->*changes, scene.*list); });
    if (settings) {
        static_cast<Settings&>(scene) = settings->after;
    }
}

}  // namespace carom
