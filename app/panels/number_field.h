#pragma once

#include <optional>

#include "app/panels/text_field.h"
#include "app/panels/typed_number.h"

namespace carom {

/// A field for a number. Unlike a spin box it never rounds or clamps: a value out of range is refused, with the reason.
class NumberField : public TextField {
    Q_OBJECT

public:
    enum class Empty { Refused, Allowed };

    explicit NumberField(const NumberRange& range, Empty empty = Empty::Refused, QWidget* parent = nullptr);

Q_SIGNALS:
    /// Without a value only where the field may be empty.
    void numberEntered(std::optional<double> value);

protected:
    QString refusalOf(const QString& text) const override;

private:
    NumberRange range_;
    Empty empty_;
};

}  // namespace carom
