#include "app/exchange/svg/svg_values.h"

#include <charconv>
#include <map>
#include <utility>

namespace carom::svg {
namespace {

/// The size of a unit of length or of angle, in pixels or degrees.
std::optional<double> unitSize(const std::string& unit, double whole, const Measures& measures) {
    static const std::map<std::string, double> fixed{
        {"", 1},           {"px", 1},  {"in", 96}, {"cm", 96 / 2.54}, {"mm", 96 / 25.4}, {"q", 96 / 101.6},
        {"pt", 96.0 / 72}, {"pc", 16}, {"deg", 1}, {"grad", 0.9},     {"turn", 360},     {"rad", 1 / radiansPerDegree}};
    if (unit == "%") {
        return whole / 100;
    }
    if (unit == "em" || unit == "ex" || unit == "ch") {
        return unit == "em" ? measures.fontSize : measures.fontSize / 2;
    }
    if (unit == "rem") {
        return measures.rootFontSize;
    }
    if (unit == "vw" || unit == "vh") {
        return (unit == "vw" ? measures.viewport.x : measures.viewport.y) / 100;
    }
    const auto found = fixed.find(unit);
    return found == fixed.end() ? std::nullopt : std::optional(found->second);
}

constexpr int deepestCalculation = 16;

std::optional<double> takeLength(Scanner& scanner, double whole, const Measures& measures, int depth = 0);

/// What follows the bracket of `calc(`, with the one that closes it.
std::optional<double> takeCalculation(Scanner& scanner, double whole, const Measures& measures, int depth) {
    double sum = 0;
    double term = 0;
    for (char sign = '+'; sign != ')'; scanner.take(sign)) {
        const std::optional<double> value = takeLength(scanner, whole, measures, depth);
        if (!value || std::string_view("+-*/").find(sign) == std::string_view::npos) {
            return {};
        }
        if (sign == '*' || sign == '/') {
            term = sign == '*' ? term * *value : term / *value;
        } else {
            sum += std::exchange(term, sign == '+' ? *value : -*value);
        }
        sign = scanner.peek();
    }
    return std::isfinite(sum + term) ? std::optional(sum + term) : std::nullopt;
}

std::optional<double> takeLength(Scanner& scanner, double whole, const Measures& measures, int depth) {
    if (const auto number = scanner.number()) {
        const auto size = unitSize(scanner.unit(), whole, measures);
        return size ? std::optional(*number * *size) : std::nullopt;
    }
    const std::string word = scanner.unit();
    const bool isCalculation = word == "calc" || (word.empty() && depth > 0);
    return isCalculation && depth < deepestCalculation && scanner.take('(')
               ? takeCalculation(scanner, whole, measures, depth + 1)
               : std::nullopt;
}

Affine skewing(double xDegrees, double yDegrees) {
    const Vec2 x = portable::direction(xDegrees);
    const Vec2 y = portable::direction(yDegrees);
    return {{1, y.y / y.x}, {x.y / x.x, 1}};
}

std::optional<Affine> transformFunction(const std::string& name, std::vector<double> v) {
    const std::size_t count = v.size();
    v.resize(6);
    const std::map<std::pair<std::string_view, std::size_t>, Affine> byNameAndCount{
        {{"matrix", 6}, {{v[0], v[1]}, {v[2], v[3]}, {v[4], v[5]}}},
        {{"translate", 1}, Affine::translation({v[0], 0})},
        {{"translate", 2}, Affine::translation({v[0], v[1]})},
        {{"translatex", 1}, Affine::translation({v[0], 0})},
        {{"translatey", 1}, Affine::translation({0, v[0]})},
        {{"scale", 1}, Affine::scaling({v[0], v[0]})},
        {{"scale", 2}, Affine::scaling({v[0], v[1]})},
        {{"scalex", 1}, Affine::scaling({v[0], 1})},
        {{"scaley", 1}, Affine::scaling({1, v[0]})},
        {{"rotate", 1}, Affine::rotation(v[0])},
        {{"rotate", 3}, Affine::rotation(v[0], {v[1], v[2]})},
        {{"rotatez", 1}, Affine::rotation(v[0])},
        {{"skew", 1}, skewing(v[0], 0)},
        {{"skew", 2}, skewing(v[0], v[1])},
        {{"skewx", 1}, skewing(v[0], 0)},
        {{"skewy", 1}, skewing(0, v[0])}};
    const auto found = byNameAndCount.find({name, count});
    return found == byNameAndCount.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Affine> takeTransformFunction(Scanner& scanner, const Measures& measures) {
    scanner.peek();
    const std::string name = scanner.unit();
    if (!scanner.take('(')) {
        return {};
    }
    std::vector<double> values;
    while (!scanner.take(')')) {
        const double side = name == "translatey" || !values.empty() ? measures.viewport.y : measures.viewport.x;
        const auto value = takeLength(scanner, name.starts_with("scale") ? 1 : side, measures);
        if (!value || values.size() == 6 || !std::isfinite(*value)) {
            return {};
        }
        values.push_back(*value);
        scanner.take(',');
    }
    return transformFunction(name, std::move(values));
}

double alignment(std::string_view text, const std::string& axis) {
    if (text.find(axis + "Min") != std::string_view::npos) {
        return 0;
    }
    return text.find(axis + "Max") != std::string_view::npos ? 1 : 0.5;
}

}  // namespace

bool Scanner::atEnd() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n\f"), rest_.size()));
    return rest_.empty();
}

char Scanner::peek() {
    return atEnd() ? '\0' : rest_.front();
}

bool Scanner::take(char letter) {
    if (atEnd() || rest_.front() != letter) {
        return false;
    }
    rest_.remove_prefix(1);
    return true;
}

std::optional<double> Scanner::number() {
    const char first = peek();
    const std::string_view digits = rest_.substr(first == '+' || first == '-' ? 1 : 0);
    if (digits.substr(0, 1).find_first_of("0123456789.") != 0) {
        return {};
    }
    double value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    const std::string_view spelling(digits.data(), static_cast<std::size_t>(end - digits.data()));
    const bool underflows = error == std::errc::result_out_of_range && spelling.find('-') != std::string_view::npos;
    if (error != std::errc() && !underflows) {
        return {};
    }
    rest_ = digits.substr(spelling.size());
    return first == '-' ? 0 - value : value;
}

std::string Scanner::unit() {
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ%";
    std::string word = lowerCase(rest_.substr(0, rest_.find_first_not_of(letters)));
    rest_.remove_prefix(word.size());
    return word;
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return lower;
}

NumberList parseNumbers(std::string_view text) {
    Scanner scanner(text);
    NumberList list;
    while (const auto number = scanner.number()) {
        list.numbers.push_back(*number);
        scanner.take(',');
    }
    list.isWhole = scanner.atEnd();
    return list;
}

std::optional<double> parseLength(std::string_view text, double whole, const Measures& measures) {
    Scanner scanner(text);
    const auto value = takeLength(scanner, whole, measures);
    return scanner.atEnd() ? value : std::nullopt;
}

std::optional<double> parseOpacity(std::string_view text) {
    return parseLength(text, 1);
}

std::optional<Affine> parseTransform(std::string_view text, const Measures& measures) {
    Scanner scanner(text);
    Affine all;
    while (!scanner.atEnd() && text != "none") {
        const auto next = takeTransformFunction(scanner, measures);
        if (!next) {
            return {};
        }
        all = all * *next;
        scanner.take(',');
    }
    return all;
}

std::optional<Affine> parseSingleTransform(const std::string& name, std::string_view text, const Measures& measures) {
    // A turn may name its axis.
    text.remove_prefix(name == "rotate" && text.starts_with("z ") ? 2 : 0);
    return parseTransform(text == "none" ? std::string() : name + '(' + std::string(text) + ')', measures);
}

std::optional<std::vector<double>> parseLengths(std::string_view text, double whole, const Measures& measures) {
    std::vector<double> lengths;
    for (Scanner scanner(text); !scanner.atEnd(); scanner.take(',')) {
        const std::optional<double> value = takeLength(scanner, whole, measures);
        if (!value) {
            return {};
        }
        lengths.push_back(*value);
    }
    return lengths;
}

std::optional<Vec2> parseTransformOrigin(std::string_view text, const Measures& measures) {
    const Vec2 size = measures.viewport;
    Vec2 origin = 0.5 * size;
    Scanner scanner(text);
    for (int place = 0; place < 2 && !scanner.atEnd(); ++place) {
        const std::string word = scanner.unit();
        if (word == "left" || word == "right") {
            origin.x = word == "left" ? 0 : size.x;
        } else if (word == "top" || word == "bottom") {
            origin.y = word == "top" ? 0 : size.y;
        } else if (word != "center") {
            const auto value = takeLength(scanner, place == 0 ? size.x : size.y, measures);
            if (!value || !word.empty()) {
                return {};
            }
            (place == 0 ? origin.x : origin.y) = *value;
        }
    }
    return origin;
}

std::optional<Box> parseViewBox(std::string_view text) {
    const std::vector<double> v = parseNumbers(text).numbers;
    if (v.size() != 4 || v[2] < 0 || v[3] < 0) {
        return {};
    }
    return Box{{v[0], v[1]}, {v[0] + v[2], v[1] + v[3]}};
}

Affine fitViewBox(const Box& viewBox, Vec2 size, std::string_view preserveAspectRatio) {
    const Vec2 inner = viewBox.size();
    Vec2 scale{size.x / inner.x, size.y / inner.y};
    if (preserveAspectRatio.find("none") == std::string_view::npos) {
        const bool slices = preserveAspectRatio.find("slice") != std::string_view::npos;
        scale.x = scale.y = slices ? std::max(scale.x, scale.y) : std::min(scale.x, scale.y);
    }
    const Vec2 margin{alignment(preserveAspectRatio, "x") * (size.x - scale.x * inner.x),
                      alignment(preserveAspectRatio, "Y") * (size.y - scale.y * inner.y)};
    return Affine::translation(margin) * Affine::scaling(scale) * Affine::translation(-viewBox.low);
}

}  // namespace carom::svg
