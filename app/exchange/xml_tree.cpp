#include "app/exchange/xml_tree.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <iconv.h>
#include <map>
#include <memory>
#include <optional>
#include <string_view>

#include <QRegularExpression>
#include <QString>
#include <QXmlStreamReader>

#include "app/exchange/import.h"
#include "core/io/encoding.h"
#include "core/io/file_error.h"

namespace carom {
namespace {

/// The CodePageDecoder for whatever an XML declaration may name, such as EUC-KR.
/// QStringDecoder knows code pages only where Qt is built with ICU, and cannot tell where the bytes stop fitting.
std::optional<bool> decodeCodePage(const std::string& encoding, std::string_view bytes, std::string& text) {
    iconv_t converter = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        return std::nullopt;
    }
    const std::unique_ptr<void, decltype(&iconv_close)> closer(converter, &iconv_close);
    // iconv only reads them.
    char* in = const_cast<char*>(bytes.data());
    bool fits = true;
    for (std::size_t left = bytes.size(); fits && left > 0;) {
        std::array<char, 4096> chunk{};
        char* out = chunk.data();
        std::size_t room = chunk.size();
        fits = iconv(converter, &in, &left, &out, &room) != SIZE_MAX || errno == E2BIG;
        text.append(chunk.data(), out);
    }
    return fits;
}

/// Counts the quoted values that follow `=` (or anything, for a declaration) up to the end of a tag.
std::size_t valuesInTag(QStringView tag, bool isDeclaration) {
    std::size_t values = 0;
    char16_t quote = 0;
    char16_t last = 0;
    for (const char16_t letter : std::u16string_view(tag.utf16(), static_cast<std::size_t>(tag.size()))) {
        if (letter == u'<' || (letter == u'>' && quote == 0)) {
            break;
        }
        if (letter == quote) {
            quote = 0;
        } else if (quote == 0 && (letter == u'"' || letter == u'\'')) {
            quote = letter;
            values += isDeclaration || last == u'=' ? 1 : 0;
        }
        last = letter > u' ' ? letter : last;
    }
    return values;
}

std::optional<QString> findAttributeHazard(const QString& text) {
    std::size_t defaults = 0;
    for (qsizetype start = text.indexOf('<'); start >= 0; start = text.indexOf('<', start + 1)) {
        const QStringView tag = QStringView(text).mid(start + 1);
        if (tag.startsWith(u"!ATTLIST")) {
            defaults += valuesInTag(tag, true);
        }
        if (defaults + (tag.startsWith(u'!') ? 0 : valuesInTag(tag, false)) > import_limits::attributes) {
            return QString("an element has more than %1 attributes").arg(import_limits::attributes);
        }
    }
    return std::nullopt;
}

std::optional<QString> findEntityHazard(const QString& text) {
    // Only looks ahead, so that one declaration cannot hide the next within its value.
    static const QRegularExpression declaration(
        R"re(<!ENTITY(?=\s*+(%?)\s*+([^\s"'<]++)\s*+(?|"([^"]*+)|'([^']*+))))re");
    // Any reference but to a plain letter. By number, & and < would start markup.
    static const QRegularExpression nested("&(?!(lt|gt|amp|quot|apos);|#(?!0*+(38|60);|x0*+(26|3[cC]);))");
    static const QRegularExpression reference("[&%][^\\s&%;]++(?=;)");
    std::map<QString, std::size_t> sizes;
    for (const QRegularExpressionMatch& match : declaration.globalMatch(text)) {
        const bool isParameter = match.capturedLength(1) > 0;
        if (!isParameter && match.captured(3).contains(nested)) {
            return "an entity refers to another entity";
        }
        std::size_t& size = sizes[(isParameter ? '%' : '&') + match.captured(2)];
        size = std::max(size, static_cast<std::size_t>(match.capturedLength(3)));
    }
    if (sizes.empty()) {
        return std::nullopt;
    }
    std::size_t letters = 0;
    for (const QRegularExpressionMatch& match : reference.globalMatch(text)) {
        const auto found = sizes.find(match.captured());
        if (found == sizes.end()) {
            continue;
        }
        if (found->first.startsWith('%')) {
            return "its DTD uses a parameter entity";
        }
        letters += found->second;
        if (letters > import_limits::entityBytes) {
            return QString("its entities make more than %1 MB of text").arg(import_limits::entityBytes >> 20U);
        }
    }
    return std::nullopt;
}

XmlElement startedElement(const QXmlStreamReader& reader) {
    const QStringView name = reader.qualifiedName();
    const qsizetype colon = name.indexOf(':');
    return {.name = name.mid(colon + 1).toString(),
            .prefix = name.left(std::max<qsizetype>(colon, 0)).toString(),
            .attributes = reader.attributes(),
            .line = reader.lineNumber()};
}

/// By XML 1.0, appendix F. A declaration that reads as single bytes is not in UTF-16 or UTF-32, whatever it says.
std::string declaredEncoding(std::string_view bytes) {
    static const QRegularExpression declaration(
        R"re(^\s*<\?xml\s[^>]*?encoding\s*=\s*["'](?!(?i)utf-?(?:16|32))([\w.-]+)["'])re");
    if (bytes.starts_with(std::string_view("<\0?\0", 4)) || bytes.starts_with(std::string_view("\0<\0?", 4))) {
        return bytes.front() == '<' ? "UTF-16LE" : "UTF-16BE";
    }
    const QString name = declaration.match(QString::fromLatin1(bytes.substr(0, 1024))).captured(1);
    return name.isEmpty() ? "UTF-8" : name.toStdString();
}

/// Nobody writes C1 control characters. They are what a Windows code page gives when it is read as its ISO or EUC kin.
void refuseControlCharacters(const QString& text, const std::string& encoding, const std::string& fileName) {
    if (QString::fromStdString(encoding).startsWith("UTF", Qt::CaseInsensitive)) {
        return;
    }
    const auto* control =
        std::find_if(text.begin(), text.end(), [](QChar it) { return it.unicode() >= 0x80 && it.unicode() <= 0x9F; });
    if (control != text.end()) {
        const QStringView before(text.begin(), control);
        const qsizetype line = 1 + before.count(u'\n') + before.count(u'\r') - before.count(u"\r\n");
        throw FileError(fileName + ": line " + std::to_string(line) + ": the text is not in the encoding " + encoding +
                        "; save the file as UTF-8");
    }
}

/// Leaves any fault in the reader.
XmlElement readRoot(QXmlStreamReader& reader, const std::stop_token& stop) {
    constexpr qsizetype punctuation = std::string_view(R"( ="")").size();
    std::vector<XmlElement> open;
    std::vector<XmlElement> instructions;
    std::size_t elements = 0;
    // Counted as they come, since entities and default attributes can make more text than the file holds.
    std::size_t letters = 0;
    while (!reader.atEnd()) {
        throwIfStopped(stop);
        reader.readNext();
        if (reader.isStartElement()) {
            open.push_back(startedElement(reader));
            ++elements;
            for (const QXmlStreamAttribute& attribute : open.back().attributes) {
                letters +=
                    static_cast<std::size_t>(attribute.qualifiedName().size() + attribute.value().size() + punctuation);
            }
        } else if (reader.isCharacters() && !open.empty()) {
            open.back().text += reader.text();
            letters += static_cast<std::size_t>(reader.text().size());
        } else if (reader.isProcessingInstruction() && open.empty()) {
            instructions.push_back(
                {.name = '?' + reader.processingInstructionTarget().toString(), .line = reader.lineNumber()});
            ++elements;
        } else if (reader.isEndElement() && open.size() == 1) {
            std::ranges::move(instructions, std::back_inserter(open.back().children));
            return std::move(open.back());
        } else if (reader.isEndElement() && !open.empty()) {
            open[open.size() - 2].children.push_back(std::move(open.back()));
            open.pop_back();
        }
        if (open.size() > import_limits::nesting) {
            reader.raiseError(QString("elements are nested more than %1 deep").arg(import_limits::nesting));
        } else if (elements > import_limits::elements) {
            reader.raiseError(QString("there are more than %1 elements").arg(import_limits::elements));
        } else if (letters > import_limits::fileBytes) {
            reader.raiseError(QString("there is more than %1 MB of text").arg(import_limits::fileBytes >> 20U));
        }
    }
    return {};
}

}  // namespace

const XmlElement* XmlElement::child(const char* childName) const {
    const auto found = std::ranges::find_if(
        children, [childName](const XmlElement& element) { return element.name == QLatin1String(childName); });
    return found == children.end() ? nullptr : &*found;
}

std::string jsonFitForXml(const std::string& json) {
    return QString::fromStdString(json)
        .replace(QChar(0xfffe), "\\ufffe")
        .replace(QChar(0xffff), "\\uffff")
        .toStdString();
}

XmlElement parseXml(std::string bytes, const std::string& fileName, const std::stop_token& stop) {
    const std::string encoding = declaredEncoding(bytes);
    QString text = QString::fromStdString(decodeText(std::move(bytes), fileName, encoding, decodeCodePage));
    refuseControlCharacters(text, encoding, fileName);
    throwIfStopped(stop);
    // XML allows nothing before its declaration, but a pasted file often starts with an empty line.
    const QString trimmed = text.trimmed();
    if (trimmed.isEmpty()) {
        throw FileError(fileName + ": the file is empty");
    }
    if (trimmed.startsWith("<?xml")) {
        text = trimmed;
    }
    // The reader cannot be stopped within one tag or DTD, where a few entities or many attributes keep it busy for
    // hours. Comments are screened too, so nothing can pose as one.
    for (const auto findHazard : {findEntityHazard, findAttributeHazard}) {
        if (const std::optional<QString> hazard = findHazard(text)) {
            throw FileError(fileName + ": " + hazard->toStdString());
        }
    }
    QXmlStreamReader reader(text);
    reader.setNamespaceProcessing(false);
    XmlElement root = readRoot(reader, stop);
    if (reader.hasError()) {
        throw FileError(fileName + ":" + std::to_string(reader.lineNumber()) + ":" +
                        std::to_string(reader.columnNumber() + 1) + ": " + reader.errorString().toStdString());
    }
    return root;
}

}  // namespace carom
