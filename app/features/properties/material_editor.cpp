#include "app/features/properties/material_editor.h"

#include <utility>

#include <QBoxLayout>
#include <QColorDialog>
#include <QLabel>
#include <QToolButton>

#include "app/canvas/theme.h"
#include "app/document/document.h"
#include "app/widgets/fields.h"
#include "app/widgets/material_widgets.h"
#include "app/widgets/panel_parts.h"
#include "core/scene/materials.h"

namespace carom {

MaterialEditor::MaterialEditor(Document& document, QWidget* parent)
    : QWidget(parent),
      document_(document),
      column_(new QVBoxLayout(this)),
      nameField_(new TextField),
      colorButton_(makePanelButton("material.color", {}, tr("Change the colour"))),
      refusal_(makeRefusalLabel()),
      picture_(new BouncePicture) {
    column_->setContentsMargins({});
    column_->setSpacing(4);
    addNameRow();
    const std::vector<Property> table = propertyTable();
    const auto like = [&](const QString& key) { return *std::ranges::find(table, key, &Property::key); };
    addNumberRow(like("wall.bounce"), &Material::bounce);
    addNumberRow(like("wall.friction"), &Material::friction);
    addNumberRow(like("wall.kick"), &Material::kick);
    column_->addWidget(picture_);
}

void MaterialEditor::display(const std::string& name) {
    if (std::exchange(name_, name) != name) {
        nameField_->revert();
        for (const Row& row : rows_) {
            row.editor->revert();
        }
    }
    const Scene& scene = document_.scene();
    const Material* material = scene.findMaterial(name_);
    if (!material) {
        return;
    }
    nameField_->display(QString::fromStdString(name_));
    colorButton_->setIcon(swatch(surfaceColor(scene, {.material = name_})));
    for (const Row& row : rows_) {
        row.editor->display(scene, {material->*row.number});
    }
    picture_->display(scene, {.material = name_});
}

void MaterialEditor::startRenaming() {
    nameField_->setFocus();
    nameField_->selectAll();
}

void MaterialEditor::addNameRow() {
    nameField_->setObjectName("material.name");
    nameField_->setAccessibleName(tr("Name of the material"));
    nameField_->setToolTip(tr("Type here to rename the material."));
    auto* row = new QHBoxLayout;
    row->addWidget(colorButton_);
    row->addWidget(nameField_);
    column_->addLayout(row);
    refusal_->setWordWrap(false);
    refusal_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    column_->addWidget(refusal_);
    // Queued, since the field clears its refusal after it has reported the text.
    connect(
        this, &MaterialEditor::nameRefused, refusal_, [this](const QString& reason) { showRefusal(*refusal_, reason); },
        Qt::QueuedConnection);
    connect(nameField_, &TextField::refusalChanged, refusal_, &QWidget::hide);
    connect(nameField_, &TextField::entered, this, &MaterialEditor::rename);
    connect(nameField_, &TextField::finished, this, &MaterialEditor::finished);
    connect(colorButton_, &QToolButton::clicked, this, &MaterialEditor::askForColor);
}

void MaterialEditor::addNumberRow(Property property, double Material::*number) {
    property.key.replace("wall.", "material.");
    property.kind = Property::Kind::Number;
    auto* editor = new PropertyEditor(property);
    editor->addLeadingLabel(property.slider ? property.name : tr("%1 (%2)").arg(property.name, property.unit));
    column_->addWidget(editor);
    rows_.push_back({number, editor});
    const auto changed = [this, number](const PropertyChange& change) {
        return changedScene([&](Material& material) { material.*number = std::get<double>(change(material.*number)); });
    };
    connect(editor, &PropertyEditor::edited, this, [this, changed, name = property.name](const PropertyChange& change) {
        document_.apply(tr("Set Material's %1").arg(name), changed(change));
    });
    connect(editor, &PropertyEditor::previewed, this,
            [this, changed](const PropertyChange& change) { document_.preview(changed(change)); });
    editor->followPreviews(document_);
    connect(editor, &PropertyEditor::finished, this, &MaterialEditor::finished);
}

void MaterialEditor::rename(const QString& typed) {
    const std::string name = typed.trimmed().toStdString();
    Scene scene = document_.committedScene();
    if (name.empty()) {
        Q_EMIT nameRefused(tr("A material needs a name."));
    } else if (name != name_ && scene.findMaterial(name)) {
        Q_EMIT nameRefused(tr("There is a material called \"%1\" already.").arg(typed.trimmed()));
    } else {
        renameMaterial(scene, name_, name);
        document_.apply(tr("Rename Material"), scene);
    }
}

void MaterialEditor::askForColor() {
    const QColor old = surfaceColor(document_.scene(), {.material = name_});
    const QColor color = QColorDialog::getColor(old, this, tr("Colour of the Material"));
    if (color.isValid() && color != old) {
        document_.apply(tr("Recolour Material"),
                        changedScene([&](Material& material) { material.color = color.name().toStdString(); }));
    }
}

Scene MaterialEditor::changedScene(const std::function<void(Material&)>& change) const {
    Scene scene = document_.committedScene();
    if (const auto found = std::ranges::find(scene.materials, name_, &Material::name); found != scene.materials.end()) {
        change(*found);
    }
    return scene;
}

}  // namespace carom

#include "moc_material_editor.cpp"
