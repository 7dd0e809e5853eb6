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

}  // namespace carom
