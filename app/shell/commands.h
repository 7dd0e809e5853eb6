#pragma once

#include <QAction>
#include <QMenu>
#include <QPushButton>

namespace carom {

/// A run of entries in a menu or a bar. Runs stand in the order of their ranks, whichever was filled first.
class Section {
public:
    Section(QWidget& holder, int rank) : holder_(holder), rank_(rank) {}
    /// All of a menu that has one owner.
    Section(QMenu& menu) : Section(menu, 0) {}

    QAction* addAction(QAction* action) const;
    QAction* addAction(const QString& text) const;
    void addSeparator() const;
    QMenu* addMenu(const QString& title) const;
    void addWidget(QWidget* widget) const;

private:
    QWidget& holder_;
    int rank_;
};

/// Adds a command to a menu. `name` is its id, and the name of its icon where there is one.
QAction* addCommand(const Section& menu, const QString& name, const QString& text,
                    const QList<QKeySequence>& shortcuts = {});

template <class Receiver, class Slot>
QAction* addCommand(const Section& menu, const QString& name, const QString& text, const QList<QKeySequence>& shortcuts,
                    Receiver* receiver, Slot slot) {
    QAction* action = addCommand(menu, name, text, shortcuts);
    QObject::connect(action, &QAction::triggered, receiver, std::move(slot));
    return action;
}

/// Makes a command checkable. A menu shows its tick and not its icon.
QAction* asSwitch(QAction* action, bool on = false);

/// The commands of a menu and of those within it.
QList<QAction*> commandsOf(const QMenu& menu);
/// An action's text without its mnemonic, dots and keys.
QString commandName(const QAction& action);
QString commandKeys(const QAction& action);
/// As in "Save (Ctrl+S)".
QString nameWithKeys(const QAction& action);

void showKeysInToolTip(QAction& action);

/// Adds a button whose tooltip names the action's shortcut.
void addButton(const Section& bar, QAction* action);

/// A push button that triggers the action. Its name is the action's, with "-button".
QPushButton* buttonFor(QAction* action, const QString& text);
/// The platform's keys for a command, after `usual`, which some platforms lack.
QList<QKeySequence> keysFor(QKeySequence::StandardKey standard, const QKeySequence& usual);

}  // namespace carom
