#include "core/io/arithmetic.h"

#include <charconv>
#include <cmath>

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

std::optional<double> evaluateArithmetic(std::string_view text) {
    return Calculator(text).result();
}

}  // namespace carom
