#include "app/panels/number_field.h"

namespace carom {

NumberField::NumberField(const NumberRange& range, Empty empty, QWidget* parent)
    : TextField(parent), range_(range), empty_(empty) {
    connect(this, &TextField::entered, this, [this](const QString& typed) {
        Q_EMIT numberEntered(typed.trimmed().isEmpty() ? std::nullopt : std::optional(readNumber(typed, range_).value));
    });
}

QString NumberField::refusalOf(const QString& text) const {
    return empty_ == Empty::Allowed && text.trimmed().isEmpty() ? QString() : readNumber(text, range_).refusal;
}

}  // namespace carom
