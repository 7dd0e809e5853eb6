#include "core/io/json_values.h"

#include <charconv>

#include "core/scene/look_words.h"
#include "core/scene/schema.h"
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

void respell(std::string& word, std::span<const std::string_view> known) {
    for (const std::string_view each : known) {
        if (equalIgnoringCase(trimmed(word), each)) {
            word = each;
        }
    }
}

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

std::string parse(schema::Paint, JsonValue json) {
    std::string paint(trimmed(parse(schema::Text{}, json)));
    respell(paint, paletteWords);
    respell(paint, {&noneWord, 1});
    return paint.starts_with('#') ? parse(schema::Color{}, json) : paint;
}

std::string parse(schema::SoundName, JsonValue json) {
    std::string sound = parse(schema::Text{}, json);
    respell(sound, soundWords);
    respell(sound, {&noneWord, 1});
    return sound;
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

Decks parse(schema::DeckSet, JsonValue json) {
    const auto deckOf = [](JsonValue one) { return Decks::only(static_cast<int>(parse(schema::aDeck, one))); };
    if (json.type() != JsonType::List) {
        return deckOf(json);
    }
    Decks decks{0};
    for (const JsonValue one : json) {
        decks.bits |= deckOf(one).bits;
    }
    return decks;
}

Subject parse(const schema::Naming& naming, JsonValue json) {
    if (json.type() == JsonType::List) {
        return {.point = parse(naming.point, json)};
    }
    if (json.type() == JsonType::Number || parseNumber(json.text())) {
        return {.id = static_cast<Id>(parse(schema::anId, json))};
    }
    if (json.type() != JsonType::String || json.text().empty()) {
        json.refuseValue(translate("Files", "is neither an id nor a word in quotes"));
    }
    return {.word = std::string(json.text())};
}

Delay parse(const schema::Waiting& waiting, JsonValue json) {
    const std::string_view text = trimmed(json.text());
    if (json.type() == JsonType::String && text.find_first_of("0123456789") == std::string_view::npos) {
        return {static_cast<Delay::Until>(parse(waiting.events, json) + 1)};
    }
    return {.seconds = parse(waiting.seconds, json)};
}

std::vector<Condition> parse(const schema::Comparisons& comparisons, JsonValue json) {
    requireList(json);
    std::vector<Condition> conditions;
    for (const JsonValue item : json) {
        if (item.type() != JsonType::List || item.size() != 3) {
            item.refuseValue(translate("Files", R"(is not a condition such as ["lives", ">", 0])"));
        }
        std::vector<JsonValue> parts;
        for (const JsonValue part : item) {
            parts.push_back(part);
        }
        const bool isName =
            parts[2].type() == JsonType::String && !parts[2].text().empty() && !parseNumber(parts[2].text());
        conditions.push_back(
            {parse(schema::Text{}, parts[0]), static_cast<Condition::Comparison>(parse(comparisons.names, parts[1])),
             isName ? 0 : parse(comparisons.number, parts[2]), std::string(isName ? parts[2].text() : "")});
    }
    return conditions;
}

std::vector<Counter> parse(const schema::NamedNumbers& numbers, JsonValue json) {
    requireObject(json);
    std::vector<Counter> counters;
    for (const JsonValue member : json) {
        counters.push_back({std::string(member.key()), parse(numbers.number, member)});
    }
    return counters;
}

}  // namespace carom::io
