#pragma once

#include <QScrollArea>

#include "core/scene/settings.h"

class QListWidget;
class QToolButton;

namespace carom {

class Document;
class MaterialEditor;
struct Edit;

/// Lists the scene's materials, and edits the current one. An empty name is no material.
class MaterialsPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit MaterialsPanel(Document& document, QWidget* parent = nullptr);

    void setCurrent(const std::string& name);
    QSize sizeHint() const override;

Q_SIGNALS:
    void currentChanged(const std::string& name);
    /// The user asks to have the selection made of the current material.
    void picked(const std::string& name);
    /// The keyboard can go back to the canvas.
    void finished();

private:
    void setUpList();
    void follow(const Edit& edit);
    void relist();
    void showCurrent();
    void pick();
    void add();
    void remove();

    Document& document_;
    std::string current_;
    QListWidget* list_;
    QToolButton* removeButton_;
    MaterialEditor* editor_;
};

}  // namespace carom
