#include "app/exchange/svg/svg_document.h"

#include <unordered_map>

#include <QRegularExpression>

#include "app/exchange/import.h"
#include "core/text/text.h"

namespace carom::svg {
namespace {

/// Of replacements in one value, where a variable may refer to itself.
constexpr int mostVariables = 64;

/// Drawing programs write what an id cannot hold as _xHH_ or _xHHHH_.
std::string unescapedId(const std::string& id) {
    static const QRegularExpression escape("_x((?!00_|0000_)(?:[0-9A-Fa-f]{2}){1,2})_");
    if (id.find("_x") == std::string::npos) {
        return id;
    }
    const QString text = QString::fromStdString(id);
    QString name;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        name += text.mid(done, match.capturedStart() - done) + QChar(match.captured(1).toUShort(nullptr, 16));
        done = match.capturedEnd();
    }
    return (name + text.mid(done)).toStdString();
}

/// The place of the bracket that closes the one before `start`, or the end.
std::size_t closingBracket(std::string_view text, std::size_t start) {
    for (int depth = 1; start < text.size(); ++start) {
        depth += (text[start] == '(' ? 1 : 0) - (text[start] == ')' ? 1 : 0);
        if (depth == 0) {
            break;
        }
    }
    return start;
}

class CopyCounter {
public:
    explicit CopyCounter(const Document& document) : document_(document) {}

    void visit(const XmlElement& xml, std::size_t depth, bool isCopy) {
        if (depth >= import_limits::nesting) {
            throw Refusal(translate("Files", "elements and their copies are nested more than %1 deep")
                              .arg(import_limits::nesting));
        }
        if (isCopy && ++copies_ > import_limits::usedElements) {
            throw Refusal(
                translate("Files", "its use elements copy more than %1 elements").arg(import_limits::usedElements));
        }
        Known& known = knownOf(xml);
        ++known.timesOpen;
        if (known.target != nullptr && knownOf(*known.target).timesOpen == 0) {
            visit(*known.target, depth + 1, true);
        } else if (known.isGroup || (known.isSymbol && isCopy)) {
            for (const XmlElement& child : xml.children) {
                visit(child, depth + 1, isCopy);
            }
        }
        --known.timesOpen;
    }

private:
    struct Known {
        bool isGroup = false;
        bool isSymbol = false;
        const XmlElement* target = nullptr;
        int timesOpen = 0;
    };

    Known& knownOf(const XmlElement& xml) {
        const auto [entry, isNew] = known_.try_emplace(&xml);
        if (isNew && document_.isSvg(xml)) {
            entry->second = {isGroup(xml), xml.name == u"symbol",
                             xml.name == u"use" ? Element(document_, xml).linked() : nullptr};
        }
        return entry->second;
    }

    const Document& document_;
    std::unordered_map<const XmlElement*, Known> known_;
    std::size_t copies_ = 0;
};

}  // namespace

Document::Document(const XmlElement& root, Budget& budget, Imported& imported)
    : root_(root), budget_(budget), imported_(imported), svgPrefixes_{QString(), root.prefix} {
    index(root, nullptr, nullptr);
}

const Subject& Document::index(const XmlElement& element, const Subject* parent, const Subject* previous) {
    budget_.spend(1);
    Subject& subject = subjects_[&element];
    subject = {&element, element.name.toStdString(), element.attribute("id").toString().toStdString(), {}, parent,
               previous};
    for (const QString& name : element.attribute("class").toString().simplified().split(' ', Qt::SkipEmptyParts)) {
        subject.classes.insert(name.toStdString());
    }
    if (!subject.id.empty()) {
        byId_.emplace(subject.id, &element);
    }
    noteNamespaces(element);
    hasInkscapeLayers_ = hasInkscapeLayers_ || attribute(element, "inkscape:groupmode") == u"layer";
    if (subject.type == "style" && isForScreens(element.attribute("media").toString().toStdString())) {
        sheet_.add(element.text.toStdString(), imported_);
    } else if (subject.type == "style") {
        Element(*this, element).skip(translate("Files", "it is not for every screen, and is not applied"));
    } else if (subject.type == "?xml-stylesheet" ||
               (subject.type == "link" && element.attribute("rel") == u"stylesheet")) {
        imported_.skip(translate("Files", "the style sheet on line %1").arg(element.line),
                       translate("Files", "it is another file, which is not opened"));
    } else if (subject.type == "script") {
        Element(*this, element).skip(translate("Files", "scripts are never run"));
    } else if (subject.type == "set" || subject.type.starts_with("animate")) {
        Element(*this, element).skip(translate("Files", "animations are not played"));
    }
    const Subject* sibling = nullptr;
    for (const XmlElement& child : element.children) {
        sibling = &index(child, &subject, sibling);
    }
    return subject;
}

void Document::noteNamespaces(const XmlElement& element) {
    static const std::map<QString, std::string> usual{
        {"http://www.inkscape.org/namespaces/inkscape", "inkscape"},
        {"http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd", "sodipodi"},
        {"http://www.serif.com/", "serif"}};
    for (const QXmlStreamAttribute& declaration : element.attributes) {
        if (!declaration.qualifiedName().startsWith(u"xmlns:")) {
            continue;
        }
        const QString prefix = declaration.qualifiedName().mid(6).toString();
        const auto known = usual.find(declaration.value().toString());
        if (declaration.value() == u"http://www.w3.org/2000/svg") {
            svgPrefixes_.insert(prefix);
        } else if (known != usual.end() && known->second != prefix.toStdString()) {
            otherPrefixes_[known->second] = prefix.toStdString();
        }
    }
}

