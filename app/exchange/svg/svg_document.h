#pragma once

#include "app/exchange/svg/svg_css.h"
#include "app/exchange/svg/svg_values.h"

namespace carom::svg {

/// A drawing's tree with its ids and style sheets, and where its reading keeps account.
class Document {
public:
    Document(const XmlElement& root, Budget& budget, Imported& imported);

    const XmlElement& root() const { return root_; }
    Budget& budget() const { return budget_; }
    Imported& imported() const { return imported_; }
    bool hasInkscapeLayers() const { return hasInkscapeLayers_; }
    /// False for the elements of other programs, such as `sodipodi:namedview`.
    bool isSvg(const XmlElement& element) const { return svgPrefixes_.contains(element.prefix); }
    /// What an address such as `#ramp` names in this drawing, or null.
    const XmlElement* find(const std::string& address) const;
    /// An attribute such as `inkscape:label`, under whichever prefix the drawing gives its namespace.
    QStringView attribute(const XmlElement& element, const char* name) const;
    Cascade cascade(const XmlElement& element) const;
    /// With each `var()` replaced. Nothing where one has no value.
    std::optional<std::string> withVariables(std::string value, const XmlElement& element) const;

private:
    const Subject& index(const XmlElement& element, const Subject* parent, const Subject* previous);
    void noteNamespaces(const XmlElement& element);
    const std::string* variable(const std::string& name, const XmlElement& element) const;

    const XmlElement& root_;
    Budget& budget_;
    Imported& imported_;
    std::set<QString> svgPrefixes_;
    std::unordered_map<const XmlElement*, Subject> subjects_;
    std::unordered_map<std::string, const XmlElement*> byId_;
    /// From the usual prefix of a namespace to another that this drawing gives it.
    std::map<std::string, std::string> otherPrefixes_;
    StyleSheet sheet_;
    mutable std::unordered_map<const Subject*, Cascade> searchedForVariables_;
    bool hasInkscapeLayers_ = false;
};

/// An element with its style rules applied. Absent values are empty.
class Element {
public:
    Element(const Document& document, const XmlElement& xml);

    const Document& document() const { return document_; }
    Budget& budget() const { return document_.budget(); }
    const XmlElement& xml() const { return xml_; }
    bool is(const char* type) const { return xml_.name == QLatin1String(type); }
    /// As written, spaces and all.
    std::string attribute(const char* name) const;
    /// From the style rules, or else the attribute.
    std::string property(const char* name) const;
    /// The same in lower case.
    std::string keyword(const char* name) const { return lowerCase(property(name)); }
    /// What `parse` makes of the strongest value that it understands, since CSS passes over any other.
    template <class Parse>
    auto parsed(const char* name, Parse parse) const -> decltype(parse(std::string())) {
        for (const std::string& value : values(name)) {
            if (auto result = parse(value)) {
                return result;
            }
        }
        return {};
    }
    /// The element of this drawing that a value such as `url(#frame)` names, or null.
    const XmlElement* named(std::string_view url) const;
    /// `href`, under any prefix.
    std::string link() const;
    /// The element of this drawing that `href` names, or null.
    const XmlElement* linked() const { return document_.find(link()); }
    /// The label, title or id.
    std::string name() const;
    /// False where it has no name, or only the id that a program made up.
    bool isNamedByAuthor() const;
    /// For the list of what was skipped.
    std::string description() const;
    void skip(const std::string& why) const { document_.imported().skip(description(), why); }

private:
    /// The strongest first, and the attribute last. None is empty.
    std::vector<std::string> values(const char* name) const;
    std::string paidFor(QStringView text) const;

    const Document& document_;
    const XmlElement& xml_;
    Cascade styled_;
};

/// Whether its children show where they stand, unlike those of `defs` or `symbol`.
bool isGroup(const XmlElement& element);

/// Throws Refusal if the `use` elements, hidden or not, would copy or nest more than `import_limits` allows.
/// It reads no style or outline, so it is far quicker than drawing up to the limit.
void checkCopies(const Document& document);

}  // namespace carom::svg
