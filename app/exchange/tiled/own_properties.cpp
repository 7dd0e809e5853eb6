#include "app/exchange/tiled/own_properties.h"

#include <algorithm>
#include <array>

#include <QRegularExpression>

#include "app/exchange/tiled/properties.h"
#include "core/io/number_text.h"
#include "core/scene/capacity.h"

namespace carom::tiled {
namespace {

/// In the order of AnyObject.
constexpr std::array kindNames{"wall", "ball", "zone", "launcher"};

std::string floatJson(double value) {
    const std::string text = numberText(value);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

}  // namespace

bool isOwnProperty(std::string_view name) {
    static const std::vector<PlainKey> plain = plainKeysOf({}, {});
    return name.starts_with(carriedProperty) &&
           (name == carriedProperty || name == kindProperty || name == outlineProperty || name == layerProperty ||
            std::ranges::any_of(plain, [name](const PlainKey& key) { return name == key.property; }));
}

std::vector<PlainKey> plainKeysOf(const Wall& wall, const Scene& scene) {
    const Coefficients surface = scene.coefficients(wall.surface);
    return {{"caromMaterial", "material", jsonOfText(plainText(wall.surface.material)), wall.surface.material.empty()},
            {"caromBounce", "bounce", floatJson(surface.bounce)},
            {"caromSpeedKeptAlong", "friction", floatJson(surface.friction)},
            {"caromKick", "kick", floatJson(surface.kick), surface.kick == 0},
            {"caromThickness", "thickness", floatJson(wall.thickness), wall.thickness == 0},
            {"caromOneWay", "oneWay", wall.oneWay ? "true" : "false", !wall.oneWay},
            {"caromHits", "hits", wall.hits ? std::to_string(*wall.hits) : "", !wall.hits},
            {"caromScore", "score", floatJson(wall.score), wall.score == 0}};
}

std::string plainText(const std::string& text) {
    static const QRegularExpression unfit(R"([\x{0}-\x{8}\x{b}-\x{1f}\x{fffe}\x{ffff}])");
    return QString::fromStdString(text).replace(unfit, QString(QChar::ReplacementCharacter)).toStdString();
}

std::string plainValue(const std::string& json) {
    return json == "true" || json == "false" || parseNumber(json) ? json : jsonOfText(plainText(textOfJson(json)));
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

Outline outlineOfAny(const AnyObject& object) {
    if (const auto* ball = std::get_if<Ball>(&object)) {
        return Outline::ring(ball->position, ball->radius);
    }
    if (const auto* launcher = std::get_if<Launcher>(&object)) {
        return Outline::ring(launcher->position, 0);
    }
    const auto* zone = std::get_if<Zone>(&object);
    return zone ? zone->outline : std::get<Wall>(object).outline;
}

std::string outlineText(const Outline& outline) {
    const auto triple = [](Vec2 point, double third) {
        return ' ' + numberText(point.x) + ',' + numberText(point.y) + ',' + numberText(third);
    };
    if (outline.circle) {
        return "circle" + triple(outline.circle->center, outline.circle->radius);
    }
    std::string text = outline.closed ? "closed" : "open";
    for (const Node& node : outline.nodes) {
        text += triple(node.point, node.bulge);
    }
    return text;
}

std::optional<Outline> parseOutline(std::string_view text) {
    const std::string_view form = text.substr(0, text.find(' '));
    const std::vector<double> numbers = parseNumbers(text.substr(form.size())).value_or(std::vector<double>());
    if (numbers.empty() || numbers.size() % 3 != 0) {
        return std::nullopt;
    }
    Wall wall;
    if (form == "circle") {
        wall.outline = Outline::ring({numbers[0], numbers[1]}, std::abs(numbers[2]));
    } else {
        wall.outline.closed = form == "closed";
        for (std::size_t i = 0; i < numbers.size(); i += 3) {
            wall.outline.nodes.push_back({{numbers[i], numbers[i + 1]}, numbers[i + 2]});
        }
    }
    return isWithinLimits(wall) ? std::optional(wall.outline) : std::nullopt;
}

}  // namespace carom::tiled
