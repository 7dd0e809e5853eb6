#include "app/features/materials/materials_panel.h"

#include <utility>

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QToolButton>

#include "app/canvas/theme.h"
#include "app/document/document.h"
#include "app/document/examples.h"
#include "app/widgets/material_widgets.h"
#include "app/widgets/panel_parts.h"
#include "core/scene/materials.h"
#include "core/scene/named.h"

namespace carom {
namespace {

/// Empty where the user thinks better of it.
std::optional<std::string> askForReplacement(QWidget* parent, const Scene& scene, const std::string& name) {
    QDialog dialog(parent);
    dialog.setWindowTitle(MaterialsPanel::tr("Delete Material"));
    QLabel* question =
        makeNote({}, MaterialsPanel::tr("Objects made of \"%1\": %2. What takes its place?")
                         .arg(shownMaterialName(name), QString::number(countMaterialUsers(scene, name))));
    Scene others;
    others.materials = scene.materials;
    removeMaterial(others, name, {});
    auto* chooser = new MaterialChooser;
    chooser->setAccessibleName(MaterialsPanel::tr("Replacement"));
    chooser->display(others, std::string());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(MaterialsPanel::tr("Replace and Delete"));
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    makeColumn({question, chooser, buttons}, &dialog);
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    return chooser->currentData().toString().toStdString();
}

}  // namespace

MaterialsPanel::MaterialsPanel(Document& document, QWidget* parent)
    : QWidget(parent),
      document_(document),
      list_(new QListWidget),
      removeButton_(makePanelButton("material.remove", "list-remove", tr("Delete the material"))),
      editButton_(makePanelButton("material.edit", {}, tr("Edit the material"))) {
    QToolButton* addButton = makePanelButton("material.add", "list-add", tr("Add a material like this one"));
    editButton_->setText(tr("Edit"));
    fillPanel(this, {0, 0, 0, 2}, 2, {list_, makeButtonRow({addButton, removeButton_, editButton_})});
    setUpList();

    connect(addButton, &QToolButton::clicked, this, &MaterialsPanel::add);
    connect(removeButton_, &QToolButton::clicked, this, &MaterialsPanel::remove);
    connect(editButton_, &QToolButton::clicked, this, &MaterialsPanel::editRequested);
    connect(&document, &Document::sceneChanged, this, &MaterialsPanel::follow);
    connect(&document, &Document::sceneReset, this, [this] {
        relist();
        setCurrent(current_);
    });
    relist();
    showCurrent();
}

void MaterialsPanel::setCurrent(const std::string& name) {
    const std::string known = document_.scene().findMaterial(name) ? name : std::string();
    const bool changed = std::exchange(current_, known) != known;
    showCurrent();
    if (changed) {
        Q_EMIT currentChanged(known);
    }
}

void MaterialsPanel::setUpList() {
    list_->setObjectName("material.list");
    list_->setAccessibleName(tr("Materials"));
    list_->setToolTip(
        tr("Click a material to use it for new walls and, with the Select or Nodes tool, for the selection.\n"
           "Right-click to leave the selection as it is."));
    list_->setFlow(QListView::LeftToRight);
    list_->setWrapping(true);
    list_->setIconSize({16, 16});
    list_->setResizeMode(QListView::Adjust);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    claimKey(*list_, Qt::Key_Return, [this] { pick(); });
    claimKey(*list_, Qt::Key_Enter, [this] { pick(); });
    claimKey(*list_, Qt::Key_Delete, [this] { removeButton_->click(); });
    connect(list_, &QListWidget::currentRowChanged, this, [this](int row) {
        setCurrent(row > 0 ? list_->item(row)->data(Qt::UserRole).toString().toStdString() : std::string());
    });
    connect(list_, &QListWidget::clicked, this, &MaterialsPanel::pick);
}

void MaterialsPanel::follow(const Edit& edit) {
    if (edit.settings && edit.settings->before.materials != edit.settings->after.materials) {
        relist();
        setCurrent(followName(edit.settings->before.materials, edit.settings->after.materials, current_));
    }
}

void MaterialsPanel::relist() {
    const Scene& scene = document_.scene();
    const QSize cell(12 * fontMetrics().horizontalAdvance('0'), fontMetrics().height() + 12);
    const QSignalBlocker quiet(list_);
    const int count = static_cast<int>(scene.materials.size()) + 1;
    while (list_->count() > count) {
        delete list_->takeItem(count);
    }
    for (int row = 0; row < count; ++row) {
        QListWidgetItem* item = row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
        const std::string name = row == 0 ? std::string() : scene.materials[static_cast<std::size_t>(row - 1)].name;
        item->setText(row == 0 ? tr("(none)") : shownMaterialName(name));
        item->setData(Qt::UserRole, QString::fromStdString(name));
        item->setIcon(swatch(row == 0 ? QColor() : surfaceColor(scene, {.material = name})));
        item->setSizeHint(cell);
    }
}

void MaterialsPanel::showCurrent() {
    const QSignalBlocker quiet(list_);
    list_->setCurrentRow(placeOfName(document_.scene().materials, current_) + 1);
    removeButton_->setEnabled(!current_.empty());
    editButton_->setEnabled(!current_.empty());
}

void MaterialsPanel::pick() {
    Q_EMIT picked(std::string(current_));
    Q_EMIT finished();
}

void MaterialsPanel::add() {
    Scene scene = document_.committedScene();
    const Material* pattern = scene.findMaterial(current_);
    Material material = pattern ? *pattern : Material{};
    material.name = unusedName(scene.materials, pattern ? current_ : tr("material").toStdString());
    material.color = unusedMaterialColor(scene).name().toStdString();
    scene.materials.push_back(material);
    document_.apply(tr("Add Material"), scene);
    setCurrent(material.name);
    Q_EMIT editRequested();
}

void MaterialsPanel::remove() {
    const std::string name = current_;
    const bool used = countMaterialUsers(document_.committedScene(), name) > 0;
    if (const auto replacement = used ? askForReplacement(this, document_.committedScene(), name) : std::string()) {
        Scene scene = document_.committedScene();
        removeMaterial(scene, name, *replacement);
        document_.apply(tr("Delete Material"), scene);
        setCurrent(*replacement);
    }
}

}  // namespace carom

#include "moc_materials_panel.cpp"
