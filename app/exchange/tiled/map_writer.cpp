#include "app/exchange/tiled/map_writer.h"

#include <algorithm>

#include <QXmlStreamWriter>

#include "app/exchange/tiled/own_properties.h"
#include "app/exchange/tiled/properties.h"
#include "app/exchange/tiled/shapes.h"
#include "core/io/custom_properties.h"
#include "core/text/number_text.h"

namespace carom::tiled {
namespace {

/// The attributes of an element or the members of an object, with JSON values.
using Fields = std::vector<JsonMember>;

Fields fieldsOf(const Map& map) {
    std::size_t objects = 0;
    for (const MapLayer& layer : map.layers) {
        objects += layer.objects.size();
    }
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
            {"nextobjectid", std::to_string(objects + 1)}};
}

Fields fieldsOf(const MapLayer& layer, std::size_t id) {
    return {{"id", std::to_string(id)},
            {"name", jsonOfText(layer.name)},
            {"visible", layer.visible ? "true" : "false"},
            {"opacity", "1"},
            {"x", "0"},
            {"y", "0"},
            {"draworder", R"("index")"}};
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

}  // namespace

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

}  // namespace carom::tiled
