#include "app/editor/actions.h"

#include <QFile>
#include <QRegularExpression>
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

QList<QAction*> commandsOf(const QMenu& menu) {
    QList<QAction*> commands;
    for (QAction* action : menu.actions()) {
        if (action->menu()) {
            commands << commandsOf(*action->menu());
        } else if (!action->isSeparator()) {
            commands << action;
        }
    }
    return commands;
}

QString commandName(const QAction& action) {
    // Korean puts the mnemonic after the words, as "(&S)".
    static const QRegularExpression trimmings(R"(\(&\w\)|(\.\.\.|…)$)");
    static const QRegularExpression mnemonic("&(.)");
    return action.text().section('\t', 0, 0).remove(trimmings).replace(mnemonic, "\\1");
}

QString commandKeys(const QAction& action) {
    return action.shortcut().isEmpty() ? action.text().section('\t', 1)
                                       : action.shortcut().toString(QKeySequence::NativeText);
}

QString nameWithKeys(const QAction& action) {
    const QString keys = commandKeys(action);
    return keys.isEmpty() ? commandName(action) : QStringLiteral("%1 (%2)").arg(commandName(action), keys);
}

void showKeysInToolTip(QAction& action) {
    action.setToolTip(nameWithKeys(action));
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
