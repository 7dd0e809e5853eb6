#include "app/panels/typed_number.h"

#include <cmath>

#include <QCoreApplication>

#include "core/io/arithmetic.h"
#include "core/io/number_text.h"

namespace carom {

QString shownNumber(double value) {
    return QString::fromStdString(numberText(value));
}

TypedNumber readNumber(const QString& text, const NumberRange& range) {
    const QString typed = text.trimmed();
    if (typed.isEmpty()) {
        return {0, QCoreApplication::translate("TypedNumber", "Type a number.")};
    }
    const auto number =
        evaluateArithmetic(typed.simplified().replace(',', '.').replace(u'−', '-').replace(u'×', '*').toStdString());
    if (!number) {
        return {0, QCoreApplication::translate("TypedNumber", "\"%1\" is not a number.").arg(typed)};
    }
    const double value = *number;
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
