#pragma once

#include <string>

namespace carom {

/// A text file's content as UTF-8 without a byte-order mark. Such a mark names the encoding in place of `encoding`.
/// Throws FileError, with the line of the first bytes that do not fit.
std::string decodeText(std::string bytes, const std::string& fileName, std::string encoding = "UTF-8");

constexpr bool isUtf8Continuation(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

}  // namespace carom
