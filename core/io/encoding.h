#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace carom {

/// Appends bytes to `text` as UTF-8, as far as they are in the encoding, and returns whether all are. Nothing for an
/// encoding that it does not know.
using CodePageDecoder = std::optional<bool> (*)(const std::string& encoding, std::string_view bytes, std::string& text);

/// A text file's content as UTF-8 without a byte-order mark. Such a mark names the encoding in place of `encoding`.
/// Any encoding but UTF-8, UTF-16LE or BE and UTF-32LE or BE is left to `codePages`.
/// Throws FileError, with the line of the first bytes that do not fit.
std::string decodeText(std::string bytes, const std::string& fileName, std::string encoding = "UTF-8",
                       CodePageDecoder codePages = nullptr);

}  // namespace carom
