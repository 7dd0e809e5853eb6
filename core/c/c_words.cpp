#include <map>
#include <string>

#include <carom/stage.h>

#include "core/c/calls.h"
#include "core/text/message.h"

using namespace carom::c;

namespace {

std::map<std::string, std::string>& hostsWords() {
    static std::map<std::string, std::string> words;
    return words;
}

std::string inHostsWords(const char* context, const char* english) {
    const auto found = hostsWords().find(english);
    return found != hostsWords().end() && std::string_view(context) == "Stage" ? found->second : english;
}

}  // namespace

carom_status carom_translate(const char* english, const char* translation) {
    return guarded([&] {
        hostsWords().insert_or_assign(givenText(english, "english"), givenText(translation, "translation"));
        carom::Message::setTranslator(inHostsWords);
    });
}
