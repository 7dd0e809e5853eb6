#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace carom {

/// Numbers as text, the same in every locale.

/// The shortest digits that give back the same double. Only very large and very small numbers get an exponent.
std::string numberText(double value);
void appendNumber(std::string& text, double value);

/// Allows spaces around the number and a plus sign. Gives nothing for other text, or for a number that is not finite.
std::optional<double> parseNumber(std::string_view text);

/// Works out numbers joined by + - * / and brackets. Gives nothing for other text, or where a step is not finite.
std::optional<double> evaluateArithmetic(std::string_view text);

}  // namespace carom
