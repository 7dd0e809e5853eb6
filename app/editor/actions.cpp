#include "app/editor/actions.h"

#include <QFile>
#include <QToolBar>

#include "app/canvas/theme.h"

namespace carom {

QAction* addCommand(QMenu& menu, const QString& name, const QString& text, const QList<QKeySequence>& shortcuts) {
    QAction* action = menu.addAction(text);
    action->setObjectName(name);
    action->setShortcuts(shortcuts);
    if (QFile::exists(":/icons/" + name + ".svg")) {
        action->setIcon(themedIcon(name));
    }
    return action;
}

void showKeysInToolTip(QAction& action) {
    const QString keys = action.shortcut().toString(QKeySequence::NativeText);
    if (!keys.isEmpty()) {
        action.setToolTip(QStringLiteral("%1 (%2)").arg(action.iconText(), keys));
    }
}

void addButton(QToolBar& bar, QAction* action) {
    showKeysInToolTip(*action);
    bar.addAction(action);
}

QList<QKeySequence> keysFor(QKeySequence::StandardKey standard, const QKeySequence& usual) {
    QList<QKeySequence> keys = QKeySequence::keyBindings(standard);
    keys.removeAll(usual);
    keys.prepend(usual);
    return keys;
}

}  // namespace carom
