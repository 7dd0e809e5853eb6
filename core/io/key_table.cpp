#include "core/io/key_table.h"

#include "core/text/text.h"

namespace carom::io {

ItemWriter::ItemWriter(std::string& out, std::string_view brackets, const Spacing& spacing)
    : out_(out), closing_(brackets[1]), spacing_(spacing) {
    out_ += brackets[0];
}

void ItemWriter::startItem() {
    out_ += isEmpty_ ? spacing_.first : spacing_.between;
    isEmpty_ = false;
}

void ItemWriter::startMember(std::string_view name) {
    startItem();
    appendJsonString(out_, name);
    out_ += ": ";
}

void ItemWriter::finish() {
    out_ += spacing_.last;
    out_ += closing_;
}

FoundMembers matchMembers(JsonValue json, std::span<const std::string_view> names, UnknownKeys& unknown,
                          Reading& reading) {
    requireObject(json);
    FoundMembers found;
    for (const JsonValue member : json) {
        const std::string_view typed = trimmed(member.key());
        const auto name = std::find_if(names.begin(), names.end(),
                                       [&](std::string_view known) { return equalIgnoringCase(typed, known); });
        if (name == names.end()) {
            reading.noteUnknownKey(member, names);
            unknown.push_back({std::string(member.key()), member.json()});
        } else if (member.type() != JsonType::Null) {
            auto& slot = found.at(static_cast<std::size_t>(name - names.begin()));
            if (slot && slot->json() != member.json()) {
                member.refuse("the key is given twice, with different values");
            }
            slot = member;
        }
    }
    return found;
}

}  // namespace carom::io
