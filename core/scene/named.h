#pragma once

#include <algorithm>
#include <string>
#include <vector>

/// For lists of materials or layers, which go by name.
namespace carom {

/// The place in the list, or -1.
template <class Named>
int placeOfName(const std::vector<Named>& list, const std::string& name) {
    const auto found = std::ranges::find(list, name, &Named::name);
    return found == list.end() ? -1 : static_cast<int>(found - list.begin());
}

/// `wish`, or the first of "wish 2", "wish 3" and so on that is not taken.
std::string unusedName(const std::string& wish, auto isTaken) {
    std::string name = wish;
    for (int number = 2; isTaken(name); ++number) {
        name = wish + ' ' + std::to_string(number);
    }
    return name;
}

template <class Named>
std::string unusedName(const std::vector<Named>& list, const std::string& wish) {
    return unusedName(wish, [&](const std::string& name) { return placeOfName(list, name) >= 0; });
}

/// What `name` is called after the list changed, so that a choice outlasts a rename and its undo. Empty once it is
/// gone.
template <class Named>
std::string followName(const std::vector<Named>& before, const std::vector<Named>& after, const std::string& name) {
    if (placeOfName(after, name) >= 0) {
        return name;
    }
    const int place = placeOfName(before, name);
    return place >= 0 && before.size() == after.size() ? after[static_cast<std::size_t>(place)].name : std::string();
}

}  // namespace carom
