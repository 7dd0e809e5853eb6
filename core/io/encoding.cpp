#include "core/io/encoding.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <utf8.h>

#include "core/io/file_error.h"
#include "core/text/message.h"

namespace carom {
namespace {

using std::string_view_literals::operator""sv;

struct UnicodeForm {
    std::string_view byteOrderMark;
    std::string_view name;
    std::size_t unitBytes = 1;
};

constexpr std::string_view utf8Mark = "\xEF\xBB\xBF";
/// The mark of UTF-32LE starts with that of UTF-16LE, so it comes first.
constexpr std::array<UnicodeForm, 5> unicodeForms{{{utf8Mark, "UTF-8", 1},
                                                   {"\xFF\xFE\0\0"sv, "UTF-32LE", 4},
                                                   {"\0\0\xFE\xFF"sv, "UTF-32BE", 4},
                                                   {"\xFF\xFE", "UTF-16LE", 2},
                                                   {"\xFE\xFF", "UTF-16BE", 2}}};

const UnicodeForm* unicodeFormOf(std::string_view bytes, std::string_view encoding) {
    const UnicodeForm* named = nullptr;
    for (const UnicodeForm& form : unicodeForms) {
        if (bytes.starts_with(form.byteOrderMark)) {
            return &form;
        }
        named = form.name == encoding ? &form : named;
    }
    return named;
}

template <class Unit>
std::basic_string<Unit> codeUnitsOf(std::string_view bytes, bool isBigEndian) {
    std::basic_string<Unit> units(bytes.size() / sizeof(Unit), Unit{});
    for (std::size_t at = 0; at < units.size() * sizeof(Unit); ++at) {
        const std::size_t place = isBigEndian ? sizeof(Unit) - 1 - at % sizeof(Unit) : at % sizeof(Unit);
        units[at / sizeof(Unit)] |= static_cast<Unit>(char32_t{static_cast<unsigned char>(bytes[at])} << (8 * place));
    }
    return units;
}

/// As a CodePageDecoder does.
bool decodeUnicode(const UnicodeForm& form, std::string bytes, std::string& text) {
    const std::size_t size = bytes.size();
    if (form.unitBytes == 1) {
        // Most files are all ASCII, which is far quicker to pass over than to decode.
        const auto rest = std::ranges::find_if(bytes, [](unsigned char byte) { return byte >= 0x80; });
        bytes.erase(utf8::find_invalid(rest, bytes.end()), bytes.end());
        text = std::move(bytes);
        return text.size() == size;
    }
    try {
        if (form.unitBytes == 2) {
            const std::u16string units = codeUnitsOf<char16_t>(bytes, form.name.ends_with("BE"));
            utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
        } else {
            const std::u32string units = codeUnitsOf<char32_t>(bytes, form.name.ends_with("BE"));
            utf8::utf32to8(units.begin(), units.end(), std::back_inserter(text));
        }
    } catch (const utf8::exception&) {
        return false;
    }
    return size % form.unitBytes == 0;
}

[[noreturn]] void refuseText(const std::string& fileName, std::string_view before, const std::string& cause) {
    std::size_t line = 1;
    for (std::size_t at = 0; at < before.size(); ++at) {
        line += before[at] == '\n' || (before[at] == '\r' && before.substr(at, 2) != "\r\n") ? 1 : 0;
    }
    throw FileError(translate("Files", "%1: line %2: %3; save the file as UTF-8").arg(fileName, line, cause));
}

}  // namespace

std::string decodeText(std::string bytes, const std::string& fileName, std::string encoding,
                       CodePageDecoder codePages) {
    const UnicodeForm* form = unicodeFormOf(bytes, encoding);
    std::string text;
    std::optional<bool> fits;
    if (form) {
        encoding = form->name;
        fits = decodeUnicode(*form, std::move(bytes), text);
    } else if (codePages) {
        fits = codePages(encoding, bytes, text);
    }
    if (!fits) {
        refuseText(fileName, {}, translate("Files", "the encoding %1 is not known").arg(encoding));
    }
    // No text holds a zero, but UTF-16 without its mark is full of them.
    if (const std::size_t zero = text.find('\0'); !*fits || zero != std::string::npos) {
        refuseText(fileName, std::string_view(text).substr(0, zero),
                   translate("Files", "the text is not in the encoding %1").arg(encoding));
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
