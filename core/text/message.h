#pragma once

#include <concepts>
#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>

namespace carom {

/// A message for a user, stated once in English and put into the user's language when it becomes a string:
///
///     translate("Files", "is outside %1 to %2").arg(low, high)
class Message {
public:
    /// Gives a pattern in another language. Any thread may call it.
    using Translator = std::string (*)(const char* context, const char* english);
    /// Only the editor sets one. Without it, all stays English.
    static void setTranslator(Translator translator);

    /// For a library's own words: translates `text` if it is one of `known`, and else leaves it.
    static std::string among(std::string_view text, std::initializer_list<Message> known);

    /// No message.
    constexpr Message(std::nullptr_t = nullptr) {}
    constexpr explicit operator bool() const { return pattern_ != nullptr; }
    operator std::string() const { return filled({}); }

    /// Puts texts and whole numbers in the places %1 to %9, all at once, so that a % within them stays.
    template <class... Values>
    std::string arg(const Values&... values) const {
        return filled({textOf(values)...});
    }

private:
    friend constexpr Message translate(const char* context, const char* pattern);

    static std::string textOf(std::string_view text) { return std::string(text); }
    static std::string textOf(std::same_as<Message> auto message) { return message; }
    static std::string textOf(std::integral auto number) { return std::to_string(number); }
    std::string filled(std::initializer_list<std::string> values) const;

    const char* context_ = nullptr;
    const char* pattern_ = nullptr;
};

/// Has the name and the arguments of Qt's function, so that lupdate collects its calls.
constexpr Message translate(const char* context, const char* pattern) {
    Message message;
    message.context_ = context;
    message.pattern_ = pattern;
    return message;
}

}  // namespace carom
