#include "app/exchange/import.h"

#include <algorithm>

namespace carom {

void Imported::skip(const std::string& what, const std::string& why) {
    const auto known = std::ranges::find(skipped, why, &Skipped::why);
    if (known != skipped.end()) {
        ++known->count;
    } else if (skipped.size() < import_limits::listedReasons) {
        skipped.push_back({what, why});
    } else if (skipped.size() == import_limits::listedReasons) {
        skipped.push_back({what, "further reasons are not listed"});
    } else {
        ++skipped.back().count;
    }
}

std::string describe(const Skipped& skipped) {
    const std::string others = skipped.count > 1 ? " and " + std::to_string(skipped.count - 1) + " more" : "";
    return skipped.what + others + ": " + skipped.why;
}

std::string moreThanBytes(std::size_t limit) {
    return "more than " + std::to_string(limit >> 20U) + " MB";
}

std::string UniqueNames::claim(const std::string& wish) {
    std::string name = wish;
    while (!lastNumbers_.emplace(name, 1).second) {
        name = wish + ' ' + std::to_string(++lastNumbers_[wish]);
    }
    return name;
}

}  // namespace carom
