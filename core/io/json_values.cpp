#include "core/io/json_values.h"

#include <charconv>

#include "core/scene/validation.h"
#include "core/text/message.h"
#include "core/text/number_text.h"
#include "core/text/text.h"

namespace carom::io {
namespace {

/// Reads a list of two numbers, or of two or three where `most` is 3. An absent third is 0.
std::array<double, 3> numbersOf(JsonValue json, std::size_t most, Message complaint) {
    const std::size_t size = json.type() == JsonType::List ? json.size() : 0;
    if (size < 2 || size > most) {
        json.refuseValue(complaint);
    }
    std::array<double, 3> numbers{};
    std::size_t count = 0;
    for (const JsonValue element : json) {
        numbers.at(count++) = parse(schema::Number{}, element);
    }
    return numbers;
}

}  // namespace

void requireList(JsonValue json) {
    if (json.type() != JsonType::List) {
        json.refuseValue(translate("Files", "is not a list in [ ]"));
    }
}

void requireObject(JsonValue json) {
    if (json.type() != JsonType::Object) {
        json.refuseValue(translate("Files", "is not an object in { }"));
    }
}

double parse(const schema::Number&, JsonValue json) {
    if (const auto number = parseNumber(json.text())) {
        return *number;
    }
    if (json.type() == JsonType::Number) {
        return 0;  // The parser refuses overflow, so this one is too small for a double.
    }
    const bool hasComma = json.text().find(',') != std::string_view::npos;
    json.refuseValue(hasComma ? translate("Files", "is not a number; write it without commas, as in 1234.5")
                              : translate("Files", "is not a finite number"));
}

Vec2 parse(const schema::Vector&, JsonValue json) {
    const auto numbers = numbersOf(json, 2, translate("Files", "is not [x, y]"));
    return {numbers[0], numbers[1]};
}

Range parse(const schema::Interval&, JsonValue json) {
    if (json.type() != JsonType::List) {
        const double number = parse(schema::Number{}, json);
        return {number, number};
    }
    const auto numbers = numbersOf(json, 2, translate("Files", "is not a number or [low, high]"));
    return {numbers[0], numbers[1]};
}

std::uint64_t parse(const schema::Whole& whole, JsonValue json) {
    const std::string_view digits = trimmed(json.text());
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    const std::string_view rest = digits.substr(static_cast<std::size_t>(end - digits.data()));
    bool isWhole = error == std::errc() && (rest.empty() || rest == ".0");
    if (!isWhole) {
        // Such as 1e3.
        const double number = parse(schema::Number{}, json);
        isWhole = number >= 0 && number < 0x1p64 && number == std::floor(number);
        value = isWhole ? static_cast<std::uint64_t>(number) : 0;
    }
    if (!isWhole || !whole.allows(value)) {
        json.refuseValue(complaintOf(whole));
    }
    return value;
}

bool parse(schema::Flag, JsonValue json) {
    const std::string_view word = trimmed(json.text());
    const bool value = equalIgnoringCase(word, "true") || word == "1";
    if (!value && !equalIgnoringCase(word, "false") && word != "0") {
        json.refuseValue(translate("Files", "is not true or false"));
    }
    return value;
}

std::string parse(schema::Text, JsonValue json) {
    if (json.type() != JsonType::String && json.type() != JsonType::Number) {
        json.refuseValue(translate("Files", "is not a text in quotes"));
    }
    return std::string(json.text());
}

std::string parse(schema::Color, JsonValue json) {
    const std::string text(trimmed(parse(schema::Text{}, json)));
    return text.size() == 4 ? std::string{text[0], text[1], text[1], text[2], text[2], text[3], text[3]} : text;
}

std::string parse(schema::Json, JsonValue json) {
    return json.json();
}

std::size_t parse(const schema::Choice& choice, JsonValue json) {
    for (std::size_t i = 0; i < choice.names.size(); ++i) {
        if (equalIgnoringCase(trimmed(json.text()), choice.names[i])) {
            return i;
        }
    }
    std::string allowed;
    for (const std::string_view name : choice.names) {
        allowed.append(allowed.empty() ? "" : ", ").append(name);
    }
    json.refuseValue(translate("Files", "is not one of %1").arg(allowed));
}

std::vector<Node> parse(const schema::Points&, JsonValue json) {
    requireList(json);
    std::vector<Node> nodes;
    nodes.reserve(json.size());
    for (const JsonValue point : json) {
        const auto [x, y, bulge] = numbersOf(point, 3, translate("Files", "is not [x, y] or [x, y, bulge]"));
        nodes.push_back({{x, y}, bulge});
    }
    return nodes;
}

}  // namespace carom::io
