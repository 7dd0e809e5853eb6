#include "app/features/help/command_search.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>
#include <QTimer>
#include <QTreeWidget>

#include "app/shell/commands.h"
#include "app/widgets/panel_parts.h"

namespace carom {
namespace {

/// Lower is better: the whole name, its start, words in it, then words in `context`. Nothing where a word is missing.
std::optional<int> searchRank(const QString& typed, const QString& name, const QString& context) {
    if (name.startsWith(typed, Qt::CaseInsensitive)) {
        return name.size() == typed.size() ? 0 : 1;
    }
    int rank = 2;
    for (const QString& word : typed.split(' ')) {
        if (!name.contains(word, Qt::CaseInsensitive)) {
            if (!context.contains(word, Qt::CaseInsensitive)) {
                return std::nullopt;
            }
            rank = 3;
        }
    }
    return rank;
}

void collectMenuCommands(QMenu& menu, const QString& menus, std::vector<MenuCommand>& commands) {
    // Some menus fill or enable themselves only now.
    Q_EMIT menu.aboutToShow();
    for (QAction* action : menu.actions()) {
        if (action->menu()) {
            collectMenuCommands(*action->menu(), menus + " › " + commandName(*action), commands);
        } else if (!action->isSeparator() && action->isVisible()) {
            commands.push_back({action, menus});
        }
    }
}

}  // namespace

std::vector<MenuCommand> commandsInMenus(const QMainWindow& window) {
    std::vector<MenuCommand> commands;
    for (const QAction* title : window.menuBar()->actions()) {
        if (title->menu()) {
            collectMenuCommands(*title->menu(), commandName(*title), commands);
        }
    }
    return commands;
}

CommandSearch::CommandSearch(QMainWindow& window)
    : QDialog(&window), commands_(commandsInMenus(window)), field_(new QLineEdit), results_(new QTreeWidget) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Find Command"));
    resize(560, 380);
    field_->setPlaceholderText(tr("Type a few letters, then press Enter"));
    field_->setAccessibleName(windowTitle());
    field_->installEventFilter(this);
    setUpPanelList(*results_, 3, tr("Commands"));
    results_->setFocusPolicy(Qt::NoFocus);
    results_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    results_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    makeColumn({field_, results_}, this);

    connect(field_, &QLineEdit::textChanged, this, &CommandSearch::list);
    connect(field_, &QLineEdit::returnPressed, this, &CommandSearch::runCurrent);
    connect(results_, &QTreeWidget::itemClicked, this, &CommandSearch::runCurrent);
    list({});
}

bool CommandSearch::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
            QCoreApplication::sendEvent(results_, event);
            return true;
        }
    }
    return QDialog::eventFilter(watched, event);
}

void CommandSearch::list(const QString& typed) {
    std::vector<std::tuple<bool, int, int>> found;
    for (int index = 0; index < std::ssize(commands_); ++index) {
        const auto& [action, menus] = commands_[index];
        // The object name lets English words find a command in any language.
        const auto rank = action
                              ? searchRank(typed.simplified(), commandName(*action), menus + ' ' + action->objectName())
                              : std::nullopt;
        if (rank) {
            found.emplace_back(!action->isEnabled(), *rank, index);
        }
    }
    std::sort(found.begin(), found.end());
    results_->clear();
    for (const auto& [disabled, rank, index] : found) {
        const auto& [action, menus] = commands_[index];
        auto* row = new QTreeWidgetItem(results_, {commandName(*action), menus, commandKeys(*action)});
        row->setData(0, Qt::UserRole, index);
        row->setForeground(1, palette().placeholderText());
        row->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
        row->setDisabled(disabled);
    }
    if (found.empty()) {
        auto* row = new QTreeWidgetItem(results_, {tr("No command matches. Try fewer or other words.")});
        row->setFirstColumnSpanned(true);
        row->setDisabled(true);
        return;
    }
    results_->setCurrentItem(results_->topLevelItem(0));
}

void CommandSearch::runCurrent() {
    const QTreeWidgetItem* row = results_->currentItem();
    QAction* action = row && !row->isDisabled() ? commands_[row->data(0, Qt::UserRole).toInt()].action : nullptr;
    if (action) {
        // The command runs once this dialog is out of its way.
        QTimer::singleShot(0, action, &QAction::trigger);
        accept();
    }
}

}  // namespace carom

#include "moc_command_search.cpp"
