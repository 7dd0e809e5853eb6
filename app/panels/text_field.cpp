#include "app/panels/text_field.h"

#include <QKeyEvent>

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

}  // namespace carom
