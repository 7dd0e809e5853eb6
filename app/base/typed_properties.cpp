#include "app/base/typed_properties.h"

#include <algorithm>

#include "core/io/custom_properties.h"
#include "core/scene/limits.h"
#include "core/text/number_text.h"

namespace carom {
namespace {

constexpr std::string_view propertyTypesKey = "propertyTypes";

bool fitsType(const std::string& json, const std::string& type) {
    if (type == "object" || type.starts_with("int:")) {
        const double number = parseNumber(json).value_or(0.5);
        return number == std::floor(number) && std::abs(number) <= static_cast<double>(limits::id);
    }
    if (type.starts_with("class:")) {
        return json.starts_with('{');
    }
    return json.starts_with('"') && (type == "color" || type == "file" || type.starts_with("string:"));
}

}  // namespace

std::vector<TypedProperty> splitTypedProperties(const std::string& text) {
    std::vector<TypedProperty> properties;
    std::map<std::string, std::string> types;
    for (const JsonMember& member : splitProperties(text).value_or(std::vector<JsonMember>())) {
        if (member.key != propertyTypesKey || !member.json.starts_with('{')) {
            properties.push_back({member.key, member.json});
            continue;
        }
        for (const JsonMember& entry : splitProperties(member.json).value_or(std::vector<JsonMember>())) {
            types[entry.key] = typedOfJson(entry.json);
        }
    }
    for (TypedProperty& property : properties) {
        if (const auto type = types.find(property.key); type != types.end() && fitsType(property.json, type->second)) {
            property.type = type->second;
        }
    }
    return properties;
}

std::string joinTypedProperties(const std::vector<TypedProperty>& properties) {
    std::vector<JsonMember> members;
    std::vector<JsonMember> types;
    for (const TypedProperty& property : properties) {
        members.push_back({property.key, property.json});
        if (fitsType(property.json, property.type)) {
            types.push_back({property.key, jsonOfTyped(property.type)});
        }
    }
    if (!types.empty() && std::ranges::find(members, propertyTypesKey, &JsonMember::key) == members.end()) {
        members.push_back({std::string(propertyTypesKey), joinProperties(types)});
    }
    return joinProperties(members);
}

std::string withReferencesChanged(const std::string& properties, const std::function<Id(Id)>& newId) {
    if (properties.find(propertyTypesKey) == std::string::npos) {
        return properties;
    }
    const std::vector<TypedProperty> before = splitTypedProperties(properties);
    std::vector<TypedProperty> after = before;
    for (TypedProperty& property : after) {
        const double id = property.isReference() ? parseNumber(property.json).value_or(0) : 0;
        if (id > 0) {
            property.json = std::to_string(newId(static_cast<Id>(id)));
        }
    }
    return after == before ? properties : joinTypedProperties(after);
}

void relinkReferences(Object& object, const std::map<Id, Id>& newIds) {
    object.properties = withReferencesChanged(object.properties, [&](Id id) {
        const auto found = newIds.find(id);
        return found == newIds.end() ? id : found->second;
    });
}

void copyReferences(const Scene& source, SceneWithCopies& result, Provenance provenance) {
    std::map<Id, std::size_t> places;
    for (const Id id : idsOf(source)) {
        places.emplace(id, places.size());
    }
    for (std::size_t first = 0; !places.empty() && first < result.copies.size(); first += places.size()) {
        const auto copyOf = [&](Id id) {
            const auto place = places.find(id);
            const Id uncopied = provenance == Provenance::ThisScene ? id : 0;
            return place == places.end() ? uncopied : result.copies.at(first + place->second);
        };
        forEachList([&](auto list) {
            for (const Object& original : source.*list) {
                std::string changed = withReferencesChanged(original.properties, copyOf);
                if (changed != original.properties) {
                    (result.scene.*list).edit(copyOf(original.id)).properties = std::move(changed);
                }
            }
        });
    }
}

std::optional<SceneWithCopies> withLinkedCopies(const Scene& scene, std::span<const Id> ids,
                                                std::span<const Affine> placements) {
    std::optional<SceneWithCopies> result = withCopies(scene, ids, placements);
    if (result) {
        copyReferences(openExcerptOf(scene, ids), *result, Provenance::ThisScene);
    }
    return result;
}

std::optional<SceneWithCopies> withLinkedPaste(const Scene& scene, const Scene& source, Vec2 offset,
                                               Provenance provenance) {
    std::optional<SceneWithCopies> result = withPasted(scene, source, offset, provenance);
    if (result) {
        copyReferences(source, *result, provenance);
    }
    return result;
}

}  // namespace carom
