#include "core/text/text.h"

#include <algorithm>
#include <numeric>
#include <vector>

#include "core/text/message.h"

namespace carom {
namespace {

constexpr std::size_t longestExcerpt = 60;

char foldCase(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 0; j < b.size(); ++j) {
            const std::size_t replacing = diagonal + (foldCase(letter) == foldCase(b[j]) ? 0 : 1);
            diagonal = row[j + 1];
            row[j + 1] = std::min({replacing, row[j] + 1, row[j + 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

std::string_view trimmed(std::string_view text) {
    const auto isSpace = [](char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); };
    while (!text.empty() && isSpace(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && isSpace(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

bool equalIgnoringCase(std::string_view a, std::string_view b) {
    return a.size() == b.size() &&
           std::equal(a.begin(), a.end(), b.begin(), [](char x, char y) { return foldCase(x) == foldCase(y); });
}

std::string_view nearestWord(std::string_view word, std::span<const std::string_view> candidates) {
    std::string_view nearest;
    std::size_t least = std::string_view::npos;
    for (const std::string_view candidate : candidates) {
        const std::size_t slips = editDistance(word.substr(0, longestExcerpt), candidate.substr(0, longestExcerpt));
        if (slips < least) {
            least = slips;
            nearest = candidate;
        }
    }
    return nearest;
}

std::string excerpt(std::string_view text) {
    std::size_t size = std::min(text.size(), longestExcerpt);
    while (size > 0 && size < text.size() && isUtf8Continuation(text[size])) {
        --size;
    }
    std::string shown(text.substr(0, size));
    std::replace_if(
        shown.begin(), shown.end(), [](unsigned char letter) { return letter < ' '; }, '?');
    return size < text.size() ? shown + "..." : shown;
}

std::string tooManyText(std::string_view things, std::size_t most) {
    std::string digits = std::to_string(most);
    for (std::size_t at = digits.size(); at > 3; at -= 3) {
        digits.insert(at - 3, 1, ',');
    }
    const std::string shown =
        Message::among(things, {translate("Files", "points"), translate("Files", "balls"), translate("Files", "walls"),
                                translate("Files", "zones"), translate("Files", "launchers"),
                                translate("Files", "groups"), translate("Files", "bytes")});
    return translate("Files", "there are more %1 than the limit of %2").arg(shown, digits);
}

}  // namespace carom
