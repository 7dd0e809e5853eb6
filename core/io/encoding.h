#pragma once

#include <string>
#include <string_view>

namespace carom {

/// A text file's content as valid UTF-8 without a byte-order mark. It may be UTF-8, UTF-16, UTF-32 or Windows-1252.
std::string decodeText(std::string bytes);

/// Keeps valid UTF-8, and reads any other byte as Windows-1252, which includes Latin-1.
std::string repairUtf8(std::string bytes);

constexpr bool isUtf8Continuation(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

}  // namespace carom
