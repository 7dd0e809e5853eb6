#pragma once

#include <span>
#include <string>
#include <string_view>

/// Small tools for reading what people type, and for quoting it in messages.
namespace carom {

constexpr bool isUtf8Continuation(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

std::string_view trimmed(std::string_view text);
/// Folds ASCII letters only, so that no locale changes the answer.
bool equalIgnoringCase(std::string_view a, std::string_view b);
/// The candidate that the fewest typing slips separate from `word`; empty when there are no candidates.
std::string_view nearestWord(std::string_view word, std::span<const std::string_view> candidates);
/// UTF-8 text made fit for one line of a message: cut short, and without control characters.
std::string excerpt(std::string_view text);

/// As in "there are more walls than the limit of 250,000".
std::string tooManyText(std::string_view things, std::size_t most);

}  // namespace carom
