#include <algorithm>

#include <QXmlStreamWriter>

#include "app/exchange/formats.h"
#include "app/exchange/redrawing.h"
#include "app/exchange/tiled/map_groups.h"
#include "app/exchange/tiled/map_model.h"
#include "app/exchange/tiled/own_properties.h"
#include "app/exchange/tiled/properties.h"
#include "app/exchange/tiled/shapes.h"
#include "core/io/custom_properties.h"
#include "core/scene/scene.h"
#include "core/text/number_text.h"

namespace carom {
namespace tiled {
namespace {

std::string asTextProperty(const std::string& json) {
    return jsonOfText(jsonFitForXml(json));
}

MapObject exportedObject(const AnyObject& object, const Object& common, const Scene& scene,
                         const std::function<Id(Id)>& idInMap) {
    const Outline outline = outlineOfAny(object);
    MapObject result{figureOf(outline)};
    result.name = plainText(common.name);
    Properties properties{{kindProperty, jsonOfText(kindNameOf(object))}};
    for (const PlainKey& key : plainKeysOf(object, scene)) {
        if (!key.isDefault) {
            properties.push_back({key.property, key.json});
        }
    }
    for (const TypedProperty& member : splitTypedProperties(withReferencesChanged(common.properties, idInMap))) {
        if (member.key == classKey && member.json.starts_with('"') && member.json != "\"\"") {
            result.className = plainText(textOfJson(member.json));
        } else if (!isOwnProperty(member.key)) {
            properties.push_back({plainText(member.key), plainValue(member), plainText(member.type)});
        }
    }
    if (const Group* group = scene.find(common.group)) {
        properties.push_back({groupProperty, std::to_string(group->id)});
        properties.push_back({groupNameProperty, jsonOfText(plainText(group->name))});
    }
    properties.push_back({numberProperty, std::to_string(idInMap(common.id))});
    properties.push_back({outlineProperty, jsonOfText(outlineText(outline))});
    properties.push_back({carriedProperty, asTextProperty(carriedKeys(object))});
    result.properties = merged({&properties});
    return result;
}

MapLayer exportedLayer(const std::string& name, LayerRole role, const Scene& scene) {
    const Layer* layer = scene.findLayer(name);
    MapLayer result{.name = layerTitle(name, role),
                    .visible = !layer || !layer->off,
                    .opacity = role == LayerRole::Disabled ? 0.35 : 1,
                    .color = role == LayerRole::Sensors ? "#1a9bb0" : ""};
    if (result.name != name) {
        result.properties = {{layerProperty, asTextProperty(joinProperties({{"name", jsonOfText(name)}}))}};
    }
    return result;
}

/// A map of object layers. Its texts are fit for XML, and each property is a flag, a number, a text or a class.
Map mapOfScene(const Scene& scene) {
    constexpr double cellSize = 32;
    Map map{.grid = {cellSize, cellSize}, .properties = {{carriedProperty, asTextProperty(carriedSettings(scene))}}};
    if (!scene.materials.empty()) {
        Scene palette;
        palette.materials = scene.materials;
        map.properties.push_back({exportedMaterialsProperty, asTextProperty(carriedSettings(palette))});
    }
    std::map<std::pair<std::string, LayerRole>, std::size_t> places;
    const auto layerFor = [&](const std::string& name, LayerRole role) -> MapLayer& {
        const auto [place, isNew] = places.try_emplace({name, role}, map.layers.size());
        return isNew ? map.layers.emplace_back(exportedLayer(name, role, scene)) : map.layers[place->second];
    };
    for (const Layer& layer : scene.layers) {
        layerFor(layer.name, LayerRole::Walls);
    }
    Box extent = Box::around({1, 1});
    std::map<Id, Id> numbers;
    for (const Id id : idsOf(scene)) {
        numbers.emplace(id, numbers.size() + 1);
    }
    const auto idInMap = [&numbers](Id id) { return numbers[id]; };
    // Groups and rules are numbered too, so that a reference to one never names an object that is added in Tiled.
    map.nextObjectId = idsOf(scene).size() + 1;
    if (!scene.groups.empty()) {
        map.properties.push_back({groupListProperty, asTextProperty(groupListText(scene, idInMap))});
    }
    if (!scene.rules.empty()) {
        map.properties.push_back({ruleListProperty, asTextProperty(carriedRules(scene))});
    }
    forEachObjectList([&](auto list) {
        for (const auto& kind : scene.*list) {
            const AnyObject object = kind;
            MapLayer& layer = layerFor(kind.layer, layerRoleOf(object));
            layer.objects.emplace_back(exportedObject(object, kind, scene, idInMap)).id =
                static_cast<int>(idInMap(kind.id));
            extent = extent.with(outlineOfAny(object).bounds());
        }
    });
    map.size = {std::ceil(extent.high.x / cellSize), std::ceil(extent.high.y / cellSize)};
    return map;
}

/// The attributes of an element or the members of an object, with JSON values.
using Fields = std::vector<JsonMember>;

Fields fieldsOf(const Map& map) {
    return {{"version", R"("1.8")"},
            {"tiledversion", R"("1.8.2")"},
            {"orientation", R"("orthogonal")"},
            {"renderorder", R"("right-down")"},
            {"width", numberText(map.size.x)},
            {"height", numberText(map.size.y)},
            {"tilewidth", numberText(map.grid.x)},
            {"tileheight", numberText(map.grid.y)},
            {"infinite", "false"},
            {"nextlayerid", std::to_string(map.layers.size() + 1)},
            {"nextobjectid", std::to_string(map.nextObjectId)}};
}

Fields fieldsOf(const MapLayer& layer, std::size_t id) {
    Fields fields{{"id", std::to_string(id)},
                  {"name", jsonOfText(layer.name)},
                  {"visible", layer.visible ? "true" : "false"},
                  {"opacity", numberText(layer.opacity)},
                  {"x", "0"},
                  {"y", "0"},
                  {"draworder", R"("index")"}};
    if (!layer.color.empty()) {
        fields.push_back({"color", jsonOfText(layer.color)});
    }
    return fields;
}

Fields fieldsOf(const MapObject& object) {
    return {{"id", std::to_string(object.id)},
            {"name", jsonOfText(object.name)},
            {"type", jsonOfText(object.className)},
            {"x", numberText(object.position.x)},
            {"y", numberText(object.position.y)},
            {"width", numberText(object.size.x)},
            {"height", numberText(object.size.y)},
            {"rotation", "0"},
            {"visible", "true"}};
}

const char* tiledTypeOf(const std::string& json) {
    if (const std::optional<double> number = parseNumber(json)) {
        return json.find_first_of(".eE") == std::string::npos && std::abs(*number) < 0x1p31 ? "int" : "float";
    }
    if (json.starts_with('{')) {
        return "class";
    }
    return json == "true" || json == "false" ? "bool" : "string";
}

/// All but the value.
Fields fieldsOf(const TypedProperty& property) {
    const std::size_t colon = property.type.find(':');
    const std::string type = property.type.empty() ? tiledTypeOf(property.json) : property.type.substr(0, colon);
    Fields fields{{"name", jsonOfText(property.key)}, {"type", jsonOfText(type)}};
    if (colon != std::string::npos) {
        fields.push_back({"propertytype", jsonOfText(property.type.substr(colon + 1))});
    }
    return fields;
}

const char* markOf(Shape shape) {
    return std::ranges::find(shapeNames, shape, &std::pair<Shape, const char*>::first)->second;
}

void startXmlElement(QXmlStreamWriter& xml, const char* name, const Fields& fields, const Properties& properties) {
    const auto attribute = [&xml](const std::string& key, const std::string& text) {
        xml.writeAttribute(QString::fromStdString(key), QString::fromStdString(plainText(text)));
    };
    xml.writeStartElement(name);
    for (const auto& [key, json] : fields) {
        attribute(key, json == "true" || json == "false" ? std::to_string(int{json == "true"}) : textOfJson(json));
    }
    if (properties.empty()) {
        return;
    }
    xml.writeStartElement("properties");
    for (const TypedProperty& property : properties) {
        const bool isClass = property.json.starts_with('{');
        startXmlElement(xml, "property", fieldsOf(property),
                        isClass ? splitTypedProperties(property.json) : Properties());
        if (!isClass) {
            attribute("value", textOfJson(property.json));
        }
        xml.writeEndElement();
    }
    xml.writeEndElement();
}

/// `jsonOf` gives the text of one item.
template <class Items, class JsonOf>
std::string jsonListOf(const Items& items, const char* beforeEach, JsonOf jsonOf) {
    std::string list;
    for (const auto& item : items) {
        list += list.empty() ? "" : ",";
        list += beforeEach + jsonOf(item);
    }
    return '[' + list + ']';
}

Fields withJsonProperties(Fields fields, const Properties& properties) {
    if (!properties.empty()) {
        fields.push_back({"properties", jsonListOf(properties, "\n      ", [](const TypedProperty& property) {
                              Fields members = fieldsOf(property);
                              members.push_back({"value", property.json});
                              return joinProperties(members);
                          })});
    }
    return fields;
}

std::string jsonOfMapObject(const MapObject& object) {
    const auto jsonOfPoint = [](Vec2 point) {
        return joinProperties({{"x", numberText(point.x)}, {"y", numberText(point.y)}});
    };
    Fields fields = fieldsOf(object);
    fields.push_back(
        {markOf(object.shape), isLine(object.shape) ? jsonListOf(object.points, "", jsonOfPoint) : "true"});
    return joinProperties(withJsonProperties(fields, object.properties));
}

std::string xmlOfMap(const Map& map) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    startXmlElement(xml, "map", fieldsOf(map), map.properties);
    std::size_t layerId = 0;
    for (const MapLayer& layer : map.layers) {
        startXmlElement(xml, "objectgroup", fieldsOf(layer, ++layerId), layer.properties);
        for (const MapObject& object : layer.objects) {
            startXmlElement(xml, "object", fieldsOf(object), object.properties);
            xml.writeEmptyElement(markOf(object.shape));
            std::string points;
            for (const Vec2 point : object.points) {
                points += (points.empty() ? "" : " ") + numberText(point.x) + ',' + numberText(point.y);
            }
            if (isLine(object.shape)) {
                xml.writeAttribute("points", QString::fromStdString(points));
            }
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes.toStdString();
}

std::string jsonOfMap(const Map& map) {
    std::size_t layerId = 0;
    const auto jsonOfLayer = [&layerId](const MapLayer& layer) {
        Fields fields = withJsonProperties(fieldsOf(layer, ++layerId), layer.properties);
        fields.push_back({"type", R"("objectgroup")"});
        fields.push_back({"objects", jsonListOf(layer.objects, "\n    ", jsonOfMapObject)});
        return joinProperties(fields);
    };
    Fields fields = withJsonProperties(fieldsOf(map), map.properties);
    fields.insert(fields.begin(), {"type", R"("map")"});
    fields.push_back({"tilesets", "[]"});
    fields.push_back({"layers", jsonListOf(map.layers, "\n  ", jsonOfLayer)});
    return joinProperties(fields) + '\n';
}

}  // namespace
}  // namespace tiled

std::string tmxText(const Scene& scene) {
    return tiled::xmlOfMap(tiled::mapOfScene(scene));
}

std::string tmjText(const Scene& scene) {
    return tiled::jsonOfMap(tiled::mapOfScene(scene));
}

}  // namespace carom
