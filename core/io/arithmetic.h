#pragma once

#include <optional>
#include <string_view>

namespace carom {

/// Works out numbers joined by + - * / and brackets. Gives nothing for other text, or where a step is not finite.
std::optional<double> evaluateArithmetic(std::string_view text);

}  // namespace carom
