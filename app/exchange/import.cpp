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
        skipped.push_back({what, translate("Files", "further reasons are not listed")});
    } else {
        ++skipped.back().count;
    }
}

std::string describe(const Skipped& skipped) {
    return (skipped.count > 1 ? translate("Files", "%1 and %2 more").arg(skipped.what, skipped.count - 1)
                              : skipped.what) +
           ": " + skipped.why;
}

std::string moreThanBytes(std::size_t limit) {
    return translate("Files", "more than %1 MB").arg(limit >> 20U);
}

std::string UniqueNames::claim(const std::string& wish) {
    std::string name = wish;
    while (!lastNumbers_.emplace(name, 1).second) {
        name = wish + ' ' + std::to_string(++lastNumbers_[wish]);
    }
    return name;
}

}  // namespace carom
