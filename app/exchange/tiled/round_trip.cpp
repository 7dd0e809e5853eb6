#include "app/exchange/tiled/round_trip.h"

#include <algorithm>

#include "app/exchange/redrawing.h"
#include "app/exchange/tiled/map_reader.h"
#include "app/exchange/tiled/properties.h"
#include "app/exchange/tiled/redrawn_figure.h"
#include "app/exchange/tiled/shapes.h"
#include "core/io/custom_properties.h"
#include "core/text/number_text.h"

namespace carom::tiled {
namespace {

std::string textOfProperty(const Properties& properties, std::string_view name) {
    const std::string* json = findProperty(properties, name);
    return json ? textOfJson(*json) : std::string();
}

bool isSameValue(const std::string& ours, const std::string& theirs) {
    const std::optional<double> a = parseNumber(ours);
    const std::optional<double> b = parseNumber(theirs);
    return a && b ? std::abs(*a - *b) <= 1e-14 * std::abs(*a) : textOfJson(ours) == textOfJson(theirs);
}

TypedProperty editedProperty(const TypedProperty& carried, const TypedProperty& now) {
    // Outside the project that defines a type, Tiled forgets its name and, in XML, the members of a class.
    const bool isForgotten = now.type.empty() && carried.type.find(':') != std::string::npos;
    const bool isSame = isSameValue(plainValue(carried), now.json) || (isForgotten && now.json == "{}");
    return {carried.key, isSame ? carried.json : now.json, isForgotten ? carried.type : now.type};
}

/// Keeps the order and the spelling of the values that nobody has edited. References get the map's ids.
void updateCustomProperties(Object& object, const Properties& plain) {
    std::map<std::string, const TypedProperty*> unmatched;
    for (const TypedProperty& property : plain) {
        if (!isOwnProperty(property.key)) {
            unmatched[property.key] = &property;
        }
    }
    const Properties carried = splitTypedProperties(object.properties);
    Properties result;
    for (const TypedProperty& member : carried) {
        if (const auto found = unmatched.find(plainText(member.key)); found != unmatched.end()) {
            result.push_back(editedProperty(member, *found->second));
            unmatched.erase(found);
        } else if (isOwnProperty(member.key)) {
            result.push_back(member);
        }
    }
    for (const auto& entry : unmatched) {
        result.push_back(*entry.second);
    }
    if (result != carried) {
        object.properties = joinTypedProperties(result);
    }
}

}  // namespace

std::optional<std::string> originalNameOf(const MapLayer& layer) {
    // It is JSON within the text, since a name may have letters that XML cannot hold.
    const Properties carried = splitTypedProperties(textOfProperty(layer.properties, layerProperty));
    if (carried.empty()) {
        return std::nullopt;
    }
    const std::string name = textOfProperty(carried, "name");
    const bool kept = layer.name == layerTitle(name, true) || layer.name == layerTitle(name, false);
    return kept ? std::optional(name) : std::nullopt;
}

RoundTripReader::RoundTripReader(const Map& map, Imported& imported) : imported_(imported), keys_(imported) {
    if (const std::string settings = textOfProperty(map.properties, carriedProperty); !settings.empty()) {
        keys_.readSettings(settings);
    }
    exported_.scene.materials = imported.scene.materials;
    if (const std::string materials = textOfProperty(map.properties, exportedMaterialsProperty); !materials.empty()) {
        CarriedKeysReader(exported_).readSettings(materials);
    }
}

std::optional<RestoredObject> RoundTripReader::restore(const MapObject& source, const Properties& properties,
                                                       const Affine& outer) {
    std::optional<AnyObject> object = objectOfKind(textOfProperty(properties, kindProperty));
    if (!object) {
        return std::nullopt;
    }
    const std::optional<Outline> exact = parseOutline(textOfProperty(properties, outlineProperty));
    std::optional<Outline> drawn = whyNoOutline(source) ? std::nullopt : outlineOf(source, {});
    if (!drawn && (source.shape == Shape::Point || source.points.size() == 1 || source.shape == Shape::Rectangle)) {
        drawn = Outline::ring(source.position, 0);
    }
    if (!drawn) {
        return std::nullopt;
    }
    const std::string what = labelOf(source);
    const std::string keys = textOfProperty(properties, carriedProperty);
    if (!keys.empty()) {
        keys_.read(keys, *object, what);
    }
    setOutline(*object, exact.value_or(*drawn));
    if (std::holds_alternative<Wall>(*object)) {
        applyPlainKeys(properties, *object, what);
    }
    if (const char* loss = exact ? followFigure(*object, source, *drawn) : nullptr) {
        imported_.skip(what, loss);
    }
    Object& common = commonOf(*object);
    // Without its number, the order of the map's ids decides, in which Tiled puts a copy after its original.
    IdClaim claim;
    if (const std::string* number = findProperty(properties, numberProperty)) {
        claim = {parseNumber(*number) == source.id, plainText(common.name) == source.name,
                 exact ? shiftBetween(exact->bounds(), outlineOfAny(*object).bounds()) : infinity};
    }
    transformAny(*object, outer);
    if (plainText(common.name) != source.name) {
        common.name = source.name;
    }
    updateCustomProperties(common, properties);
    return RestoredObject{std::move(*object), claim};
}

void RoundTripReader::applyPlainKeys(const Properties& properties, AnyObject& wall, const std::string& what) {
    // A wall that was drawn in Tiled has no values that the writer looked up for it.
    const bool wasExported = findProperty(properties, carriedProperty) != nullptr;
    for (const PlainKey& known : plainKeysOf(std::get<Wall>(wall), exported_.scene)) {
        const std::string* json = findProperty(properties, known.property);
        if (json && !(isSameValue(known.json, *json) && (wasExported || !findProperty(properties, "caromMaterial")))) {
            keys_.read(joinProperties({{known.key, *json}}), wall, what);
        } else if (!json && !known.isDefault) {
            known.unset(std::get<Wall>(wall));
        }
    }
}

}  // namespace carom::tiled
