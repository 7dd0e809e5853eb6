#include "app/features/rules/type_ahead_menu.h"

#include <QKeyEvent>

namespace carom {

void TypeAheadMenu::keyPressEvent(QKeyEvent* event) {
    const QString letter = event->text();
    if (event->key() == Qt::Key_Backspace) {
        typed_.chop(1);
        seek(typed_);
    } else if (!letter.isEmpty() && letter.front().isPrint() && !(typed_ + letter).trimmed().isEmpty()) {
        // What continues no entry is left out, so the rest of a word never leads away from the one that it found.
        typed_ += seek(typed_ + letter) ? letter : QString();
    } else {
        if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
            typed_.clear();
        }
        QMenu::keyPressEvent(event);
    }
}

bool TypeAheadMenu::seek(const QString& text) {
    QAction* found = nullptr;
    for (QAction* entry : actions()) {
        const QString words = entry->isEnabled() ? entry->text().simplified() : QString();
        if (words.startsWith(text, Qt::CaseInsensitive)) {
            found = entry;
            break;
        }
        found = !found && words.contains(' ' + text, Qt::CaseInsensitive) ? entry : found;
    }
    if (found) {
        setActiveAction(found);
    }
    return found != nullptr;
}

}  // namespace carom
