#include "app/shell/commands.h"

#include <algorithm>

#include <QFile>
#include <QRegularExpression>
#include <QToolBar>
#include <QWidgetAction>

#include "app/canvas/theme.h"
#include "app/widgets/panel_parts.h"

namespace carom {

QAction* Section::addAction(QAction* action) const {
    // A command may have one rank in its menu and another on a tool bar.
    const char* key = qobject_cast<QToolBar*>(&holder_) ? "barRank" : "menuRank";
    const QList<QAction*> entries = holder_.actions();
    const auto next =
        std::ranges::find_if(entries, [&](QAction* entry) { return entry->property(key).toInt() > rank_; });
    action->setProperty(key, rank_);
    holder_.insertAction(next == entries.end() ? nullptr : *next, action);
    return action;
}

QAction* Section::addAction(const QString& text) const {
    return addAction(new QAction(text, &holder_));
}

void Section::addSeparator() const {
    // A tool bar chooses an action's widget as it is added.
    auto* separator = new QAction(&holder_);
    separator->setSeparator(true);
    addAction(separator);
}

QMenu* Section::addMenu(const QString& title) const {
    auto* menu = new QMenu(title, &holder_);
    addAction(menu->menuAction());
    return menu;
}

void Section::addWidget(QWidget* widget) const {
    auto* action = new QWidgetAction(&holder_);
    action->setDefaultWidget(widget);
    addAction(action);
}

QAction* addCommand(const Section& menu, const QString& name, const QString& text,
                    const QList<QKeySequence>& shortcuts) {
    QAction* action = menu.addAction(text);
    action->setObjectName(name);
    action->setShortcuts(shortcuts);
    if (QFile::exists(":/icons/" + name + ".svg")) {
        action->setIcon(themedIcon(name));
    }
    return action;
}

QAction* asSwitch(QAction* action, bool on) {
    action->setCheckable(true);
    action->setChecked(on);
    action->setIconVisibleInMenu(false);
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

void addButton(const Section& bar, QAction* action) {
    showKeysInToolTip(*action);
    bar.addAction(action);
}

QPushButton* buttonFor(QAction* action, const QString& text) {
    QPushButton* button = makeTextButton(action->objectName() + "-button", text, nameWithKeys(*action));
    button->setIcon(action->icon());
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QList<QKeySequence> keysFor(QKeySequence::StandardKey standard, const QKeySequence& usual) {
    QList<QKeySequence> keys = QKeySequence::keyBindings(standard);
    keys.removeAll(usual);
    keys.prepend(usual);
    return keys;
}

}  // namespace carom
