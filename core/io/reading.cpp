#include "core/io/reading.h"

#include "core/text/text.h"

namespace carom::io {

void Reading::noteUnknownKey(JsonValue member, std::span<const std::string_view> knownKeys) {
    constexpr std::size_t mostWarnings = 20;
    if (const auto known = warningOfKey_.find(member.key()); known != warningOfKey_.end()) {
        ++warnings_[known->second].repeats;
    } else if (warnings_.size() >= mostWarnings) {
        ++unlisted_;
    } else {
        warningOfKey_.emplace(member.key(), warnings_.size());
        warnings_.push_back({member.place() + ": unknown key, kept but not used; the nearest known key is \"" +
                             std::string(nearestWord(member.key(), knownKeys)) + '"'});
    }
}

std::vector<std::string> Reading::warnings() const {
    std::vector<std::string> texts;
    texts.reserve(warnings_.size() + 1);
    for (const auto& [text, repeats] : warnings_) {
        texts.push_back(repeats == 0 ? text : text + " (and " + std::to_string(repeats) + " more like it)");
    }
    if (unlisted_ > 0) {
        texts.push_back(std::to_string(unlisted_) + " more unknown keys, kept but not used");
    }
    return texts;
}

}  // namespace carom::io
