#include <array>
#include <charconv>

// The library asserts that strtod read a whole number, which fails in locales whose decimal mark has several bytes.
// Only the spelling of numbers is used here.
#define JSON_ASSERT(condition) static_cast<void>(sizeof(condition))
#include <nlohmann/json.hpp>

#include "core/io/encoding.h"
#include "core/io/json_tree.h"
#include "core/io/whole_file.h"
#include "core/scene/limits.h"
#include "core/text/message.h"
#include "core/text/text.h"

namespace carom {
namespace {

/// The index of the last byte of the string or comment that starts at `at`; else `at` itself.
std::size_t endOfStringOrComment(std::string_view text, std::size_t at) {
    if (text[at] == '"') {
        do {
            at += text[at] == '\\' ? 2 : 1;
        } while (at < text.size() && text[at] != '"');
        return at;
    }
    if (text.substr(at, 2) == "//") {
        return std::min(text.find_first_of("\r\n", at), text.size());
    }
    return text.substr(at, 2) == "/*" ? std::min(text.find("*/", at + 2), text.size()) + 1 : at;
}

/// Spaces take their place, so that lines and columns stay true.
void blankTrailingCommas(std::string& text) {
    std::size_t previous = 0;
    bool afterValue = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '"' || letter == '/') {
            at = std::min(endOfStringOrComment(text, at), text.size() - 1);
        }
        if (static_cast<unsigned char>(letter) <= ' ' || letter == '/') {
            continue;
        }
        if (letter == ',') {
            afterValue = text[previous] != '[' && text[previous] != '{' && text[previous] != ',';
        } else if ((letter == ']' || letter == '}') && text[previous] == ',' && afterValue) {
            text[previous] = ' ';
        }
        previous = at;
    }
}

std::string lineAndColumn(std::string_view text, std::size_t offset) {
    std::size_t line = 1;
    std::size_t column = 1;
    for (std::size_t at = 0; at < offset; ++at) {
        if (text[at] == '\n' || (text[at] == '\r' && text.substr(at, 2) != "\r\n")) {
            ++line;
            column = 1;
        } else if (!isUtf8Continuation(text[at])) {
            ++column;
        }
    }
    return translate("Files", "line %1, column %2").arg(line, column);
}

std::string tokenName(std::string_view name) {
    return Message::among(name, {translate("Files", "string literal"), translate("Files", "number literal"),
                                 translate("Files", "true literal"), translate("Files", "false literal"),
                                 translate("Files", "null literal"), translate("Files", "end of input"),
                                 translate("Files", "'[', '{', or a literal")});
}

std::string translatedSyntaxCause(std::string_view cause) {
    constexpr std::string_view foundMark = "unexpected ";
    constexpr std::string_view wantedMark = "; expected ";
    if (const std::size_t split = cause.find(wantedMark);
        cause.starts_with(foundMark) && split != std::string_view::npos) {
        return translate("Files", "unexpected %1; expected %2")
            .arg(tokenName(cause.substr(foundMark.size(), split - foundMark.size())),
                 tokenName(cause.substr(split + wantedMark.size())));
    }
    return Message::among(
        cause, {translate("Files", "invalid string: missing closing quote"),
                translate("Files", "invalid string: control character U+000A (LF) must be escaped to \\u000A or \\n"),
                translate("Files", "invalid string: control character U+000D (CR) must be escaped to \\u000D or \\r"),
                translate("Files", "invalid string: control character U+0009 (HT) must be escaped to \\u0009 or \\t"),
                translate("Files", "invalid string: forbidden character after backslash"),
                translate("Files", "invalid number; expected digit after '-'"),
                translate("Files", "invalid number; expected digit after '.'"),
                translate("Files", "invalid number; expected '+', '-', or digit after exponent"),
                translate("Files", "invalid comment; missing closing '*/'"),
                translate("Files", "invalid comment; expecting '/' or '*' after '/'")});
}

/// The library's explanation, without its codes and its quotation of unbounded length.
std::string syntaxCause(std::string_view message, std::string_view rest) {
    const std::string_view word = rest.substr(0, rest.find_first_of(" \t\r\n,:]}"));
    if (message.find("number overflow") != std::string_view::npos || equalIgnoringCase(word, "NaN") ||
        equalIgnoringCase(word.substr(0, 3), "inf")) {
        return translate("Files", "numbers must be finite");
    }
    if (const std::size_t dash = message.find(" - "); dash != std::string_view::npos) {
        message.remove_prefix(dash + 3);
    }
    message = message.substr(0, message.find("; last read"));
    if (message == "invalid literal") {
        return translate("Files",
                         "unexpected text; keys and words need straight double quotes, and numbers look like -1.5");
    }
    return translatedSyntaxCause(message);
}

class TreeBuilder final : public nlohmann::json::json_sax_t {
public:
    TreeBuilder(std::string_view text, std::span<const JsonListLimit> listLimits, const std::stop_token& stop)
        : text_(text), listLimits_(listLimits), stop_(stop), counts_(listLimits.size()) {
        // About what a list of points takes. Growing to that by doubling would touch twice the memory.
        constexpr std::size_t bytesPerValue = 8;
        tree_.entries.reserve(text.size() / bytesPerValue);
        tree_.letters.reserve(text.size());
    }

