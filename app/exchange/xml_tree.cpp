#include "app/exchange/xml_tree.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <cstring>
#include <exception>
#include <iconv.h>
#include <memory>
#include <optional>
#include <string_view>

#include <QRegularExpression>
#include <QString>
// Without this, expat.h leaves out its limit on entities.
#define XML_DTD
#include <expat.h>

#include "app/exchange/import.h"
#include "core/io/encoding.h"
#include "core/io/file_error.h"
#include "core/text/text.h"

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
void refuseControlCharacters(const std::string& utf8, const std::string& encoding, const std::string& fileName) {
    if (QString::fromStdString(encoding).startsWith("UTF", Qt::CaseInsensitive)) {
        return;
    }
    const QString text = QString::fromStdString(utf8);
    const auto* control =
        std::find_if(text.begin(), text.end(), [](QChar it) { return it.unicode() >= 0x80 && it.unicode() <= 0x9F; });
    if (control != text.end()) {
        const QStringView before(text.begin(), control);
        const qsizetype line = 1 + before.count(u'\n') + before.count(u'\r') - before.count(u"\r\n");
        throw FileError(
            translate("Files", "%1: line %2: %3; save the file as UTF-8")
                .arg(fileName, line, translate("Files", "the text is not in the encoding %1").arg(encoding)));
    }
}

std::string expatCause(XML_Error error) {
    const char* cause = XML_ErrorString(error);
    return Message::among(cause ? cause : "",
                          {translate("Files", "syntax error"), translate("Files", "not well-formed (invalid token)"),
                           translate("Files", "unclosed token"), translate("Files", "mismatched tag"),
                           translate("Files", "duplicate attribute"), translate("Files", "undefined entity")});
}

/// Builds the tree from Expat's calls.
class XmlTreeBuilder {
public:
    XmlTreeBuilder(std::string fileName, std::stop_token stop)
        : fileName_(std::move(fileName)), stop_(std::move(stop)) {
        XML_SetUserData(parser_.get(), this);
        XML_SetElementHandler(parser_.get(), handler<&XmlTreeBuilder::start>, handler<&XmlTreeBuilder::end>);
        XML_SetCharacterDataHandler(parser_.get(), handler<&XmlTreeBuilder::addText>);
        XML_SetProcessingInstructionHandler(parser_.get(), handler<&XmlTreeBuilder::addInstruction>);
        XML_SetEntityDeclHandler(parser_.get(), handler<&XmlTreeBuilder::declareEntity>);
        XML_SetAttlistDeclHandler(parser_.get(), handler<&XmlTreeBuilder::declareAttribute>);
        XML_SetParamEntityParsing(parser_.get(), XML_PARAM_ENTITY_PARSING_ALWAYS);
        XML_SetBillionLaughsAttackProtectionActivationThreshold(parser_.get(), import_limits::entityBytes);
        XML_SetBillionLaughsAttackProtectionMaximumAmplification(parser_.get(), 2);
    }

    XmlElement read(std::string_view text) {
        XML_Parse(parser_.get(), text.data(), static_cast<int>(text.size()), XML_TRUE);
        if (fault_) {
            std::rethrow_exception(fault_);
        }
        const XML_Error error = XML_GetErrorCode(parser_.get());
        if (error == XML_ERROR_AMPLIFICATION_LIMIT_BREACH) {
            refuse(
                translate("Files", "its entities make more than %1 MB of text").arg(import_limits::entityBytes >> 20U));
        } else if (error != XML_ERROR_ABORTED) {
            refuse(error == XML_ERROR_NO_ELEMENTS ? translate("Files", "the file ends too early") : expatCause(error));
        }
        std::ranges::move(instructions_, std::back_inserter(open_.front().children));
        return std::move(open_.front());
    }

private:
    /// An exception must not pass through Expat, which could then not be freed.
    template <auto Member, class... Arguments>
    static void handler(void* data, Arguments... arguments) {
        auto* builder = static_cast<XmlTreeBuilder*>(data);
        try {
            if (!builder->fault_) {
                (builder->*Member)(arguments...);
            }
        } catch (...) {
            builder->fault_ = std::current_exception();
            XML_StopParser(builder->parser_.get(), XML_FALSE);
        }
    }

    qint64 line() const { return static_cast<qint64>(XML_GetCurrentLineNumber(parser_.get())); }

