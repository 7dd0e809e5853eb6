#include "app/exchange/tiled/properties.h"

#include <algorithm>
#include <unordered_map>

#include "core/io/custom_properties.h"
#include "core/io/number_text.h"

namespace carom::tiled {
namespace {

std::string valueOfProperty(const Element& property);

Properties membersOfClass(const Element& owner) {
    Properties members;
    const std::optional<Element> holder = owner.xml() ? owner.child("properties") : owner;
    for (const Element& property : holder ? holder->children("property", "properties") : std::vector<Element>()) {
        members.push_back({property.text("name"), valueOfProperty(property)});
    }
    return members;
}

std::string valueOfProperty(const Element& property) {
    const std::string type = property.text("type");
    if (type == "list") {
        std::string items;
        for (const Element& item : property.children("item", "value")) {
            items += (items.empty() ? "" : ", ") + valueOfProperty(item);
        }
        return '[' + items + ']';
    }
    if (property.json()) {
        const std::optional<JsonValue> value = property.json()->find("value");
        return value ? value->json() : "null";
    }
    if (type == "class") {
        const Properties members = membersOfClass(property);
        return members.empty() ? "{}" : joinProperties(merged({&members}));
    }
    if (type == "bool") {
        return property.flag("value", false) ? "true" : "false";
    }
    // Text of several lines is the element's content.
    const std::string text = property.xml()->has("value") ? property.text("value") : property.xml()->text.toStdString();
    const std::optional<double> number = parseNumber(text);
    return number && (type == "int" || type == "float" || type == "object") ? numberText(*number) : jsonOfText(text);
}

Properties fitForScene(Properties properties) {
    for (JsonMember& property : properties) {
        if (property.json.starts_with('{') || property.json.starts_with('[')) {
            // This makes text of what is nested too deeply for a scene file.
            property.json = jsonOfTyped(property.json);
        }
    }
    return merged({&properties});
}

}  // namespace

Properties readProperties(const Element& owner) {
    const std::optional<Element> holder = owner.child("properties");
    if (holder && holder->json() && holder->json()->type() == JsonType::Object) {
        return readPlainProperties(*holder->json());
    }
    return holder ? fitForScene(membersOfClass(owner)) : Properties();
}

Properties readPlainProperties(JsonValue object) {
    Properties properties;
    for (const JsonValue member : object) {
        properties.push_back({std::string(member.key()), member.json()});
    }
    return fitForScene(std::move(properties));
}

Properties merged(std::initializer_list<const Properties*> lists) {
    std::vector<const JsonMember*> winners;
    std::unordered_map<std::string_view, std::size_t> places;
    for (const Properties* list : lists) {
        for (const JsonMember& property : *list) {
            const auto [place, isNew] = places.try_emplace(property.key, winners.size());
            if (isNew) {
                winners.push_back(&property);
            } else {
                winners[place->second] = &property;
            }
        }
    }
    Properties result;
    result.reserve(winners.size());
    for (const JsonMember* winner : winners) {
        result.push_back(*winner);
    }
    return result;
}

std::size_t bytesOf(const Properties& properties) {
    std::size_t bytes = 0;
    for (const JsonMember& property : properties) {
        bytes += sizeof(JsonMember) + property.key.size() + property.json.size();
    }
    return bytes;
}

const std::string* findProperty(const Properties& properties, std::string_view key) {
    const auto found = std::ranges::find(properties, key, &JsonMember::key);
    return found == properties.end() ? nullptr : &found->json;
}

std::string jsonOfText(std::string_view text) {
    std::string json;
    appendJsonString(json, text);
    return json;
}

std::string textOfJson(const std::string& json) {
    if (!json.starts_with('"')) {
        return json;
    }
    const JsonTree tree = parseJson(json);
    return std::string(JsonValue(tree).text());
}

}  // namespace carom::tiled
