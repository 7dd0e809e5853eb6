#pragma once

#include <QWidget>

#include "core/scene/settings.h"

class QListWidget;
class QToolButton;

namespace carom {

class Document;
struct Edit;

/// Lists the scene's materials, one of which is current. An empty name is no material.
class MaterialsPanel : public QWidget {
    Q_OBJECT

public:
    explicit MaterialsPanel(Document& document, QWidget* parent = nullptr);

    void setCurrent(const std::string& name);

Q_SIGNALS:
    void currentChanged(const std::string& name);
    /// The user asks to have the selection made of the current material.
    void picked(const std::string& name);
    /// The user wants to edit the current material.
    void editRequested();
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
    QToolButton* editButton_;
};

}  // namespace carom
