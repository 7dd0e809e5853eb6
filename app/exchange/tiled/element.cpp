#include "app/exchange/tiled/element.h"

#include <cmath>

#include "app/exchange/import.h"
#include "core/io/encoding.h"
#include "core/io/file_error.h"
#include "core/text/number_text.h"
#include "core/text/text.h"

namespace carom::tiled {

std::string Element::kind() const {
    return xml_ ? xml_->name.toStdString() : text("type");
}

std::string Element::text(const char* key) const {
    if (xml_) {
        return xml_->attribute(key).toString().toStdString();
    }
    const std::optional<JsonValue> member = json_->find(key);
    return member ? std::string(member->text()) : std::string();
}

double Element::number(const char* key, double otherwise) const {
    // Far beyond any map, and small enough for an int and for products that stay finite.
    constexpr double largest = 2e9;
    const std::string typed = text(key);
    if (typed.empty()) {
        return otherwise;
    }
    const std::optional<double> value = parseNumber(typed);
    if (!value || std::abs(*value) > largest) {
        refuse(
            (value ? translate("Files", R"(%1 "%2" is too large)") : translate("Files", R"(%1 "%2" is not a number)"))
                .arg(key, excerpt(typed)));
    }
    return *value;
}

int Element::integer(const char* key, int otherwise) const {
    return static_cast<int>(number(key, otherwise));
}

bool Element::flag(const char* key, bool otherwise) const {
    const std::string typed = text(key);
    return typed.empty() ? otherwise : typed != "0" && !equalIgnoringCase(typed, "false");
}

std::optional<Element> Element::child(const char* name) const {
    if (xml_) {
        const XmlElement* found = xml_->child(name);
        return found ? std::optional(Element(*file_, *found)) : std::nullopt;
    }
    const std::optional<JsonValue> member = json_->find(name);
    return member && member->text() != "false" ? std::optional(Element(*file_, *member)) : std::nullopt;
}

std::vector<Element> Element::children(const char* xmlName, const char* jsonKey) const {
    std::vector<Element> found;
    if (xml_) {
        for (const XmlElement& element : xml_->children) {
            if (!xmlName || element.name == QLatin1String(xmlName)) {
                found.emplace_back(*file_, element);
            }
        }
    } else if (const std::optional<JsonValue> list = json_->find(jsonKey)) {
        for (const JsonValue value : *list) {
            found.emplace_back(*file_, value);
        }
    }
    return found;
}

void Element::refuse(const std::string& reason) const {
    const std::string place = xml_ ? std::to_string(xml_->line) : json_->place();
    const char* const separator = xml_ ? ":" : ": ";
    throw FileError(file_->string() + (place.empty() ? "" : separator + place) + ": " + reason);
}

std::string shownKind(const std::string& kind) {
    return Message::among(kind,
                          {translate("Files", "map"), translate("Files", "tileset"), translate("Files", "template")});
}

Document::Document(std::string bytes, std::filesystem::path path, const std::string& kind, const std::stop_token& stop)
    : path_(std::move(path)) {
    // XML names its own encoding, so the syntax is told from the bytes, past spaces, zeros and a byte-order mark.
    using std::string_view_literals::operator""sv;
    const std::size_t start = bytes.find_first_not_of(" \t\r\n\0\xEF\xBB\xBF\xFE\xFF"sv);
    if (start == std::string::npos || bytes[start] == '<') {
        xml_ = parseXml(std::move(bytes), path_.string(), stop);
    } else {
        try {
            json_ = parseJson(decodeText(std::move(bytes), path_.string()), {}, stop);
        } catch (const JsonError& error) {
            throwIfStopped(stop);
            throw FileError(path_.string() + ": " + error.what());
        }
    }
    // Old JSON files do not say what they are.
    const std::string found = root().kind();
    const char* const telltale = kind == "map" ? "layers" : "tilewidth";
    if (found != kind && !(found.empty() && (root().child(telltale) || root().child("object")))) {
        const bool known = found == "map" || found == "tileset" || found == "template";
        throw FileError((known ? translate("Files", "%1: it is a %3, not a Tiled %2")
                               : translate("Files", "%1: it is not a Tiled %2"))
                            .arg(path_.string(), shownKind(kind), shownKind(found)));
    }
}

Element Document::root() const {
    return json_ ? Element(path_, JsonValue(*json_)) : Element(path_, xml_);
}

}  // namespace carom::tiled
