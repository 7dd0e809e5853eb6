#pragma once

#include <QAction>
#include <QMenu>

class QToolBar;

namespace carom {

/// How long the status bar says why a command did nothing.
inline constexpr int noticeMilliseconds = 4000;

/// Adds a command to a menu. `name` is its object name, and the name of its icon where there is one.
QAction* addCommand(QMenu& menu, const QString& name, const QString& text, const QList<QKeySequence>& shortcuts = {});

template <class Receiver, class Slot>
QAction* addCommand(QMenu& menu, const QString& name, const QString& text, const QList<QKeySequence>& shortcuts,
                    Receiver* receiver, Slot slot) {
    QAction* action = addCommand(menu, name, text, shortcuts);
    QObject::connect(action, &QAction::triggered, receiver, slot);
    return action;
}

/// The commands of a menu and of those within it.
QList<QAction*> commandsOf(const QMenu& menu);
/// An action's text without its mnemonic, dots and keys.
QString commandName(const QAction& action);
QString commandKeys(const QAction& action);
/// As in "Save (Ctrl+S)".
QString nameWithKeys(const QAction& action);

void showKeysInToolTip(QAction& action);

/// Adds a button whose tooltip names the action's shortcut.
void addButton(QToolBar& bar, QAction* action);

/// The platform's keys for a command, after `usual`, which some platforms lack.
QList<QKeySequence> keysFor(QKeySequence::StandardKey standard, const QKeySequence& usual);

}  // namespace carom
