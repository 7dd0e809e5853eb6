#include "app/cli/json_text.h"

#include <array>

#include "core/io/json_tree.h"

namespace carom::cli {

JsonObject& JsonObject::text(std::string_view key, std::string_view value) {
    std::string json;
    appendJsonString(json, value);
    return add(key, json);
}

JsonObject& JsonObject::pair(std::string_view key, double first, double second) {
    return add(key, '[' + numberText(first) + ", " + numberText(second) + ']');
}

JsonObject& JsonObject::ids(std::string_view key, const std::vector<Id>& values) {
    std::string json;
    for (const Id id : values) {
        json += (json.empty() ? "" : ", ") + std::to_string(id);
    }
    return add(key, '[' + json + ']');
}

JsonObject& JsonObject::add(std::string_view key, const std::string& json) {
    members_.push_back('"' + std::string(key) + "\": " + json);
    return *this;
}

std::string JsonObject::joined(std::string_view separator) const {
    std::string json;
    for (const std::string& member : members_) {
        json.append(json.empty() ? "" : separator).append(member);
    }
    return json;
}

const char* outcomeKey(ShotEnd::Kind kind) {
    return std::array{"goal", "drain", "escaped", "stuck", "moving"}.at(static_cast<std::size_t>(kind));
}

}  // namespace carom::cli
