#pragma once

#include <QWidget>

class QLineEdit;
class QTableView;
class QTimer;

namespace carom {

class Document;
class ObjectListModel;
class ObjectSelectionModel;

/// A searchable list of all objects. It follows undo steps and not previews, and does nothing while it is covered.
class ObjectsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ObjectsPanel(Document& document, QWidget* parent = nullptr);

    /// Whether the panel can be seen. A covered tab's widget cannot tell that by itself.
    void setActive(bool active);
    void startSearch();

Q_SIGNALS:
    /// The keyboard can go back to the canvas.
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void schedule();
    void relist();
    void showSelection();

    ObjectListModel* model_;
    ObjectSelectionModel* selection_;
    QLineEdit* search_;
    QTableView* table_;
    /// Gathers a run of steps, such as a jump through the history, into one refresh.
    QTimer* soon_;
    bool active_ = false;
};

}  // namespace carom
