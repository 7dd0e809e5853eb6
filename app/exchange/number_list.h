#pragma once

#include <vector>

#include "core/text/number_text.h"

namespace carom {

/// Calls `visit` with each stretch of text between commas and white space.
template <class Visit>
void forEachWord(std::string_view text, Visit visit) {
    constexpr std::string_view separators = ", \t\r\n";
    for (std::size_t start = text.find_first_not_of(separators); start != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(separators, start);
        visit(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
}

/// Nothing where a word is not a number.
inline std::optional<std::vector<double>> parseNumberList(std::string_view text) {
    std::vector<double> numbers;
    bool whole = true;
    forEachWord(text, [&](std::string_view word) {
        const std::optional<double> number = parseNumber(word);
        numbers.push_back(number.value_or(0));
        whole = whole && number.has_value();
    });
    return whole ? std::optional(std::move(numbers)) : std::nullopt;
}

}  // namespace carom
