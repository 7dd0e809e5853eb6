#include "app/base/typed_number.h"

#include <cmath>

#include <QCoreApplication>
#include <QRegularExpression>

#include "core/geometry/noise.h"
#include "core/text/number_text.h"

namespace carom {

QString shownNumber(double value) {
    return QString::fromStdString(numberText(value));
}

TypedNumber readNumber(const QString& text, const NumberRange& range) {
    const QString typed = text.trimmed();
    if (typed.isEmpty()) {
        return {0, QCoreApplication::translate("TypedNumber", "Type a number.")};
    }
    // A count has no decimals, so there the commas of 10,000 part thousands.
    static const QRegularExpression grouped(R"(^\d{1,3}(,\d{3})+$)");
    const QString plain = range.whole && grouped.match(typed).hasMatch() ? QString(typed).remove(',') : typed;
    const auto number =
        evaluateArithmetic(plain.simplified().replace(',', '.').replace(u'−', '-').replace(u'×', '*').toStdString());
    if (!number) {
        return {0, QCoreApplication::translate("TypedNumber", "\"%1\" is not a number.").arg(typed)};
    }
    // So 1.1 * 3 is 3.3, while a plain number stays as it was typed.
    const double value = parseNumber(plain.toStdString()) ? *number : sizeWithoutNoise(*number);
    if (range.excludesLow && value <= range.low) {
        return {0,
                QCoreApplication::translate("TypedNumber", "%1 is not above %2.").arg(typed, shownNumber(range.low))};
    }
    if (value < range.low || value > range.high) {
        return {0, QCoreApplication::translate("TypedNumber", "%1 is outside %2 to %3.")
                       .arg(typed, shownNumber(range.low), shownNumber(range.high))};
    }
    if (range.whole && value != std::floor(value)) {
        return {0, QCoreApplication::translate("TypedNumber", "%1 is not a whole number.").arg(typed)};
    }
    return {value, {}};
}

}  // namespace carom
