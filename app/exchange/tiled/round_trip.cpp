#include "app/exchange/tiled/round_trip.h"

#include <algorithm>

#include "app/exchange/tiled/map_reader.h"
#include "app/exchange/tiled/properties.h"
#include "app/exchange/tiled/shapes.h"
#include "core/io/custom_properties.h"
#include "core/io/number_text.h"
#include "core/scene/transform.h"

namespace carom::tiled {
namespace {

std::string textOfProperty(const Properties& properties, std::string_view name) {
    const std::string* json = findProperty(properties, name);
    return json ? textOfJson(*json) : std::string();
}

/// Tiled saves places with six digits.
bool isResaved(Vec2 ours, Vec2 theirs) {
    const auto agree = [](double a, double b) { return std::abs(a - b) <= 5.1e-6 * std::abs(a) + 1e-9; };
    return agree(ours.x, theirs.x) && agree(ours.y, theirs.y);
}

bool isSameValue(const std::string& ours, const std::string& theirs) {
    const std::optional<double> a = parseNumber(ours);
    const std::optional<double> b = parseNumber(theirs);
    return a && b ? std::abs(*a - *b) <= 1e-14 * std::abs(*a) : textOfJson(ours) == textOfJson(theirs);
}

bool hasSameShape(const Figure& ours, const Figure& theirs) {
    return ours.shape == theirs.shape &&
           (isLine(ours.shape) ? std::ranges::equal(ours.points, theirs.points, isResaved)
                               : ours.shape == Shape::Point || isResaved(ours.size, theirs.size));
}

void setOutline(AnyObject& object, Outline outline) {
    const Box box = outline.bounds();
    const Circle circle = outline.circle.value_or(Circle{box.center(), (box.size().x + box.size().y) / 4});
    if (auto* ball = std::get_if<Ball>(&object)) {
        ball->position = circle.center;
        ball->radius = circle.radius;
    } else if (auto* launcher = std::get_if<Launcher>(&object)) {
        launcher->position = circle.center;
    } else if (auto* zone = std::get_if<Zone>(&object)) {
        outline.closed = !outline.nodes.empty();
        zone->outline = std::move(outline);
    } else {
        std::get<Wall>(object).outline = std::move(outline);
    }
}

void transformAny(AnyObject& object, const Affine& affine) {
    if (affine != Affine()) {
        std::visit([&affine](auto& kind) { transform(kind, affine); }, object);
    }
}

/// Keeps the order, the types and the spelling of the values that nobody has edited.
void updateCustomProperties(Object& object, const Properties& plain) {
    std::map<std::string, const JsonMember*> unmatched;
    for (const JsonMember& property : plain) {
        if (!isOwnProperty(property.key)) {
            unmatched[property.key] = &property;
        }
    }
    const std::optional<Properties> carried = splitProperties(object.properties);
    Properties result;
    for (const JsonMember& member : carried.value_or(Properties())) {
        if (const auto found = unmatched.find(plainText(member.key)); found != unmatched.end()) {
            const std::string& json = found->second->json;
            result.push_back({member.key, isSameValue(plainValue(member.json), json) ? member.json : json});
            unmatched.erase(found);
        } else if (isOwnProperty(member.key)) {
            result.push_back(member);
        }
    }
    for (const auto& entry : unmatched) {
        result.push_back(*entry.second);
    }
    if (result != carried.value_or(Properties())) {
        object.properties = joinProperties(result);
    }
}

}  // namespace

std::optional<std::string> originalNameOf(const MapLayer& layer) {
    // It is JSON within the text, since a name may have letters that XML cannot hold.
    const std::optional<Properties> carried = splitProperties(textOfProperty(layer.properties, layerProperty));
    if (!carried || carried->empty()) {
        return std::nullopt;
    }
    const std::string name = textOfProperty(*carried, "name");
    const bool kept = layer.name == layerTitle(name, true) || layer.name == layerTitle(name, false);
    return kept ? std::optional(name) : std::nullopt;
}

RoundTripReader::RoundTripReader(const Map& map, Imported& imported) : imported_(imported), keys_(imported) {
    if (const std::string settings = textOfProperty(map.properties, carriedProperty); !settings.empty()) {
        keys_.readSettings(settings);
    }
}

std::optional<AnyObject> RoundTripReader::restore(const MapObject& source, const Properties& properties,
                                                  const Affine& outer) {
    std::optional<AnyObject> object = objectOfKind(textOfProperty(properties, kindProperty));
    const std::optional<Outline> exact = parseOutline(textOfProperty(properties, outlineProperty));
    if (!object || !exact) {
        return std::nullopt;
    }
    const Figure written = figureOf(*exact, source.points.size());
    const bool reshaped = !hasSameShape(written, source);
    const std::optional<Outline> drawn = reshaped && !whyNoOutline(source) ? outlineOf(source, outer) : std::nullopt;
    if (reshaped && !drawn) {
        return std::nullopt;
    }
    keys_.read(textOfProperty(properties, carriedProperty), *object, labelOf(source));
    setOutline(*object, *exact);
    if (std::holds_alternative<Wall>(*object)) {
        applyPlainKeys(properties, *object, labelOf(source));
    }
    // Reshaping shifts an object's position too, but should not take a pivot along.
    if (!reshaped && (source.rotation != 0 || !isResaved(written.position, source.position))) {
        transformAny(*object, placementOf(source) * Affine::translation(-written.position));
    }
    transformAny(*object, outer);
    if (drawn) {
        setOutline(*object, *drawn);
        auto* wall = std::get_if<Wall>(&*object);
        if (wall && !wall->pieces.empty() && drawn->pieceCount() != exact->pieceCount()) {
            wall->pieces.clear();
            imported_.skip(labelOf(source), "it was reshaped, so its pieces have lost their own materials");
        }
    }
    Object& common = std::visit([](Object& base) -> Object& { return base; }, *object);
    if (plainText(common.name) != source.name) {
        common.name = source.name;
    }
    updateCustomProperties(common, properties);
    return object;
}

void RoundTripReader::applyPlainKeys(const Properties& properties, AnyObject& wall, const std::string& what) {
    for (const PlainKey& known : plainKeysOf(std::get<Wall>(wall), imported_.scene)) {
        const std::string* json = findProperty(properties, known.property);
        if (json && !isSameValue(known.json, *json)) {
            keys_.read(joinProperties({{known.key, *json}}), wall, what);
        }
    }
}

}  // namespace carom::tiled
