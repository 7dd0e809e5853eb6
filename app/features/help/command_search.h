#pragma once

#include <vector>

#include <QAction>
#include <QDialog>
#include <QPointer>

class QLineEdit;
class QMainWindow;
class QTreeWidget;

namespace carom {

struct MenuCommand {
    QPointer<QAction> action;
    /// As in "Edit › Nodes".
    QString menus;
};

/// All that the window's menus offer now, in their order.
std::vector<MenuCommand> commandsInMenus(const QMainWindow& window);

/// Finds any command of a window's menus by a few typed words, and runs it.
class CommandSearch : public QDialog {
    Q_OBJECT

public:
    /// Deletes itself when it is closed.
    explicit CommandSearch(QMainWindow& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void list(const QString& typed);
    void runCurrent();

    std::vector<MenuCommand> commands_;
    QLineEdit* field_;
    QTreeWidget* results_;
};

}  // namespace carom