    JsonTree finish() {
        add(JsonType::Null, "");
        return std::move(tree_);
    }

    bool null() override { return add(JsonType::Null, "null"); }
    bool boolean(bool value) override { return add(JsonType::Boolean, value ? "true" : "false"); }
    // Only numbers with a minus sign come here.
    bool number_integer(number_integer_t value) override {
        return value == 0 ? add(JsonType::Number, "-0") : addInteger(value);
    }
    bool number_unsigned(number_unsigned_t value) override { return addInteger(value); }
    bool number_float(number_float_t /*value*/, const string_t& spelling) override {
        add(JsonType::Number, spelling);
        // The library has put in the locale's decimal mark.
        const auto end = tree_.letters.end();
        const auto mark = std::find_if(end - std::ssize(spelling), end,
                                       [](char letter) { return letter != '-' && (letter < '0' || letter > '9'); });
        if (mark != end && *mark != 'e' && *mark != 'E') {
            *mark = '.';
        }
        return true;
    }
    bool string(string_t& value) override { return add(JsonType::String, value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool key(string_t& name) override {
        tree_.letters += name;
        return true;
    }
    bool start_object(std::size_t /*size*/) override { return open(JsonType::Object); }
    bool start_array(std::size_t /*size*/) override { return open(JsonType::List); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool parse_error(std::size_t bytesRead, const std::string& token, const nlohmann::json::exception& error) override {
        const std::string_view message = error.what();
        std::size_t offset = std::min(bytesRead - 1, text_.size());
        // The library points at the end of a token; people look for its start.
        if (message.find("unexpected string") != std::string_view::npos && token.size() <= bytesRead) {
            offset = bytesRead - token.size();
        }
        while (offset > 0 && offset < text_.size() && isWordLetter(text_[offset]) && isWordLetter(text_[offset - 1])) {
            --offset;
        }
        throw JsonError(lineAndColumn(text_, offset) + ": " + syntaxCause(message, text_.substr(offset)));
    }

private:
    struct OpenValue {
        std::size_t index = 0;
        std::optional<std::size_t> limit;
    };

    static bool isWordLetter(char letter) {
        return letter == '.' || (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'z') ||
               (letter >= 'A' && letter <= 'Z');
    }

    bool add(JsonType type, std::string_view text) {
        if (stop_.stop_requested()) {
            throw JsonError(translate("Files", "the reading was stopped"));
        }
        if (!open_.empty() && open_.back().limit) {
            countElement(*open_.back().limit);
        }
        tree_.entries.push_back({keyStart_, static_cast<std::uint32_t>(tree_.letters.size()),
                                 static_cast<std::uint32_t>(tree_.entries.size() + 1), type});
        tree_.letters += text;
        keyStart_ = static_cast<std::uint32_t>(tree_.letters.size());
        return true;
    }

    template <class Integer>
    bool addInteger(Integer value) {
        std::array<char, 24> digits{};
        const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
        return add(JsonType::Number, {digits.data(), end});
    }

    void countElement(std::size_t limit) {
        if (++counts_[limit] > listLimits_[limit].most) {
            throw JsonError(tooManyText(listLimits_[limit].key, listLimits_[limit].most));
        }
    }

    bool open(JsonType type) {
        if (open_.size() == limits::nesting) {
            throw JsonError(translate("Files", "the nesting of lists and objects is deeper than the limit of %1")
                                .arg(limits::nesting));
        }
        OpenValue value{tree_.entries.size(), std::nullopt};
        const std::string_view name = trimmed(std::string_view(tree_.letters).substr(keyStart_));
        for (std::size_t i = 0; i < listLimits_.size(); ++i) {
            if (listLimits_[i].depth == open_.size() && equalIgnoringCase(name, listLimits_[i].key)) {
                value.limit = i;
            }
        }
        add(type, "");
        open_.push_back(value);
        return true;
    }

    bool close() {
        tree_.entries[open_.back().index].end = static_cast<std::uint32_t>(tree_.entries.size());
        open_.pop_back();
        return true;
    }

    std::string_view text_;
    std::span<const JsonListLimit> listLimits_;
    const std::stop_token& stop_;
    std::vector<std::size_t> counts_;
    std::vector<OpenValue> open_;
    std::uint32_t keyStart_ = 0;
    JsonTree tree_;
};

}  // namespace

bool hasJsonComment(std::string_view text) {
    for (std::size_t at = text.find_first_of("\"/"); at < text.size(); at = text.find_first_of("\"/", at + 1)) {
        const std::size_t end = endOfStringOrComment(text, at);
        if (text[at] == '/' && end > at) {
            return true;
        }
        at = end;
    }
    return false;
}

JsonTree parseJson(std::string text, std::span<const JsonListLimit> listLimits, const std::stop_token& stop) {
    if (text.size() > limits::fileBytes) {
        throw JsonError(fileTooLargeText());
    }
    blankTrailingCommas(text);
    TreeBuilder builder(text, listLimits, stop);
    nlohmann::json::sax_parse(text.data(), text.data() + text.size(), &builder, nlohmann::json::input_format_t::json,
                              /*strict=*/true, /*ignore_comments=*/true);
    return builder.finish();
}

}  // namespace carom