    [[noreturn]] void refuse(const std::string& reason) const {
        throw FileError(fileName_ + ":" + std::to_string(line()) + ":" +
                        std::to_string(XML_GetCurrentColumnNumber(parser_.get()) + 1) + ": " + reason);
    }

    void limit(std::size_t count, std::size_t most, Message excess) const {
        if (count > most) {
            refuse(excess.arg(most));
        }
    }

    /// Counted as they come, since default attributes can make more text than the file holds.
    void countLetters(std::size_t more) {
        letters_ += more;
        limit(letters_ > 0 ? ((letters_ - 1) >> 20U) + 1 : 0, import_limits::fileBytes >> 20U,
              translate("Files", "there is more than %1 MB of text"));
    }

    XmlElement newElement(const QString& name) {
        constexpr std::size_t longestName = 4096;
        throwIfStopped(stop_);
        limit(++elements_, import_limits::elements, translate("Files", "there are more than %1 elements"));
        limit(static_cast<std::size_t>(name.size()), longestName,
              translate("Files", "a name has more than %1 letters"));
        const qsizetype colon = name.indexOf(':');
        return {.name = name.mid(colon + 1), .prefix = name.left(std::max<qsizetype>(colon, 0)), .line = line()};
    }

    void start(const char* name, const char** attributes) {
        XmlElement& element = open_.emplace_back(newElement(name));
        limit(open_.size(), import_limits::nesting, translate("Files", "elements are nested more than %1 deep"));
        for (std::size_t i = 0; attributes[i]; i += 2) {
            limit(i / 2 + 1, import_limits::attributes, translate("Files", "an element has more than %1 attributes"));
            countLetters(std::strlen(attributes[i]) + std::strlen(attributes[i + 1]) + std::strlen(R"( ="")"));
            element.attributes.append(attributes[i], attributes[i + 1]);
        }
    }

    void end(const char* /*name*/) {
        if (open_.size() == 1) {
            // What follows the root does no harm.
            XML_StopParser(parser_.get(), XML_FALSE);
            return;
        }
        open_[open_.size() - 2].children.push_back(std::move(open_.back()));
        open_.pop_back();
    }

    void addText(const char* text, int size) {
        countLetters(static_cast<std::size_t>(size));
        open_.back().text += QString::fromUtf8(text, size);
    }

    void addInstruction(const char* target, const char* /*data*/) {
        if (open_.empty()) {
            instructions_.push_back(newElement('?' + QString(target)));
        }
    }

    /// Expat before 2.7 follows one entity into another by recursion, so a long chain would overflow the stack.
    void declareEntity(const char* /*name*/, int isParameter, const char* value, int size, const char*, const char*,
                       const char*, const char*) {
        QString text = QString::fromUtf8(value, size);
        for (const char* letter : {"&lt;", "&gt;", "&amp;", "&quot;", "&apos;", "&#"}) {
            text.replace(letter, " ");
        }
        if (text.contains(isParameter ? '%' : '&')) {
            refuse(isParameter ? translate("Files", "a parameter entity refers to another")
                               : translate("Files", "an entity refers to another entity"));
        }
    }

    void declareAttribute(const char*, const char*, const char*, const char*, int /*isRequired*/) {
        limit(++defaults_, import_limits::attributes, translate("Files", "an element has more than %1 attributes"));
    }

    std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser_{XML_ParserCreate("UTF-8"), &XML_ParserFree};
    std::string fileName_;
    std::stop_token stop_;
    std::exception_ptr fault_;
    std::vector<XmlElement> open_;
    std::vector<XmlElement> instructions_;
    std::size_t elements_ = 0;
    std::size_t letters_ = 0;
    std::size_t defaults_ = 0;
};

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
    const std::string text = decodeText(std::move(bytes), fileName, encoding, decodeCodePage);
    refuseControlCharacters(text, encoding, fileName);
    throwIfStopped(stop);
    // XML allows nothing before its declaration, but a pasted file often starts with an empty line.
    const std::string_view bare = trimmed(text);
    if (bare.empty()) {
        throw FileError(fileName + ": " + translate("Files", "the file is empty").arg());
    }
    return XmlTreeBuilder(fileName, stop).read(bare.starts_with("<?xml") ? bare : text);
}

}  // namespace carom
