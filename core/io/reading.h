#pragma once

#include <map>
#include <set>

#include "core/io/json_tree.h"
#include "core/scene/id.h"

namespace carom::io {

/// What the reading of one scene file remembers between values.
class Reading {
public:
    /// Many objects often share one unknown key, so it gets one warning and a count.
    void noteUnknownKey(JsonValue member, std::span<const std::string_view> knownKeys);
    void warn(std::string text) { warnings_.push_back({std::move(text)}); }
    std::vector<std::string> warnings() const;

    /// Views into the JSON tree.
    std::set<std::string_view> materials;
    /// The largest id so far, in the file or assigned.
    Id lastId = 0;

private:
    struct Warning {
        std::string text;
        std::size_t repeats = 0;
    };

    std::vector<Warning> warnings_;
    std::map<std::string_view, std::size_t> warningOfKey_;
    std::size_t unlisted_ = 0;
};

}  // namespace carom::io
