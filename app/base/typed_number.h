#pragma once

#include <QString>

namespace carom {

struct NumberRange {
    double low = 0;
    double high = 0;
    bool excludesLow = false;
    bool whole = false;
};

struct TypedNumber {
    double value = 0;
    /// Why the text is refused, or empty.
    QString refusal;
};

/// The shortest text that reads back as the very same double.
QString shownNumber(double value);
/// Takes a decimal point or a decimal comma, in any locale, and arithmetic such as "(640 - 20) / 2".
TypedNumber readNumber(const QString& text, const NumberRange& range);

}  // namespace carom
