#include "core/io/number_text.h"

#include <array>
#include <charconv>
#include <cmath>

#include "core/io/text.h"

namespace carom {

std::string numberText(double value) {
    std::string text;
    appendNumber(text, value);
    return text;
}

void appendNumber(std::string& text, double value) {
    constexpr double smallestPlain = 1e-5;
    constexpr double largestPlain = 1e15;
    const double size = std::abs(value);
    const bool plain = size == 0 || (size >= smallestPlain && size <= largestPlain);
    std::array<char, 32> digits{};
    const auto result = std::to_chars(digits.data(), digits.data() + digits.size(), value,
                                      plain ? std::chars_format::fixed : std::chars_format::scientific);
    text.append(digits.data(), static_cast<std::size_t>(result.ptr - digits.data()));
}

std::optional<double> parseNumber(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(value)) {
        return std::nullopt;
    }
    return value;
}

}  // namespace carom
