#include "core/io/value_codecs.h"

#include <charconv>

#include "core/scene/limits.h"
#include "core/text/number_text.h"
#include "core/text/text.h"

namespace carom::io {
namespace {

double finiteNumber(JsonValue json) {
    if (const auto number = parseNumber(json.text())) {
        return *number;
    }
    if (json.type() == JsonType::Number) {
        return 0;  // The parser refuses overflow, so this one is too small for a double.
    }
    const bool hasComma = json.text().find(',') != std::string_view::npos;
    json.refuseValue(hasComma ? "is not a number; write it without commas, as in 1234.5" : "is not a finite number");
}

/// Reads the first two elements of a list.
Vec2 leadingPair(JsonValue list, const NumberCodec& number) {
    auto element = list.begin();
    const double first = number.parse(*element);
    ++element;
    return {first, number.parse(*element)};
}

bool isListOf(JsonValue json, std::size_t size) {
    return json.type() == JsonType::List && json.size() == size;
}

void writeNumbers(std::initializer_list<double> numbers, std::string& out) {
    std::string_view before = "[";
    for (const double number : numbers) {
        out += before;
        NumberCodec::write(number, out);
        before = ", ";
    }
    out += ']';
}

Node readNode(JsonValue json) {
    const bool hasBulge = isListOf(json, 3);
    if (!hasBulge && !isListOf(json, 2)) {
        json.refuseValue("is not [x, y] or [x, y, bulge]");
    }
    Node node{leadingPair(json, {-limits::coordinate, limits::coordinate})};
    if (hasBulge) {
        auto third = json.begin();
        ++third;
        ++third;
        node.bulge = NumberCodec{-limits::bulge, limits::bulge}.parse(*third);
    }
    return node;
}

}  // namespace

void requireList(JsonValue json) {
    if (json.type() != JsonType::List) {
        json.refuseValue("is not a list in [ ]");
    }
}

void requireObject(JsonValue json) {
    if (json.type() != JsonType::Object) {
        json.refuseValue("is not an object in { }");
    }
}

double NumberCodec::parse(JsonValue json) const {
    const double value = finiteNumber(json);
    if (value < low || value > high) {
        json.refuseValue("is outside " + numberText(low) + " to " + numberText(high));
    }
    return value;
}

void NumberCodec::write(double value, std::string& out) {
    if (std::isfinite(value)) {
        appendNumber(out, value);
    } else {
        // In quotes it is still JSON, so the reader can name its place.
        appendJsonString(out, numberText(value));
    }
}

std::uint64_t WholeCodec::parse(JsonValue json) const {
    const std::string_view digits = trimmed(json.text());
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    const std::string_view rest = digits.substr(static_cast<std::size_t>(end - digits.data()));
    bool isWhole = error == std::errc() && (rest.empty() || rest == ".0");
    if (!isWhole) {
        // Such as 1e3.
        const double number = finiteNumber(json);
        isWhole = number >= 0 && number < 0x1p64 && number == std::floor(number);
        value = isWhole ? static_cast<std::uint64_t>(number) : 0;
    }
    if (!isWhole || value < low || value > high) {
        json.refuseValue("is not a whole number from " + std::to_string(low) + " to " + std::to_string(high));
    }
    return value;
}

void FlagCodec::read(JsonValue json, bool& value, Reading& /*reading*/) {
    const std::string_view word = trimmed(json.text());
    value = equalIgnoringCase(word, "true") || word == "1";
    if (!value && !equalIgnoringCase(word, "false") && word != "0") {
        json.refuseValue("is not true or false");
    }
}

void TextCodec::read(JsonValue json, std::string& value, Reading& /*reading*/) {
    if (json.type() != JsonType::String && json.type() != JsonType::Number) {
        json.refuseValue("is not a text in quotes");
    }
    value = json.text();
}

void ColorCodec::read(JsonValue json, std::string& value, Reading& reading) {
    TextCodec::read(json, value, reading);
    value = std::string(trimmed(value));
    if (value.size() == 4) {
        value = {value[0], value[1], value[1], value[2], value[2], value[3], value[3]};
    }
    const bool isColor = value.size() == 7 && value[0] == '#' &&
                         value.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string::npos;
    if (!isColor && !value.empty()) {
        json.refuseValue("is not a colour such as \"#d94f4f\"");
    }
}

void MaterialNameCodec::read(JsonValue json, std::string& value, Reading& reading) {
    TextCodec::read(json, value, reading);
    if (value.empty() || reading.materials.contains(value)) {
        return;
    }
    if (reading.materials.empty()) {
        json.refuseValue("is not in \"materials\", where the file defines none");
    }
    const std::vector<std::string_view> names(reading.materials.begin(), reading.materials.end());
    json.refuseValue(R"(is not in "materials"; the nearest name there is ")" + excerpt(nearestWord(value, names)) +
                     '"');
}

void RawCodec::write(const std::string& value, std::string& out) {
    try {
        const JsonTree tree = parseJson(value);
        out += JsonValue(tree).json();
    } catch (const JsonError&) {
        appendJsonString(out, value);
    }
}

void VectorCodec::read(JsonValue json, Vec2& value, Reading& /*reading*/) const {
    if (!isListOf(json, 2)) {
        json.refuseValue("is not [x, y]");
    }
    value = leadingPair(json, {-limit, limit});
}

void VectorCodec::write(Vec2 value, std::string& out) {
    writeNumbers({value.x, value.y}, out);
}

void RangeCodec::read(JsonValue json, Range& value, Reading& /*reading*/) const {
    if (json.type() != JsonType::List) {
        value.low = value.high = ends.parse(json);
        return;
    }
    if (json.size() != 2) {
        json.refuseValue("is not a number or [low, high]");
    }
    const auto [low, high] = leadingPair(json, ends);
    if (low > high) {
        json.refuseValue("is not [low, high]: the lower number comes first");
    }
    value = {low, high};
}

void RangeCodec::write(Range value, std::string& out) {
    if (value.low == value.high) {
        NumberCodec::write(value.low, out);
    } else {
        writeNumbers({value.low, value.high}, out);
    }
}

void PointsCodec::read(JsonValue json, std::vector<Node>& nodes, Reading& /*reading*/) {
    requireList(json);
    nodes.reserve(json.size());
    for (const JsonValue point : json) {
        nodes.push_back(readNode(point));
    }
}

void PointsCodec::write(const std::vector<Node>& nodes, std::string& out) {
    out += '[';
    for (const Node& node : nodes) {
        out += &node == nodes.data() ? "" : ", ";
        if (node.bulge == 0) {
            VectorCodec::write(node.point, out);
        } else {
            writeNumbers({node.point.x, node.point.y, node.bulge}, out);
        }
    }
    out += ']';
}

std::size_t ChoiceCodec::parse(JsonValue json) const {
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (equalIgnoringCase(trimmed(json.text()), names[i])) {
            return i;
        }
    }
    std::string allowed;
    for (const std::string_view name : names) {
        allowed.append(allowed.empty() ? "" : ", ").append(name);
    }
    json.refuseValue("is not one of " + allowed);
}

}  // namespace carom::io
