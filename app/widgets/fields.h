#pragma once

#include <optional>

#include <QComboBox>
#include <QLineEdit>

#include "app/base/typed_number.h"

namespace carom {

/// A line edit for a value that lives elsewhere. It reports only text that the user changed, and Esc takes it back.
class TextField : public QLineEdit {
    Q_OBJECT

public:
    explicit TextField(QWidget* parent = nullptr);

    /// Shows the value, with `placeholder` in grey while it is empty. Typing in progress is left alone.
    void display(const QString& text, const QString& placeholder = {});
    /// Enters what was typed, if anything. False where it is refused.
    bool commit();
    /// Drops what was typed, and shows the value again.
    void revert();

Q_SIGNALS:
    /// On Enter or on leaving the field, after a change.
    void entered(const QString& text);
    /// Why the text was not taken, or empty when that no longer holds.
    void refusalChanged(const QString& reason);
    /// Enter or Esc ended the work in this field.
    void finished();

protected:
    /// Empty where the text is acceptable.
    virtual QString refusalOf(const QString& text) const;

    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    QString shown_;
    bool typing_ = false;
};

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

/// A drop-down list in a panel. With no current entry it reads "mixed".
class ChoiceBox : public QComboBox {
    Q_OBJECT

public:
    explicit ChoiceBox(QWidget* parent = nullptr);

    void showPopup() override;

Q_SIGNALS:
    /// Only ever by the user.
    void indexChosen(int index);
    /// A choice was made from the open list.
    void finished();

protected:
    void wheelEvent(QWheelEvent* event) override;

private:
    bool listWasOpened_ = false;
};

}  // namespace carom
