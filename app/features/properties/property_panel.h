#pragma once

#include <map>

#include <QScrollArea>

#include "app/widgets/property_editor.h"

class QFormLayout;

namespace carom {

class BouncePicture;
class CustomPropertiesEditor;
class Document;
struct Edit;
class FoldHeader;
class MaterialEditor;

/// Shows and edits the selection, or else the world and the current material. Each edit is one undo step.
class PropertyPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit PropertyPanel(Document& document, std::vector<Property> table = propertyTable());

    /// Applies a value that is typed but not yet entered.
    void enterTyping();
    /// Narrows the panel to one piece of the selected wall, or widens it again.
    void setPiece(std::optional<std::size_t> piece);
    /// The material for new walls.
    void setCurrentMaterial(const std::string& name);
    /// Shows the material in place of the selection, until that changes.
    void editMaterial(const std::string& name);
    void startRenamingMaterial();
    /// Of the selected art.
    void startTypingText();
    QSize sizeHint() const override;

Q_SIGNALS:
    /// The user chose a material for the selected walls.
    void wallMaterialChosen(const std::string& name);
    /// The user is done with a field, and the keyboard can go back to the canvas.
    void finished();

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// The targets of each owner.
    using Owned = std::map<QString, std::vector<Id>>;

    struct Row {
        Property property;
        PropertyEditor* editor = nullptr;
        /// Null outside the folds.
        FoldHeader* fold = nullptr;
        /// What a new object has. A closed fold names the rows that differ.
        std::optional<PropertyValue> usual{};
        /// A closed fold does not name it.
        bool isDetail = false;
        /// Beside a choice of material.
        QWidget* editButton = nullptr;
    };

    void addRow(const Property& property, FoldHeader* fold, const Scene& plain);
    QWidget* makeEditButton(const Property& property);
    QWidget* makeNextLevelButton(const Property& property);
    QLabel* addHeading();
    FoldHeader* addFold(const QString& name, const QString& title);
    void revealFoldsAsTheyOpen();
    void addMaterialSection();
    void showOtherObjects();
    void followScene(const Edit& change);
    void refresh();
    const Wall* wallOfPiece(const Scene& scene) const;
    Scene narrowed(Scene scene) const;
    void refreshHeadings(const Owned& owned, const Wall* narrowedWall);
    void refreshRows(const Scene& scene, const Owned& owned, bool onlySurface);
    void refreshMaterial();
    void refreshPicture(const Scene& scene, const std::vector<Id>& walls);
    Scene changedScene(const Property& property, const PropertyChange& change) const;
    void edit(const Property& property, const PropertyChange& change);
    std::vector<Id> targets(const QString& owner) const;

    Document& document_;
    QFormLayout* form_;
    std::map<QString, QLabel*> headings_;
    std::vector<Row> rows_;
    BouncePicture* picture_;
    QLabel* piecesNote_;
    QLabel* beltNote_;
    FoldHeader* customFold_ = nullptr;
    CustomPropertiesEditor* custom_;
    QLabel* materialHeading_ = nullptr;
    MaterialEditor* material_;
    QWidget* back_ = nullptr;
    std::string currentMaterial_;
    /// Shown in place of the selection.
    std::string editedMaterial_;
    std::optional<std::size_t> piece_;
    /// A refresh was put off.
    bool stale_ = false;
};

}  // namespace carom
