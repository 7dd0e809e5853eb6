#pragma once

#include <algorithm>
#include <functional>
#include <type_traits>
#include <vector>

namespace carom {

/// What `function`, which may be a member, gives for each of the things.
template <class Things, class Function>
auto valuesOf(const Things& things, Function function) {
    std::vector<std::remove_cvref_t<decltype(std::invoke(function, *things.begin()))>> results;
    results.reserve(things.size());
    for (const auto& thing : things) {
        results.push_back(std::invoke(function, thing));
    }
    return results;
}

/// In a list that is in order of `keyOf`. Null where it has no such key.
template <class Thing, class Key, class KeyOf>
const Thing* findSorted(const std::vector<Thing>& things, Key key, KeyOf keyOf) {
    const auto found = std::ranges::lower_bound(things, key, {}, keyOf);
    return found != things.end() && std::invoke(keyOf, *found) == key ? &*found : nullptr;
}

}  // namespace carom
