#include "app/canvas/canvas_view.h"
#include "app/document/document.h"
#include "app/features/properties/property_panel.h"
#include "app/shell/scene_files.h"
#include "app/shell/shell.h"
#include "app/tools/tool.h"
#include "app/tools/toolbox.h"

namespace carom {

void addPropertiesFeature(Shell& shell) {
    auto* panel = new PropertyPanel(shell.document);
    QDockWidget* dock = shell.addDock(panel, {"properties", PropertyPanel::tr("Properties"), Dock::Place::Main, 410});
    QObject::connect(&shell.toolbox, &Toolbox::currentMaterialChanged, panel,
                     [&shell, panel] { panel->setCurrentMaterial(shell.toolbox.currentMaterial().toStdString()); });
    addCommand(shell.menu(Menu::Edit, 615), "edit-material", PropertyPanel::tr("Edit Material"), {}, panel,
               [&shell, dock, panel] {
                   if (shell.toolbox.currentMaterial().isEmpty()) {
                       shell.notify(PropertyPanel::tr("Choose a material first"));
                       return;
                   }
                   bringForward(*dock);
                   panel->editMaterial(shell.toolbox.currentMaterial().toStdString());
                   panel->startRenamingMaterial();
               });
    QObject::connect(panel, &PropertyPanel::wallMaterialChosen, panel, [&shell](const std::string& name) {
        shell.toolbox.setCurrentMaterial(QString::fromStdString(name));
    });
    QObject::connect(&shell.toolbox, &Toolbox::textWanted, panel, [dock, panel] {
        bringForward(*dock);
        panel->startTypingText();
    });
    const auto followPick = [&shell, panel] { panel->setPiece(shell.toolbox.context().pickedPiece()); };
    QObject::connect(&shell.toolbox, &Toolbox::stateChanged, panel, followPick);
    QObject::connect(&shell.document, &Document::selectionChanged, panel, followPick);
    QObject::connect(panel, &PropertyPanel::finished, &shell.canvas, qOverload<>(&QWidget::setFocus));
    QObject::connect(&shell.files, &SceneFiles::aboutToReadDocument, panel, &PropertyPanel::enterTyping);
}

}  // namespace carom