const XmlElement* Document::find(const std::string& address) const {
    if (!address.starts_with('#')) {
        return nullptr;
    }
    auto found = byId_.find(address.substr(1));
    if (found == byId_.end()) {
        found = byId_.find(QByteArray::fromPercentEncoding(QByteArray::fromStdString(address.substr(1))).toStdString());
    }
    return found == byId_.end() ? nullptr : found->second;
}

QStringView Document::attribute(const XmlElement& element, const char* name) const {
    for (const auto& [usual, other] : otherPrefixes_) {
        if (std::string_view(name).starts_with(usual + ':') && !element.has(name)) {
            return element.attribute((other + (name + usual.size())).c_str());
        }
    }
    return element.attribute(name);
}

const std::string* Document::variable(const std::string& name, const XmlElement& element) const {
    for (const Subject* subject = &subjects_.at(&element); subject != nullptr; subject = subject->parent) {
        budget_.spend(stepsPerCssTest);
        const auto [entry, isNew] = searchedForVariables_.try_emplace(subject);
        if (isNew) {
            entry->second = cascade(*subject->xml);
        }
        if (const auto found = entry->second.find(name); found != entry->second.end()) {
            return &found->second.back();
        }
    }
    return nullptr;
}

std::optional<std::string> Document::withVariables(std::string value, const XmlElement& element) const {
    constexpr std::string_view opener = "var(";
    int count = 0;
    for (std::size_t start = value.find(opener); start != std::string::npos; start = value.find(opener, start)) {
        const std::size_t inside = start + opener.size();
        const std::size_t end = closingBracket(value, inside);
        const std::string arguments = value.substr(inside, end - inside);
        const std::size_t comma = arguments.find(',');
        const std::string* set = variable(lowerCase(trimmed(arguments.substr(0, comma))), element);
        if ((set == nullptr && comma == std::string::npos) || ++count > mostVariables) {
            return {};
        }
        value.replace(start, end + 1 - start,
                      set != nullptr ? *set : std::string(trimmed(arguments.substr(comma + 1))));
        budget_.spend(value.size());
    }
    return value;
}

Cascade Document::cascade(const XmlElement& element) const {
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
    return paidFor(document_.attribute(xml_, name));
}

std::vector<std::string> Element::values(const char* name) const {
    std::vector<std::string> found;
    const auto add = [&](std::string value) {
        if (auto plain = document_.withVariables(std::move(value), xml_); plain && !plain->empty()) {
            found.push_back(std::move(*plain));
        }
    };
    if (const auto styled = styled_.find(name); styled != styled_.end()) {
        std::for_each(styled->second.rbegin(), styled->second.rend(), add);
    }
    add(std::string(trimmed(attribute(name))));
    return found;
}

std::string Element::property(const char* name) const {
    std::vector<std::string> all = values(name);
    return all.empty() ? std::string() : std::move(all.front());
}

const XmlElement* Element::named(std::string_view url) const {
    if (!equalIgnoringCase(url.substr(0, 4), "url(")) {
        return nullptr;
    }
    std::string address(trimmed(url.substr(4, url.find(')') - 4)));
    std::erase_if(address, [](char letter) { return letter == '"' || letter == '\''; });
    return document_.find(address);
}

std::string Element::link() const {
    const auto prefixed = std::find_if(xml_.attributes.begin(), xml_.attributes.end(),
                                       [](const auto& other) { return other.qualifiedName().endsWith(u":href"); });
    const bool isPlain = xml_.has("href") || prefixed == xml_.attributes.end();
    return std::string(trimmed(isPlain ? attribute("href") : paidFor(prefixed->value())));
}

std::string Element::name() const {
    std::string found = attribute("inkscape:label");
    if (const XmlElement* title = xml_.child("title"); found.empty() && title != nullptr) {
        found = QString::fromStdString(paidFor(title->text)).simplified().toStdString();
    }
    for (const char* key : {"data-name", "serif:id", "aria-label"}) {
        found = found.empty() ? attribute(key) : found;
    }
    return found.empty() ? unescapedId(attribute("id")) : found;
}

bool Element::isNamedByAuthor() const {
    // Inkscape calls every element by its type and a number.
    const std::string type = xml_.name.toStdString();
    const std::string called = name();
    const bool isMadeUp =
        called.starts_with(type) && called.find_first_not_of("0123456789-", type.size()) == std::string::npos;
    return !called.empty() && !(isMadeUp && called == attribute("id"));
}

std::string Element::description() const {
    const std::string called = name();
    const std::string kind = is("g") ? translate("Files", "group") : excerpt(xml_.name.toStdString());
    return translate("Files", "%1 (line %2)")
        .arg(called.empty() ? kind : kind + " \"" + excerpt(called) + '"', xml_.line);
}

bool isGroup(const XmlElement& element) {
    return element.name == u"g" || element.name == u"a" || element.name == u"switch" || element.name == u"svg";
}

void checkCopies(const Document& document) {
    CopyCounter(document).visit(document.root(), 0, false);
}

}  // namespace carom::svg
