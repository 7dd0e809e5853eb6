#pragma once

#include "app/exchange/svg/svg_css.h"
#include "app/exchange/xml_tree.h"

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
    /// Null for an unknown id.
    const XmlElement* find(const std::string& id) const;
    std::map<std::string, std::string> cascade(const XmlElement& element) const;

private:
    void index(const XmlElement& element, const Subject* parent);

    const XmlElement& root_;
    Budget& budget_;
    Imported& imported_;
    std::set<QString> svgPrefixes_;
    std::unordered_map<const XmlElement*, Subject> subjects_;
    std::unordered_map<std::string, const XmlElement*> byId_;
    StyleSheet sheet_;
    bool hasInkscapeLayers_ = false;
};

/// An element with its style rules applied. Absent values are empty.
class Element {
public:
    Element(const Document& document, const XmlElement& xml);

    const Document& document() const { return document_; }
    const XmlElement& xml() const { return xml_; }
    bool is(const char* type) const { return xml_.name == QLatin1String(type); }
    /// As written, spaces and all.
    std::string attribute(const char* name) const;
    /// From the style rules, or else the attribute.
    std::string property(const char* name) const;
    /// The same in lower case.
    std::string keyword(const char* name) const;
    /// `href`, under any prefix.
    std::string link() const;
    /// The element of this drawing that `href` names, or null.
    const XmlElement* linked() const;
    /// The label, title or id.
    std::string name() const;
    /// For the list of what was skipped.
    std::string description() const;
    void skip(const std::string& why) const { document_.imported().skip(description(), why); }

private:
    std::string paidFor(QStringView text) const;

    const Document& document_;
    const XmlElement& xml_;
    std::map<std::string, std::string> styled_;
};

}  // namespace carom::svg
