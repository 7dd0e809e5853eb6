#include "app/exchange/tiled/properties.h"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "core/io/custom_properties.h"
#include "core/text/number_text.h"
#include "core/text/text.h"

namespace carom::tiled {
namespace {

std::string valueOfProperty(const Element& property);

std::string typeOfProperty(const Element& property) {
    const std::string type = property.text("type");
    if (const std::string own = property.text("propertytype"); !own.empty()) {
        return (type.empty() ? "string" : type) + ':' + own;
    }
    return type == "color" || type == "file" || type == "object" ? type : "";
}

/// A path is written as seen from the file that holds it.
std::string pathFromMap(const std::string& path, const std::filesystem::path& holder,
                        const std::filesystem::path& mapFile) {
    if (path.empty() || path.starts_with('/') || path.find(':') != std::string::npos || holder == mapFile) {
        return path;
    }
    const std::filesystem::path target = (holder.parent_path() / path).lexically_normal();
    return target.lexically_proximate(mapFile.lexically_normal().parent_path()).generic_string();
}

Properties membersOfClass(const Element& owner) {
    Properties members;
    const std::optional<Element> holder = owner.xml() ? owner.child("properties") : owner;
    for (const Element& property : holder ? holder->children("property", "properties") : std::vector<Element>()) {
        const std::string json = valueOfProperty(property);
        members.push_back({property.text("name"), property.text("type") == "float" ? withPoint(json) : json,
                           typeOfProperty(property)});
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
        // As in a JSON map, the members' types are left to the class.
        Properties members = membersOfClass(property);
        for (TypedProperty& member : members) {
            member.type.clear();
        }
        return members.empty() ? "{}" : joinTypedProperties(merged({&members}));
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
    for (TypedProperty& property : properties) {
        if (property.json.starts_with('{') || property.json.starts_with('[')) {
            // This makes text of what is nested too deeply for a scene file.
            property.json = jsonOfTyped(property.json);
        }
    }
    return merged({&properties});
}

}  // namespace

Properties readProperties(const Element& owner, const std::filesystem::path& mapFile) {
    const std::optional<Element> holder = owner.child("properties");
    if (holder && holder->json() && holder->json()->type() == JsonType::Object) {
        return readPlainProperties(*holder->json());
    }
    Properties properties = holder ? fitForScene(membersOfClass(owner)) : Properties();
    for (TypedProperty& property : properties) {
        if (property.type == "file") {
            property.json = jsonOfText(pathFromMap(textOfJson(property.json), owner.file(), mapFile));
        }
    }
    return properties;
}

Properties readPlainProperties(JsonValue object) {
    Properties properties;
    for (const JsonValue member : object) {
        properties.push_back({std::string(member.key()), member.json()});
    }
    return fitForScene(std::move(properties));
}

Properties classProperty(const std::string& className) {
    return className.empty() ? Properties() : Properties{{classKey, jsonOfText(className)}};
}

Properties merged(std::initializer_list<const Properties*> lists) {
    Properties result;
    std::unordered_map<std::string_view, std::size_t> places;
    for (const Properties* list : lists) {
        for (const TypedProperty& property : *list) {
            const auto [place, isNew] = places.try_emplace(property.key, result.size());
            (isNew ? result.emplace_back() : result[place->second]) = property;
        }
    }
    return result;
}

std::size_t bytesOf(const Properties& properties) {
    std::size_t bytes = 0;
    for (const TypedProperty& property : properties) {
        bytes += sizeof(TypedProperty) + property.key.size() + property.json.size() + property.type.size();
    }
    return bytes;
}

const std::string* findProperty(const Properties& properties, std::string_view key) {
    const auto found = std::ranges::find(properties, key, &TypedProperty::key);
    return found == properties.end() ? nullptr : &found->json;
}

std::optional<bool> saysItCollides(const Properties& properties) {
    constexpr std::array names{"collides", "collide", "collision", "collidable", "solid", "isSolid"};
    for (const TypedProperty& property : properties) {
        if (std::ranges::any_of(names, [&](const char* name) { return equalIgnoringCase(property.key, name); })) {
            const std::string value = textOfJson(property.json);
            const bool isTrue = value == "1" || equalIgnoringCase(value, "true");
            if (isTrue || value == "0" || equalIgnoringCase(value, "false")) {
                return isTrue;
            }
        }
    }
    return std::nullopt;
}

std::string withPoint(const std::string& json) {
    return parseNumber(json) && json.find_first_of(".eE") == std::string::npos ? json + ".0" : json;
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
