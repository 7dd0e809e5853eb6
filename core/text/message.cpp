#include "core/text/message.h"

#include <atomic>

namespace carom {
namespace {

std::atomic<Message::Translator>& messageTranslator() {
    static std::atomic<Message::Translator> translator{nullptr};
    return translator;
}

}  // namespace

void Message::setTranslator(Translator translator) {
    messageTranslator() = translator;
}

std::string Message::among(std::string_view text, std::initializer_list<Message> known) {
    for (const Message& message : known) {
        if (text == message.pattern_) {
            return message;
        }
    }
    return std::string(text);
}

std::string Message::filled(std::initializer_list<std::string> values) const {
    if (!pattern_) {
        return {};
    }
    const Translator translator = messageTranslator();
    const std::string pattern = translator ? translator(context_, pattern_) : pattern_;
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const auto place = pattern[at] == '%' ? static_cast<std::size_t>(pattern[at + 1] - '1') : values.size();
        if (place < values.size()) {
            text += values.begin()[place];
            ++at;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

}  // namespace carom
