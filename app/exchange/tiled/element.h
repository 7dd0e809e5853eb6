#pragma once

#include <filesystem>
#include <optional>

#include "app/exchange/xml_tree.h"
#include "core/io/json_tree.h"

namespace carom::tiled {

/// One view of an XML element and a JSON object, since Tiled gives both the same keys. Valid while its Document lives.
class Element {
public:
    Element(const std::filesystem::path& file, const XmlElement& xml) : file_(&file), xml_(&xml) {}
    Element(const std::filesystem::path& file, JsonValue json) : file_(&file), json_(json) {}

    /// Exactly one of the two is set.
    const XmlElement* xml() const { return xml_; }
    const std::optional<JsonValue>& json() const { return json_; }
    const std::filesystem::path& file() const { return *file_; }

    /// An element's name, or an object's `type`.
    std::string kind() const;
    /// Empty where there is none.
    std::string text(const char* key) const;
    double number(const char* key, double otherwise = 0) const;
    int integer(const char* key, int otherwise = 0) const;
    bool flag(const char* key, bool otherwise) const;
    /// An element of this name, or a member that is not false.
    std::optional<Element> child(const char* name) const;
    /// The elements of one name (of any, for null), or what one member holds.
    std::vector<Element> children(const char* xmlName, const char* jsonKey) const;

    /// Throws a FileError that names the file and the place.
    [[noreturn]] void refuse(const std::string& reason) const;

private:
    const std::filesystem::path* file_;
    const XmlElement* xml_ = nullptr;
    std::optional<JsonValue> json_{};
};

/// A map, a tileset or a template. Its content tells the syntax, whatever its ending.
class Document {
public:
    /// Throws FileError, also where the file is not of this kind.
    Document(std::string bytes, std::filesystem::path path, const std::string& kind, const std::stop_token& stop);
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;

    Element root() const;

private:
    std::filesystem::path path_;
    XmlElement xml_;
    std::optional<JsonTree> json_;
};

/// "map", "tileset" or "template" in the user's language.
std::string shownKind(const std::string& kind);

}  // namespace carom::tiled
