#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace carom {

/// The CodePageDecoder for whatever an XML declaration may name, such as EUC-KR.
std::optional<bool> decodeCodePage(const std::string& encoding, std::string_view bytes, std::string& text);

}  // namespace carom
