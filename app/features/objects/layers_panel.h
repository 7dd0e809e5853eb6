#pragma once

#include <string>

#include <QWidget>

class QLabel;
class QTableWidget;
class QTableWidgetItem;
class QToolButton;

namespace carom {

class Document;
struct Edit;
struct Scene;

/// Lists and edits the layers. One is current: new objects go there, and the buttons act on it.
class LayersPanel : public QWidget {
    Q_OBJECT

public:
    explicit LayersPanel(Document& document, QWidget* parent = nullptr);

Q_SIGNALS:
    /// The current layer, or none while that is hidden or locked.
    void layerForNewObjectsChanged(const QString& name);

private:
    void follow(const Edit& edit);
    void refresh();
    void showRow(int row);
    void choose(int row);
    void takeEdit(const QTableWidgetItem* item);
    void rename(const std::string& from, const QString& typed);
    void add();
    void remove();
    void moveSelection();
    /// Also deselects what can no longer be edited.
    void apply(const QString& undoText, const Scene& scene);

    Document& document_;
    std::string current_;
    QTableWidget* table_;
    QToolButton* removeButton_;
    QToolButton* moveButton_;
    QLabel* refusal_;
    bool refreshing_ = false;
};

}  // namespace carom
