#include "app/widgets/fields.h"

#include <utility>

#include <QKeyEvent>
#include <QWheelEvent>

namespace carom {

TextField::TextField(QWidget* parent) : QLineEdit(parent) {
    connect(this, &QLineEdit::textEdited, this, [this] {
        typing_ = true;
        Q_EMIT refusalChanged({});
    });
}

void TextField::display(const QString& text, const QString& placeholder) {
    setPlaceholderText(placeholder);
    if (std::exchange(shown_, text) != text && !typing_) {
        revert();
    }
}

void TextField::revert() {
    typing_ = false;
    setText(shown_);
    // A long number shows its leading digits.
    setCursorPosition(0);
    Q_EMIT refusalChanged({});
}

QString TextField::refusalOf(const QString& /*text*/) const {
    return {};
}

bool TextField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->key() == Qt::Key_Escape) {
            event->accept();
            return true;
        }
        if (!typing_ && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) {
            // With no typing to take back, these belong to the scene.
            event->ignore();
            return true;
        }
    }
    return QLineEdit::event(event);
}

void TextField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        revert();
        Q_EMIT finished();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        if (commit()) {
            Q_EMIT finished();
        }
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void TextField::focusOutEvent(QFocusEvent* event) {
    QLineEdit::focusOutEvent(event);
    if (event->reason() == Qt::PopupFocusReason || event->reason() == Qt::ActiveWindowFocusReason || commit()) {
        return;
    }
    // The field must not go on showing a value that the scene lacks, but the reason stays.
    const QString reason = refusalOf(text());
    revert();
    Q_EMIT refusalChanged(reason);
}

bool TextField::commit() {
    if (!typing_) {
        return true;
    }
    if (const QString reason = refusalOf(text()); !reason.isEmpty()) {
        Q_EMIT refusalChanged(reason);
        return false;
    }
    typing_ = false;
    Q_EMIT entered(text());
    revert();
    return true;
}

NumberField::NumberField(const NumberRange& range, Empty empty, QWidget* parent)
    : TextField(parent), range_(range), empty_(empty) {
    connect(this, &TextField::entered, this, [this](const QString& typed) {
        Q_EMIT numberEntered(typed.trimmed().isEmpty() ? std::nullopt : std::optional(readNumber(typed, range_).value));
    });
}

QString NumberField::refusalOf(const QString& text) const {
    return empty_ == Empty::Allowed && text.trimmed().isEmpty() ? QString() : readNumber(text, range_).refusal;
}

ChoiceBox::ChoiceBox(QWidget* parent) : QComboBox(parent) {
    setPlaceholderText(tr("mixed"));
    setFocusPolicy(Qt::StrongFocus);
    // A long name must not widen the panel.
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(6);
    connect(this, &QComboBox::activated, this, [this](int index) {
        Q_EMIT indexChosen(index);
        if (std::exchange(listWasOpened_, false)) {
            Q_EMIT finished();
        }
    });
}

void ChoiceBox::showPopup() {
    listWasOpened_ = true;
    QComboBox::showPopup();
}

void ChoiceBox::wheelEvent(QWheelEvent* event) {
    // Scrolling the panel must not change the level.
    event->ignore();
}

}  // namespace carom

#include "moc_fields.cpp"
