#include "app/exchange/svg/svg_document.h"

#include <QStringList>

#include "app/exchange/svg/svg_values.h"
#include "core/io/text.h"

namespace carom::svg {

Document::Document(const XmlElement& root, Budget& budget, Imported& imported)
    : root_(root), budget_(budget), imported_(imported), svgPrefixes_{QString(), root.prefix} {
    index(root, nullptr);
}

void Document::index(const XmlElement& element, const Subject* parent) {
    Subject& subject = subjects_[&element];
    subject = {element.name.toStdString(), element.attribute("id").toString().toStdString(), {}, parent};
    for (const QString& name : element.attribute("class").toString().simplified().split(' ', Qt::SkipEmptyParts)) {
        subject.classes.insert(name.toStdString());
    }
    if (!subject.id.empty()) {
        byId_.emplace(subject.id, &element);
    }
    for (const QXmlStreamAttribute& attribute : element.attributes) {
        if (attribute.value() == u"http://www.w3.org/2000/svg" && attribute.qualifiedName().startsWith(u"xmlns:")) {
            svgPrefixes_.insert(attribute.qualifiedName().mid(6).toString());
        }
    }
    hasInkscapeLayers_ = hasInkscapeLayers_ || element.attribute("inkscape:groupmode") == u"layer";
    if (subject.type == "style") {
        sheet_.add(element.text.toStdString(), imported_);
    } else if (subject.type == "script") {
        Element(*this, element).skip("scripts are never run");
    } else if (subject.type == "set" || subject.type.starts_with("animate")) {
        Element(*this, element).skip("animations are not played");
    }
    for (const XmlElement& child : element.children) {
        index(child, &subject);
    }
}

const XmlElement* Document::find(const std::string& id) const {
    const auto found = byId_.find(id);
    return found == byId_.end() ? nullptr : found->second;
}

std::map<std::string, std::string> Document::cascade(const XmlElement& element) const {
    const Subject& subject = subjects_.at(&element);
    const std::string style = element.attribute("style").toString().toStdString();
    budget_.spend(style.size() + subject.id.size() + subject.type.size() +
                  static_cast<std::size_t>(4 * element.attribute("class").size()) + element.children.size());
    return sheet_.cascade(subject, style, budget_);
}

Element::Element(const Document& document, const XmlElement& xml)
    : document_(document), xml_(xml), styled_(document.cascade(xml)) {}

std::string Element::paidFor(QStringView text) const {
    document_.budget().spend(static_cast<std::size_t>(text.size() + xml_.attributes.size()));
    return text.isEmpty() ? std::string() : text.toString().toStdString();
}

std::string Element::attribute(const char* name) const {
    return paidFor(xml_.attribute(name));
}

std::string Element::property(const char* name) const {
    const auto found = styled_.find(name);
    return found != styled_.end() ? found->second : std::string(trimmed(attribute(name)));
}

std::string Element::keyword(const char* name) const {
    return lowerCase(property(name));
}

std::string Element::link() const {
    const auto prefixed = std::find_if(xml_.attributes.begin(), xml_.attributes.end(),
                                       [](const auto& other) { return other.qualifiedName().endsWith(u":href"); });
    const bool isPlain = xml_.has("href") || prefixed == xml_.attributes.end();
    return std::string(trimmed(isPlain ? attribute("href") : paidFor(prefixed->value())));
}

const XmlElement* Element::linked() const {
    const std::string address = link();
    return address.starts_with('#') ? document_.find(address.substr(1)) : nullptr;
}

std::string Element::name() const {
    std::string found = attribute("inkscape:label");
    if (const XmlElement* title = xml_.child("title"); found.empty() && title != nullptr) {
        found = QString::fromStdString(paidFor(title->text)).simplified().toStdString();
    }
    for (const char* key : {"data-name", "serif:id", "aria-label", "id"}) {
        found = found.empty() ? attribute(key) : found;
    }
    return found;
}

std::string Element::description() const {
    const std::string called = name();
    return (is("g") ? "group" : excerpt(xml_.name.toStdString())) +
           (called.empty() ? "" : " \"" + excerpt(called) + '"') + " (line " + std::to_string(xml_.line) + ")";
}

}  // namespace carom::svg
