#pragma once

#include <QAction>
#include <QDialog>
#include <QPointer>

class QLineEdit;
class QMainWindow;
class QTreeWidget;

namespace carom {

/// Finds any command of a window's menus by a few typed words, and runs it.
class CommandSearch : public QDialog {
    Q_OBJECT

public:
    /// Deletes itself when it is closed.
    explicit CommandSearch(QMainWindow& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Command {
        QPointer<QAction> action;
        QString menus;
    };

    void collect(QMenu& menu, const QString& menus);
    void list(const QString& typed);
    void runCurrent();

    std::vector<Command> commands_;
    QLineEdit* field_;
    QTreeWidget* results_;
};

}  // namespace carom
