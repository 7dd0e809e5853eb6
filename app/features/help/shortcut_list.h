#pragma once

#include <QDialog>

class QLabel;
class QLineEdit;
class QMainWindow;
class QTreeWidget;

namespace carom {

/// The keys of a window's commands, read from its menus, and the gestures of the mouse.
class ShortcutList : public QDialog {
    Q_OBJECT

public:
    /// Deletes itself when it is closed.
    explicit ShortcutList(QMainWindow& editor);

private:
    void addRow(const QString& group, const QString& effect, const QString& input, const QString& id = {});
    void addGestures();
    void filter(const QString& typed);

    QLineEdit* field_;
    QTreeWidget* rows_;
    QLabel* nothing_;
};

}  // namespace carom
