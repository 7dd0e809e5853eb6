#include "core/io/encoding.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <iconv.h>
#include <memory>

#include "core/io/file_error.h"

namespace carom {
namespace {

using std::string_view_literals::operator""sv;

struct ByteOrderMark {
    std::string_view bytes;
    const char* encoding;
};

constexpr std::string_view utf8Mark = "\xEF\xBB\xBF";
/// That of UTF-32LE starts with that of UTF-16LE, so it comes first.
constexpr std::array<ByteOrderMark, 5> byteOrderMarks{{{utf8Mark, "UTF-8"},
                                                       {"\xFF\xFE\0\0"sv, "UTF-32LE"},
                                                       {"\0\0\xFE\xFF"sv, "UTF-32BE"},
                                                       {"\xFF\xFE", "UTF-16LE"},
                                                       {"\xFE\xFF", "UTF-16BE"}}};

[[noreturn]] void refuseText(const std::string& fileName, std::string_view before, const std::string& cause) {
    std::size_t line = 1;
    for (std::size_t at = 0; at < before.size(); ++at) {
        line += before[at] == '\n' || (before[at] == '\r' && before.substr(at, 2) != "\r\n") ? 1 : 0;
    }
    throw FileError(fileName + ": line " + std::to_string(line) + ": " + cause + "; save the file as UTF-8");
}

}  // namespace

std::string decodeText(std::string bytes, const std::string& fileName, std::string encoding) {
    const auto* mark =
        std::ranges::find_if(byteOrderMarks, [&](const auto& it) { return bytes.starts_with(it.bytes); });
    if (mark != byteOrderMarks.end()) {
        encoding = mark->encoding;
    }
    iconv_t converter = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        refuseText(fileName, {}, "the encoding " + encoding + " is not known");
    }
    const std::unique_ptr<void, decltype(&iconv_close)> closer(converter, &iconv_close);
    std::string text;
    text.reserve(bytes.size());
    char* in = bytes.data();
    std::size_t left = bytes.size();
    while (left > 0) {
        std::array<char, 4096> chunk{};
        char* out = chunk.data();
        std::size_t room = chunk.size();
        const bool fits = iconv(converter, &in, &left, &out, &room) != SIZE_MAX || errno == E2BIG;
        // No text holds a zero, but UTF-16 without its mark is full of them.
        const std::string_view decoded(chunk.data(), out);
        text += decoded.substr(0, decoded.find('\0'));
        if (!fits || decoded.find('\0') != std::string_view::npos) {
            refuseText(fileName, text, "the text is not in the encoding " + encoding);
        }
    }
    // Some programs put a mark before the one that a file has.
    std::size_t start = 0;
    while (std::string_view(text).substr(start).starts_with(utf8Mark)) {
        start += utf8Mark.size();
    }
    text.erase(0, start);
    return text;
}

}  // namespace carom
