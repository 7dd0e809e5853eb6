#include "app/panels/material_chooser.h"

#include "app/canvas/theme.h"
#include "app/document/new_scene.h"
#include "app/panels/panel_parts.h"
#include "app/panels/typed_number.h"
#include "core/scene/scene.h"

namespace carom {

MaterialChooser::MaterialChooser(QWidget* parent) : ChoiceBox(parent) {
    connect(this, &ChoiceBox::indexChosen, this,
            [this](int index) { Q_EMIT chosen(itemData(index).toString().toStdString()); });
}

void MaterialChooser::display(const Scene& scene, const std::optional<std::string>& name) {
    if (count() == 0 || materials_ != scene.materials) {
        list(scene);
    }
    setCurrentIndex(name ? std::max(0, findData(QString::fromStdString(*name))) : -1);
}

void MaterialChooser::list(const Scene& scene) {
    materials_ = scene.materials;
    clear();
    addItem(swatch({}), tr("(none)"), QString(""));
    for (const Material& material : materials_) {
        const QString name = QString::fromStdString(material.name);
        addItem(swatch(surfaceColor(scene, {.material = material.name})), shownMaterialName(material.name), name);
        setItemData(
            count() - 1,
            tr("Bounce %1, friction %2 (share kept)").arg(shownNumber(material.bounce), shownNumber(material.friction)),
            Qt::ToolTipRole);
    }
}

}  // namespace carom
