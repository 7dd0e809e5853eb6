#include "app/panels/material_chooser.h"

#include <QWheelEvent>

#include "app/canvas/theme.h"
#include "app/document/new_scene.h"
#include "app/panels/panel_parts.h"
#include "app/panels/typed_number.h"
#include "core/scene/scene.h"

namespace carom {

MaterialChooser::MaterialChooser(QWidget* parent) : QComboBox(parent) {
    setPlaceholderText(tr("mixed"));
    setFocusPolicy(Qt::StrongFocus);
    // A long name must not widen the panel.
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(6);
    connect(this, &QComboBox::activated, this, [this](int index) {
        Q_EMIT chosen(itemData(index).toString().toStdString());
        if (std::exchange(listWasOpened_, false)) {
            Q_EMIT finished();
        }
    });
}

void MaterialChooser::display(const Scene& scene, const std::optional<std::string>& name) {
    if (count() == 0 || materials_ != scene.materials) {
        list(scene);
    }
    setCurrentIndex(name ? std::max(0, findData(QString::fromStdString(*name))) : -1);
}

void MaterialChooser::showPopup() {
    listWasOpened_ = true;
    QComboBox::showPopup();
}

void MaterialChooser::wheelEvent(QWheelEvent* event) {
    // Scrolling the panel must not change the level.
    event->ignore();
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
