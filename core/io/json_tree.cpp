#include "core/io/json_tree.h"

#include "core/text/text.h"

namespace carom {

std::size_t JsonValue::size() const {
    std::size_t count = 0;
    for (auto at = begin(); at != end(); ++at) {
        ++count;
    }
    return count;
}

std::optional<JsonValue> JsonValue::find(std::string_view name) const {
    for (const JsonValue member : *this) {
        if (member.type() != JsonType::Null && equalIgnoringCase(trimmed(member.key()), name)) {
            return member;
        }
    }
    return std::nullopt;
}

std::string JsonValue::json() const {
    std::string out;
    appendJson(out);
    return out;
}

void JsonValue::appendJson(std::string& out) const {
    const bool isObject = type() == JsonType::Object;
    if (type() == JsonType::String) {
        appendJsonString(out, text());
    } else if (isObject || type() == JsonType::List) {
        out += isObject ? '{' : '[';
        for (const JsonValue child : *this) {
            out += child.index_ == index_ + 1 ? "" : ", ";
            if (isObject) {
                appendJsonString(out, child.key());
                out += ": ";
            }
            child.appendJson(out);
        }
        out += isObject ? '}' : ']';
    } else {
        out += text();
    }
}

std::string JsonValue::place() const {
    std::string path;
    for (JsonValue holder(*tree_); holder.index_ != index_;) {
        std::size_t position = 0;
        auto child = holder.begin();
        for (; (*child).entry().end <= index_; ++child) {
            ++position;
        }
        if (holder.type() == JsonType::List) {
            path.append("[").append(std::to_string(position)).append("]");
        } else {
            path.append(path.empty() ? "" : ".").append(excerpt((*child).key()));
        }
        holder = *child;
    }
    return path;
}

void JsonValue::refuse(const std::string& reason) const {
    throw JsonError(index_ == 0 ? reason : place() + ": " + reason);
}

void JsonValue::refuseValue(const std::string& complaint) const {
    refuse(excerpt(json()) + " " + complaint);
}

void appendJsonString(std::string& out, std::string_view text) {
    constexpr std::string_view special = "\"\\\b\f\n\r\t";
    constexpr std::string_view escapes = "\"\\bfnrt";
    constexpr std::string_view hexDigits = "0123456789abcdef";
    out += '"';
    for (const char letter : text) {
        const auto code = static_cast<unsigned char>(letter);
        if (code >= ' ' && letter != '"' && letter != '\\') {
            out += letter;
        } else if (const std::size_t at = special.find(letter); at != std::string_view::npos) {
            out += {'\\', escapes[at]};
        } else {
            out += {'\\', 'u', '0', '0', hexDigits[code / 16], hexDigits[code % 16]};
        }
    }
    out += '"';
}

}  // namespace carom
