#include "app/exchange/tiled/map_export.h"

#include <algorithm>

#include "app/exchange/redrawing.h"
#include "app/exchange/tiled/own_properties.h"
#include "app/exchange/tiled/properties.h"
#include "app/exchange/tiled/shapes.h"
#include "core/io/custom_properties.h"

namespace carom::tiled {
namespace {

/// JSON as the value of a text property. JSON leaves two letters unescaped that XML forbids.
std::string asTextProperty(const std::string& json) {
    QString text = QString::fromStdString(json);
    return jsonOfText(text.replace(QChar(0xFFFE), "\\ufffe").replace(QChar(0xFFFF), "\\uffff").toStdString());
}

MapObject exportedObject(const AnyObject& object, const Object& common, const Scene& scene,
                         const std::function<Id(Id)>& idInMap) {
    const Outline outline = outlineOfAny(object);
    MapObject result{figureOf(outline)};
    result.name = plainText(common.name);
    Properties properties{{kindProperty, jsonOfText(kindNameOf(object))}};
    if (const auto* wall = std::get_if<Wall>(&object)) {
        for (const PlainKey& key : plainKeysOf(*wall, scene)) {
            if (!key.isDefault) {
                properties.push_back({key.property, key.json});
            }
        }
    }
    for (const TypedProperty& member : splitTypedProperties(withReferencesChanged(common.properties, idInMap))) {
        if (member.key == classKey && member.json.starts_with('"') && member.json != "\"\"") {
            result.className = plainText(textOfJson(member.json));
        } else if (!isOwnProperty(member.key)) {
            properties.push_back({plainText(member.key), plainValue(member), plainText(member.type)});
        }
    }
    properties.push_back({numberProperty, std::to_string(idInMap(common.id))});
    properties.push_back({outlineProperty, jsonOfText(outlineText(outline))});
    properties.push_back({carriedProperty, asTextProperty(carriedKeys(object))});
    result.properties = merged({&properties});
    return result;
}

MapLayer exportedLayer(const std::string& name, bool ofWalls, const Scene& scene) {
    const Layer* layer = scene.findLayer(name);
    MapLayer result{.name = layerTitle(name, ofWalls), .visible = !layer || !layer->off};
    if (result.name != name) {
        result.properties = {{layerProperty, asTextProperty(joinProperties({{"name", jsonOfText(name)}}))}};
    }
    return result;
}

}  // namespace

Map mapOfScene(const Scene& scene) {
    constexpr double cellSize = 32;
    Map map{.grid = {cellSize, cellSize}, .properties = {{carriedProperty, asTextProperty(carriedSettings(scene))}}};
    if (!scene.materials.empty()) {
        map.properties.push_back({exportedMaterialsProperty,
                                  asTextProperty(carriedSettings(Scene{Settings{.materials = scene.materials}}))});
    }
    std::map<std::pair<std::string, bool>, std::size_t> places;
    const auto layerFor = [&](const std::string& name, bool ofWalls) -> MapLayer& {
        const auto [place, isNew] = places.try_emplace({name, ofWalls}, map.layers.size());
        return isNew ? map.layers.emplace_back(exportedLayer(name, ofWalls, scene)) : map.layers[place->second];
    };
    for (const Layer& layer : scene.layers) {
        layerFor(layer.name, true);
    }
    Box extent = Box::around({1, 1});
    std::map<Id, Id> numbers;
    for (const Id id : idsOf(scene)) {
        numbers.emplace(id, numbers.size() + 1);
    }
    const auto idInMap = [&numbers](Id id) { return numbers[id]; };
    forEachObjectList([&](auto list) {
        for (const auto& kind : scene.*list) {
            const AnyObject object = kind;
            MapLayer& layer = layerFor(kind.layer, std::holds_alternative<Wall>(object));
            layer.objects.emplace_back(exportedObject(object, kind, scene, idInMap)).id =
                static_cast<int>(idInMap(kind.id));
            extent = extent.with(outlineOfAny(object).bounds());
        }
    });
    map.size = {std::ceil(extent.high.x / cellSize), std::ceil(extent.high.y / cellSize)};
    return map;
}

}  // namespace carom::tiled
