#include "app/exchange/xml_screening.h"

#include <algorithm>
#include <map>
#include <string_view>

#include <QRegularExpression>

#include "app/exchange/import_limits.h"

namespace carom {
namespace {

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

}  // namespace

std::optional<QString> findXmlHazard(const QString& text) {
    const std::optional<QString> hazard = findEntityHazard(text);
    return hazard ? hazard : findAttributeHazard(text);
}

}  // namespace carom
