#pragma once

#include <QWidget>

#include "app/widgets/property_editor.h"

class QBoxLayout;
class QToolButton;

namespace carom {

class BouncePicture;
class Document;
class FoldHeader;

/// Edits one material's name, colour, numbers and look. Each edit is one undo step, and reaches all that is made of it.
class MaterialEditor : public QWidget {
    Q_OBJECT

public:
    explicit MaterialEditor(Document& document, QWidget* parent = nullptr);

    void display(const std::string& name);
    void startRenaming();

    /// See PropertyEditor::hasHeightForWidth().
    bool hasHeightForWidth() const override { return false; }

Q_SIGNALS:
    /// The keyboard can go back to the canvas.
    void finished();
    void nameRefused(const QString& reason);

private:
    struct Row {
        Property property;
        PropertyEditor* editor = nullptr;
    };

    void addNameRow();
    void addNumberRow(const Property& ofWall, const Property& field);
    void addLookRows();
    void addRow(const Property& property, PropertyEditor* editor);
    void rename(const QString& typed);
    void askForColor();
    Scene changedScene(const std::function<void(Material&)>& change) const;

    Document& document_;
    std::string name_;
    QBoxLayout* column_;
    TextField* nameField_;
    QToolButton* colorButton_;
    QLabel* refusal_;
    BouncePicture* picture_;
    FoldHeader* lookFold_;
    QWidget* lookRows_;
    std::vector<Row> rows_;
};

}  // namespace carom
