#include "app/exchange/tiled/own_properties.h"

#include <algorithm>
#include <array>

#include <QRegularExpression>

#include "app/exchange/tiled/properties.h"
#include "core/scene/capacity.h"
#include "core/text/number_text.h"

namespace carom::tiled {
namespace {

std::string floatJson(double value) {
    const std::string text = numberText(value);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

}  // namespace

bool isOwnProperty(std::string_view name) {
    static const std::vector<PlainKey> plain = plainKeysOf({}, {});
    return name.starts_with(carriedProperty) &&
           (name == carriedProperty || name == kindProperty || name == outlineProperty || name == layerProperty ||
            name == exportedMaterialsProperty || name == numberProperty ||
            std::ranges::any_of(plain, [name](const PlainKey& key) { return name == key.property; }));
}

Properties classProperty(const std::string& className) {
    return className.empty() ? Properties() : Properties{{classKey, jsonOfText(className)}};
}

std::vector<PlainKey> plainKeysOf(const Wall& wall, const Scene& scene) {
    const Coefficients surface = scene.coefficients(wall.surface);
    return {
        {"caromMaterial", "material", jsonOfText(plainText(wall.surface.material)),
         [](Wall& it) { it.surface.material.clear(); }, wall.surface.material.empty()},
        {"caromBounce", "bounce", floatJson(surface.bounce), [](Wall& it) { it.surface.bounce.reset(); }},
        {"caromSpeedKeptAlong", "friction", floatJson(surface.friction), [](Wall& it) { it.surface.friction.reset(); }},
        {"caromKick", "kick", floatJson(surface.kick), [](Wall& it) { it.surface.kick.reset(); }, surface.kick == 0},
        {"caromThickness", "thickness", floatJson(wall.thickness), [](Wall& it) { it.thickness = 0; },
         wall.thickness == 0},
        {"caromOneWay", "oneWay", wall.oneWay ? "true" : "false", [](Wall& it) { it.oneWay = false; }, !wall.oneWay},
        {"caromHits", "hits", wall.hits ? std::to_string(*wall.hits) : "", [](Wall& it) { it.hits.reset(); },
         !wall.hits},
        {"caromScore", "score", floatJson(wall.score), [](Wall& it) { it.score = 0; }, wall.score == 0}};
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

std::string layerTitle(const std::string& name, bool ofWalls) {
    if (name.empty()) {
        return ofWalls ? "walls" : "markers";
    }
    return plainText(name) + (ofWalls ? "" : " markers");
}

const char* kindNameOf(const AnyObject& object) {
    return kindNames.at(object.index());
}

std::optional<AnyObject> objectOfKind(const std::string& name) {
    for (const AnyObject& object : std::array<AnyObject, 4>{Wall(), Ball(), Zone(), Launcher()}) {
        if (name == kindNameOf(object)) {
            return object;
        }
    }
    return std::nullopt;
}

}  // namespace carom::tiled
