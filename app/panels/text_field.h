#pragma once

#include <QLineEdit>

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

}  // namespace carom
