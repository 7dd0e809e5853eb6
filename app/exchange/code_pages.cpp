#include "app/exchange/code_pages.h"

#include <array>
#include <cerrno>
#include <cstdint>
#include <iconv.h>
#include <memory>

namespace carom {

// QStringDecoder knows code pages only where Qt is built with ICU, and cannot tell where the bytes stop fitting.
std::optional<bool> decodeCodePage(const std::string& encoding, std::string_view bytes, std::string& text) {
    iconv_t converter = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        return std::nullopt;
    }
    const std::unique_ptr<void, decltype(&iconv_close)> closer(converter, &iconv_close);
    // iconv only reads them.
    char* in = const_cast<char*>(bytes.data());
    bool fits = true;
    for (std::size_t left = bytes.size(); fits && left > 0;) {
        std::array<char, 4096> chunk{};
        char* out = chunk.data();
        std::size_t room = chunk.size();
        fits = iconv(converter, &in, &left, &out, &room) != SIZE_MAX || errno == E2BIG;
        text.append(chunk.data(), out);
    }
    return fits;
}

}  // namespace carom
