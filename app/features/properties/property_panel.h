#pragma once

#include <map>

#include <QScrollArea>

#include "app/widgets/property_editor.h"

class QFormLayout;

namespace carom {

class BouncePicture;
class CustomPropertiesEditor;
class Document;

/// Shows and edits the properties of the selection and of the world. Each edit is one undo step.
class PropertyPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit PropertyPanel(Document& document, QWidget* parent = nullptr);

    /// Applies a value that is typed but not yet entered.
    void enterTyping();
    /// Narrows the panel to one piece of the selected wall, or widens it again.
    void setPiece(std::optional<std::size_t> piece);
    QSize sizeHint() const override;

Q_SIGNALS:
    /// The user chose a material for the selected walls.
    void wallMaterialChosen(const std::string& name);
    /// The user is done with a field, and the keyboard can go back to the canvas.
    void finished();

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Row {
        Property property;
        PropertyEditor* editor = nullptr;
    };

    void addRow(const Property& property);
    QLabel* addHeading();
    void showOtherObjects();
    void addSelectionExtras();
    void followScene();
    void refresh();
    const Wall* wallOfPiece(const Scene& scene) const;
    Scene narrowed(Scene scene) const;
    void refreshRow(const Scene& scene, const Row& row, const std::vector<Id>& ids);
    void refreshPicture(const Scene& scene, const std::vector<Id>& walls);
    Scene changedScene(const Property& property, const PropertyChange& change) const;
    void edit(const Property& property, const PropertyChange& change);
    std::vector<Id> targets(const QString& owner) const;

    Document& document_;
    QFormLayout* form_;
    std::map<QString, QLabel*> headings_;
    std::vector<Row> rows_;
    BouncePicture* picture_;
    QLabel* customHeading_ = nullptr;
    CustomPropertiesEditor* custom_;
    std::optional<std::size_t> piece_;
    /// A refresh was put off.
    bool stale_ = false;
};

}  // namespace carom
