#include "app/exchange/tiled/own_properties.h"

#include <algorithm>
#include <array>

#include <QRegularExpression>

#include "app/exchange/likeness.h"
#include "app/exchange/redrawing.h"
#include "app/exchange/tiled/map_reader.h"
#include "app/exchange/tiled/properties.h"
#include "app/exchange/tiled/shapes.h"
#include "core/io/custom_properties.h"
#include "core/scene/capacity.h"
#include "core/scene/schema.h"
#include "core/text/number_text.h"

namespace carom::tiled {
namespace {

std::string floatJson(double value) {
    return withPoint(numberText(value));
}

/// Of old pieces and drawn nodes, which are compared each with each.
constexpr std::size_t mostArcSearches = 16'000'000;

/// Tiled saves places with six digits.
bool isResaved(Vec2 ours, Vec2 theirs) {
    const auto agree = [](double a, double b) { return std::abs(a - b) <= 5.1e-6 * std::abs(a) + 1e-9; };
    return agree(ours.x, theirs.x) && agree(ours.y, theirs.y);
}

bool hasSameShape(const Figure& ours, const Figure& theirs) {
    return ours.shape == theirs.shape &&
           (isLine(ours.shape) ? std::ranges::equal(ours.points, theirs.points, isResaved)
                               : ours.shape == Shape::Point || isResaved(ours.size, theirs.size));
}

/// `drawn` with one arc for each run of segments that stands for an arc of `old`, which is seen through `edit`.
Outline withArcsOf(const Outline& old, const Affine& edit, const Outline& drawn) {
    const std::vector<Node>& nodes = drawn.nodes;
    if (old.circle || !edit.keepsShapes() || old.pieceCount() * nodes.size() > mostArcSearches) {
        return drawn;
    }
    const double rounding = roundingOf(drawn);
    Outline result{.closed = drawn.closed};
    std::size_t next = 0;
    for (std::size_t i = 0; i < old.pieceCount(); ++i) {
        const Piece arc = old.piece(i);
        const std::vector<Vec2> run = figureOf({.nodes = {{arc.from, arc.bulge}, {arc.to}}}).points;
        const auto startsAt = [&](std::size_t place) {
            return std::ranges::all_of(run, [&](Vec2 point) {
                return distance(edit.map(arc.from + point), nodes[place++ % nodes.size()].point) <= rounding;
            });
        };
        for (std::size_t start = next; arc.isArc() && start + run.size() - 1 <= drawn.pieceCount(); ++start) {
            if (startsAt(start)) {
                while (next <= start) {
                    result.nodes.push_back(nodes[next++]);
                }
                result.nodes.back().bulge = edit.determinant() < 0 ? -arc.bulge : arc.bulge;
                next = start + run.size() - 1;
                break;
            }
        }
    }
    result.nodes.insert(result.nodes.end(), nodes.begin() + static_cast<std::ptrdiff_t>(next), nodes.end());
    return result;
}

/// `object` has the outline that was exported, and follows what Tiled has made of it since. Arcs whose segments are
/// still there stay arcs. Sets `edit` to what moved it, and returns null or what was lost.
Message followFigure(AnyObject& object, const Figure& figure, const Outline& drawn, Affine& edit) {
    const Outline old = outlineOfAny(object);
    // Far more points than the map has cannot be the same shape, and are not worth making.
    const Figure written = figureOf(old, 2 * figure.points.size() + 1000);
    if (hasSameShape(written, figure)) {
        if (figure.rotation != 0 || !isResaved(written.position, figure.position)) {
            edit = placementOf(figure) * Affine::translation(-written.position);
            transformAny(object, edit);
        }
        return nullptr;
    }
    if (old.circle) {
        const Affine turn = Affine::rotation(figure.rotation, old.circle->center);
        edit = likenessOf(old, drawn).affine * turn;
        return redraw(object, drawn, edit);
    }
    const Likeness likeness = likenessOf(outlineOf(written, {}).value_or(Outline()), drawn);
    edit = likeness.affine;
    if (drawn.circle || !isLine(figure.shape)) {
        return redraw(object, drawn, likeness.affine);
    }
    const bool isStretched = likeness.isWhole && !likeness.affine.keepsShapes();
    return redraw(object, isStretched ? mapped(old, likeness.affine) : withArcsOf(old, likeness.affine, drawn),
                  likeness.affine);
}

std::optional<AnyObject> objectOfKind(const std::string& name) {
    for (const AnyObject& object :
         std::array<AnyObject, std::variant_size_v<AnyObject>>{Wall(), Ball(), Zone(), Launcher(), Art()}) {
        if (name == kindNameOf(object)) {
            return object;
        }
    }
    return std::nullopt;
}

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

Wall& asWall(AnyObject& object) {
    return std::get<Wall>(object);
}

std::vector<PlainKey> plainKeysOfWall(const Wall& wall, const Scene& scene) {
    const Coefficients surface = scene.coefficients(wall.surface);
    return {
        {"caromMaterial", "material", jsonOfText(plainText(wall.surface.material)),
         [](AnyObject& it) { asWall(it).surface.material.clear(); }, wall.surface.material.empty()},
        {"caromBounce", "bounce", floatJson(surface.bounce), [](AnyObject& it) { asWall(it).surface.bounce.reset(); }},
        {"caromSpeedKeptAlong", "friction", floatJson(surface.friction),
         [](AnyObject& it) { asWall(it).surface.friction.reset(); }},
        {"caromKick", "kick", floatJson(surface.kick), [](AnyObject& it) { asWall(it).surface.kick.reset(); },
         surface.kick == 0},
        {"caromThickness", "thickness", floatJson(wall.thickness), [](AnyObject& it) { asWall(it).thickness = 0; },
         wall.thickness == 0},
        {"caromOneWay", "oneWay", wall.oneWay ? "true" : "false", [](AnyObject& it) { asWall(it).oneWay = false; },
         !wall.oneWay},
        {"caromHits", "hits", wall.hits ? std::to_string(*wall.hits) : "",
         [](AnyObject& it) { asWall(it).hits.reset(); }, !wall.hits},
        {"caromScore", "score", floatJson(wall.score), [](AnyObject& it) { asWall(it).score = 0; }, wall.score == 0}};
}

/// Null for a ball or art.
auto* enabledFlagOf(auto& object) {
    using Flag = decltype(&std::get<Wall>(object).enabled);
    return std::visit(
        [](auto& kind) -> Flag {
            if constexpr (requires { kind.enabled; }) {
                return &kind.enabled;
            } else {
                return nullptr;
            }
        },
        object);
}

}  // namespace

bool isOwnProperty(std::string_view name) {
    static const std::set<std::string_view> names = [] {
        std::set<std::string_view> all{carriedProperty,           kindProperty,    outlineProperty, layerProperty,
                                       exportedMaterialsProperty, numberProperty,  groupProperty,   groupNameProperty,
                                       groupListProperty,         ruleListProperty};
        for (const AnyObject& object : std::array<AnyObject, 2>{Wall(), Zone()}) {
            for (const PlainKey& key : plainKeysOf(object, {})) {
                all.insert(key.property);
            }
        }
        return all;
    }();
    return name.starts_with(carriedProperty) && names.contains(name);
}

std::vector<PlainKey> plainKeysOf(const AnyObject& object, const Scene& scene) {
    std::vector<PlainKey> keys;
    if (const auto* wall = std::get_if<Wall>(&object)) {
        keys = plainKeysOfWall(*wall, scene);
    } else if (const auto* zone = std::get_if<Zone>(&object)) {
        keys.push_back({"caromZoneKind", "kind", jsonOfText(schema::zoneKinds.at(static_cast<std::size_t>(zone->kind))),
                        [](AnyObject&) {}});
    }
    if (const bool* enabled = enabledFlagOf(object)) {
        keys.push_back({"caromEnabled", "enabled", *enabled ? "true" : "false",
                        [](AnyObject& it) { *enabledFlagOf(it) = true; }, *enabled});
    }
    return keys;
}

std::string plainText(const std::string& text) {
    static const QRegularExpression unfit(R"([\x{0}-\x{8}\x{b}-\x{1f}\x{fffe}\x{ffff}])");
    return QString::fromStdString(text).replace(unfit, QString(QChar::ReplacementCharacter)).toStdString();
}

std::string plainValue(const TypedProperty& property) {
    const std::string& json = property.json;
    const bool isClass = property.type.starts_with("class:") && plainText(json) == json;
    return json == "true" || json == "false" || parseNumber(json) || isClass ? json
                                                                             : jsonOfText(plainText(textOfJson(json)));
}

LayerRole layerRoleOf(const AnyObject& object) {
    if (const bool* enabled = enabledFlagOf(object); enabled && !*enabled) {
        return LayerRole::Disabled;
    }
    if (const auto* zone = std::get_if<Zone>(&object); zone && zone->kind == Zone::Kind::Sensor) {
        return LayerRole::Sensors;
    }
    if (std::holds_alternative<Art>(object)) {
        return LayerRole::Art;
    }
    return std::holds_alternative<Wall>(object) ? LayerRole::Walls : LayerRole::Markers;
}

std::string layerTitle(const std::string& name, LayerRole role) {
    // By its name, what is drawn on the layer of art makes no wall.
    constexpr std::array words{"walls", "markers", "sensors", "disabled", "art (no collision)"};
    const char* word = words.at(static_cast<std::size_t>(role));
    if (name.empty()) {
        return word;
    }
    return role == LayerRole::Walls ? plainText(name) : plainText(name) + ' ' + word;
}

const char* kindNameOf(const AnyObject& object) {
    return kindNames.at(object.index());
}

std::optional<std::string> originalNameOf(const MapLayer& layer) {
    // It is JSON within the text, since a name may have letters that XML cannot hold.
    const Properties carried = splitTypedProperties(textOfProperty(layer.properties, layerProperty));
    if (carried.empty()) {
        return std::nullopt;
    }
    const std::string name = textOfProperty(carried, "name");
    constexpr std::array roles{LayerRole::Walls, LayerRole::Markers, LayerRole::Sensors, LayerRole::Disabled,
                               LayerRole::Art};
    const bool kept = std::ranges::any_of(roles, [&](LayerRole role) { return layer.name == layerTitle(name, role); });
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
    applyPlainKeys(properties, *object, what);
    Trace trace{exact && findProperty(properties, groupProperty) ? std::make_shared<const AnyObject>(*object)
                                                                 : nullptr};
    if (const Message loss = exact ? followFigure(*object, source, *drawn, trace.edit) : nullptr) {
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
    trace.edit = outer * trace.edit;
    if (plainText(common.name) != source.name) {
        common.name = source.name;
    }
    updateCustomProperties(common, properties);
    return RestoredObject{std::move(*object), claim, std::move(trace)};
}

void RoundTripReader::applyPlainKeys(const Properties& properties, AnyObject& object, const std::string& what) {
    // A wall that was drawn in Tiled has no values that the writer looked up for it.
    const bool wasExported = findProperty(properties, carriedProperty) != nullptr;
    for (const PlainKey& known : plainKeysOf(object, exported_.scene)) {
        const std::string* json = findProperty(properties, known.property);
        if (json && !(isSameValue(known.json, *json) && (wasExported || !findProperty(properties, "caromMaterial")))) {
            keys_.read(joinProperties({{known.key, *json}}), object, what);
        } else if (!json && !known.isDefault) {
            known.unset(object);
        }
    }
}

}  // namespace carom::tiled
