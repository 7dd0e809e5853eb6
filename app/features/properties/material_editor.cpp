#include "app/features/properties/material_editor.h"

#include <utility>

#include <QBoxLayout>
#include <QColorDialog>
#include <QFormLayout>
#include <QLabel>
#include <QToolButton>

#include "app/canvas/theme.h"
#include "app/document/document.h"
#include "app/features/properties/fold_header.h"
#include "app/widgets/fields.h"
#include "app/widgets/material_widgets.h"
#include "app/widgets/panel_parts.h"
#include "core/scene/materials.h"
#include "core/scene/named.h"

namespace carom {

MaterialEditor::MaterialEditor(Document& document, QWidget* parent)
    : QWidget(parent),
      document_(document),
      column_(new QVBoxLayout(this)),
      nameField_(new TextField),
      colorButton_(makePanelButton("material.color", {}, tr("Change the colour"))),
      refusal_(makeRefusalLabel()),
      picture_(new BouncePicture),
      lookFold_(new FoldHeader("fold.material.look", tr("Look and sound"))),
      lookRows_(new QWidget) {
    column_->setContentsMargins({});
    column_->setSpacing(4);
    addNameRow();
    const std::vector<Property> table = propertyTable();
    const std::vector<Property> fields = schemaProperties();
    for (const QString key : {"bounce", "friction", "kick"}) {
        addNumberRow(*std::ranges::find(table, QString("wall." + key), &Property::key),
                     *std::ranges::find(fields, QString("material." + key), &Property::key));
    }
    column_->addWidget(picture_);
    addLookRows();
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
        const auto value = row.property.get(scene, placeOfName(scene.materials, name_));
        const bool isOfLook = lookRows_->isAncestorOf(row.editor);
        if (value && (lookFold_->isChecked() || !isOfLook)) {
            row.editor->display(scene, {*value});
        }
        if (isOfLook) {
            qobject_cast<QFormLayout*>(lookRows_->layout())->setRowVisible(row.editor, value.has_value());
        }
    }
    lookRows_->setVisible(lookFold_->isChecked());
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

void MaterialEditor::addNumberRow(const Property& ofWall, const Property& field) {
    Property property = ofWall;
    property.key = field.key;
    property.kind = field.kind;
    property.get = field.get;
    property.set = field.set;
    auto* editor = new PropertyEditor(property);
    editor->addLeadingLabel(property.slider ? property.name : property.label());
    column_->addWidget(editor);
    addRow(property, editor);
}

void MaterialEditor::addLookRows() {
    auto* form = new QFormLayout(lookRows_);
    form->setContentsMargins({});
    form->setVerticalSpacing(3);
    for (const Property& property : materialLookTable()) {
        auto* editor = new PropertyEditor(property);
        editor->setToolTip(property.help);
        form->addRow(property.label(), editor);
        addRow(property, editor);
    }
    column_->addWidget(lookFold_);
    column_->addWidget(lookRows_);
    connect(lookFold_, &FoldHeader::toggled, this, [this] { display(name_); });
}

void MaterialEditor::addRow(const Property& property, PropertyEditor* editor) {
    rows_.push_back({property, editor});
    const auto changed = [this, property](const PropertyChange& change) {
        Scene scene = document_.committedScene();
        if (const int place = placeOfName(scene.materials, name_); place >= 0) {
            property.set(scene, place, change(property.get(scene, place).value_or(Unset{})));
        }
        return scene;
    };
    connect(editor, &PropertyEditor::edited, this, [this, changed, name = property.name](const PropertyChange& change) {
        document_.apply(tr("Set Material's %1").arg(name), changed(change));
    });
    connect(editor, &PropertyEditor::previewed, this,
            [this, changed](const PropertyChange& change) { document_.preview(changed(change)); });
    editor->follow(document_);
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
