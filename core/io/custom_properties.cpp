#include "core/io/custom_properties.h"

#include "core/io/json_tree.h"

namespace carom {
namespace {

std::optional<JsonTree> parseIfJson(const std::string& text) {
    try {
        return parseJson(text);
    } catch (const JsonError&) {
        return std::nullopt;
    }
}

}  // namespace

std::optional<std::vector<JsonMember>> splitProperties(const std::string& text) {
    std::vector<JsonMember> members;
    if (text.empty()) {
        return members;
    }
    const std::optional<JsonTree> tree = parseIfJson(text);
    if (!tree || JsonValue(*tree).type() != JsonType::Object) {
        return std::nullopt;
    }
    for (const JsonValue member : JsonValue(*tree)) {
        members.push_back({std::string(member.key()), member.json()});
    }
    return members;
}

std::string joinProperties(const std::vector<JsonMember>& members) {
    std::string text;
    for (const JsonMember& member : members) {
        text += text.empty() ? "{" : ", ";
        appendJsonString(text, member.key);
        text += ": " + member.json;
    }
    return text.empty() ? text : text + '}';
}

std::string jsonOfTyped(const std::string& typed) {
    if (const std::optional<JsonTree> tree = parseIfJson(typed)) {
        std::string json = JsonValue(*tree).json();
        // The parser drops comments, but in "5 // five" they are part of the text.
        const bool whole = json == typed || (json.front() == typed.front() && json.back() == typed.back() &&
                                             JsonValue(*tree).type() >= JsonType::String);
        // In a file the value lies within the scene, a list, an object and its properties.
        if (whole && parseIfJson("[[[[" + json + "]]]]")) {
            return json;
        }
    }
    std::string quoted;
    appendJsonString(quoted, typed);
    return quoted;
}

std::string typedOfJson(const std::string& json) {
    if (const std::optional<JsonTree> tree = parseIfJson(json); tree && JsonValue(*tree).type() == JsonType::String) {
        std::string bare(JsonValue(*tree).text());
        if (bare.find_first_of("\n\r\t") == std::string::npos && jsonOfTyped(bare) == json) {
            return bare;
        }
    }
    return json;
}

}  // namespace carom
