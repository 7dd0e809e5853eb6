#include <QDockWidget>

#include "app/features/materials/materials_panel.h"
#include "app/shell/shell.h"
#include "app/tools/tool.h"
#include "core/scene/materials.h"

namespace carom {

/// The Materials dock, tied to the tools' current material.
void addMaterialsFeature(Shell& shell) {
    auto* panel = new MaterialsPanel(shell.document);
    shell.addDock(panel, {"materials", MaterialsPanel::tr("Materials"), Dock::Place::Shelf, 420});

    Toolbox* toolbox = &shell.toolbox;
    QObject::connect(panel, &MaterialsPanel::currentChanged, toolbox,
                     [toolbox](const std::string& name) { toolbox->setCurrentMaterial(QString::fromStdString(name)); });
    QObject::connect(toolbox, &Toolbox::currentMaterialChanged, panel,
                     [toolbox, panel] { panel->setCurrent(toolbox->currentMaterial().toStdString()); });
    QObject::connect(panel, &MaterialsPanel::picked, &shell,
                     [toolbox, document = &shell.document](const std::string& name) {
                         // With any other tool the choice is meant for what that draws or paints next.
                         if (!toolbox->isSelecting() || toolbox->isBusy()) {
                             return;
                         }
                         Scene scene = document->committedScene();
                         for (const Id id : document->selection()) {
                             if (const std::optional<std::size_t> piece = toolbox->context().pickedPiece()) {
                                 paintPiece(scene, id, *piece, name);
                             } else {
                                 paintObject(scene, id, name);
                             }
                         }
                         document->apply(MaterialsPanel::tr("Set Material"), scene);
                     });
    QObject::connect(panel, &MaterialsPanel::finished, &shell.canvas, qOverload<>(&QWidget::setFocus));
    QObject::connect(panel, &MaterialsPanel::editRequested, &shell,
                     [&shell] { shell.command("edit-material")->trigger(); });
}

}  // namespace carom
