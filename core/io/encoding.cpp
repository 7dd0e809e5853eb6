#include "core/io/encoding.h"

#include <algorithm>
#include <array>

namespace carom {
namespace {

constexpr char32_t byteOrderMark = 0xFEFF;
constexpr char32_t replacementCharacter = 0xFFFD;
constexpr char32_t highSurrogates = 0xD800;
constexpr char32_t lowSurrogates = 0xDC00;
constexpr char32_t afterSurrogates = 0xE000;
/// The least code point that takes 1, 2, 3 and 4 bytes in UTF-8.
constexpr std::array<char32_t, 4> leastOfLength{0, 0x80, 0x800, 0x10000};

bool isCharacter(char32_t code) {
    return code < highSurrogates || (code >= afterSurrogates && code <= 0x10FFFF);
}

void appendUtf8(std::string& text, char32_t code) {
    constexpr std::array<char32_t, 4> leads{0, 0xC0, 0xE0, 0xF0};
    std::size_t following = 3;
    while (code < leastOfLength[following]) {
        --following;
    }
    text += static_cast<char>(leads[following] | code >> (6 * following));
    while (following-- > 0) {
        text += static_cast<char>(0x80U | (code >> (6 * following) & 0x3FU));
    }
}

/// The bytes of the character that starts `text`, or 0 where that is not valid UTF-8.
std::size_t utf8Length(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text[0]);
    if (lead < 0x80) {
        return 1;
    }
    const std::size_t size = 2U + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
    if (lead < 0xC0 || lead >= 0xF8 || size > text.size()) {
        return 0;
    }
    char32_t code = lead & (0x7FU >> size);
    for (const char byte : text.substr(1, size - 1)) {
        if (!isUtf8Continuation(byte)) {
            return 0;
        }
        code = code << 6U | (static_cast<unsigned char>(byte) & 0x3FU);
    }
    return code >= leastOfLength[size - 1] && isCharacter(code) ? size : 0;
}

char32_t fromWindows1252(unsigned char byte) {
    constexpr std::u32string_view beyondLatin1 = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
    return byte < 0xA0 ? beyondLatin1[byte - 0x80U] : byte;
}

/// UTF-16 or UTF-32 in one byte order.
struct WideEncoding {
    std::size_t width = 2;
    bool bigEndian = false;

    char32_t unitAt(std::string_view bytes, std::size_t at) const {
        char32_t unit = 0;
        for (std::size_t i = 0; i < width && at + width <= bytes.size(); ++i) {
            unit = unit << 8U | static_cast<unsigned char>(bytes[at + (bigEndian ? i : width - 1 - i)]);
        }
        return unit;
    }

    /// Without a mark, the zero bytes of a first ASCII character give the encoding away.
    bool fits(std::string_view bytes) const {
        const char32_t first = unitAt(bytes, 0);
        return first == byteOrderMark || (first > 0 && first < 0x80);
    }

    std::string decode(std::string_view bytes) const {
        std::string text;
        text.reserve(bytes.size() / width);
        for (std::size_t at = 0; at + width <= bytes.size(); at += width) {
            char32_t code = unitAt(bytes, at);
            if (code >= highSurrogates && code < lowSurrogates) {
                if (const char32_t low = unitAt(bytes, at + width); low >= lowSurrogates && low < afterSurrogates) {
                    code = 0x10000 + ((code - highSurrogates) << 10U) + (low - lowSurrogates);
                    at += width;
                }
            }
            appendUtf8(text, isCharacter(code) ? code : replacementCharacter);
        }
        return text;
    }
};

}  // namespace

std::string repairUtf8(std::string bytes) {
    if (std::all_of(bytes.begin(), bytes.end(), [](unsigned char byte) { return byte < 0x80; })) {
        return bytes;
    }
    std::string text;
    text.reserve(bytes.size());
    for (std::string_view rest = bytes; !rest.empty();) {
        const std::size_t size = utf8Length(rest);
        if (size == 0) {
            appendUtf8(text, fromWindows1252(static_cast<unsigned char>(rest[0])));
        }
        text.append(rest.data(), size);
        rest.remove_prefix(std::max<std::size_t>(size, 1));
    }
    return text;
}

std::string decodeText(std::string bytes) {
    constexpr std::array<WideEncoding, 4> encodings{{{4, false}, {4, true}, {2, false}, {2, true}}};
    const auto* wide =
        std::find_if(encodings.begin(), encodings.end(), [&](const WideEncoding& e) { return e.fits(bytes); });
    std::string text = wide != encodings.end() ? wide->decode(bytes) : repairUtf8(std::move(bytes));
    constexpr std::string_view utf8Mark = "\xEF\xBB\xBF";
    std::size_t start = 0;
    while (std::string_view(text).substr(start).starts_with(utf8Mark)) {
        start += utf8Mark.size();
    }
    text.erase(0, start);
    return text;
}

}  // namespace carom
