#include "core/text/number_text.h"

#include <array>
#include <charconv>
#include <cmath>

#include "core/text/text.h"

namespace carom {
namespace {

class Calculator {
public:
    explicit Calculator(std::string_view text) : rest_(text) {}

    std::optional<double> result() {
        const double value = sum(0);
        skipSpaces();
        return failed_ || !rest_.empty() ? std::nullopt : std::optional(value);
    }

private:
    /// Far beyond what anyone types, and keeps pasted text from exhausting the stack.
    static constexpr int deepest = 64;

    double sum(int depth) {
        double value = product(depth);
        while (const char sign = take("+-")) {
            value = checked(sign == '+' ? value + product(depth) : value - product(depth));
        }
        return value;
    }

    double product(int depth) {
        double value = factor(depth);
        while (const char sign = take("*/")) {
            value = checked(sign == '*' ? value * factor(depth) : value / factor(depth));
        }
        return value;
    }

    double factor(int depth) {
        failed_ = failed_ || depth > deepest;
        if (const char sign = take("+-")) {
            return (sign == '-' ? -1 : 1) * factor(depth + 1);
        }
        if (take("(") != 0) {
            const double value = sum(depth + 1);
            failed_ = take(")") == 0;
            return value;
        }
        double value = 0;
        const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
        failed_ = failed_ || error != std::errc();
        rest_.remove_prefix(static_cast<std::size_t>(end - rest_.data()));
        return checked(value);
    }

    /// The next character if it is one of `choices`, else 0.
    char take(std::string_view choices) {
        skipSpaces();
        if (failed_ || rest_.empty() || choices.find(rest_.front()) == std::string_view::npos) {
            return 0;
        }
        const char taken = rest_.front();
        rest_.remove_prefix(1);
        return taken;
    }

    void skipSpaces() {
        while (rest_.starts_with(' ')) {
            rest_.remove_prefix(1);
        }
    }

    double checked(double value) {
        failed_ = failed_ || !std::isfinite(value);
        return value;
    }

    std::string_view rest_;
    bool failed_ = false;
};

}  // namespace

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

std::optional<double> evaluateArithmetic(std::string_view text) {
    return Calculator(text).result();
}

}  // namespace carom
