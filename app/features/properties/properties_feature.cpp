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
    shell.addDock(panel, {"properties", PropertyPanel::tr("Properties"), Dock::Place::Right, 410});
    QObject::connect(panel, &PropertyPanel::wallMaterialChosen, panel, [&shell](const std::string& name) {
        shell.toolbox.setCurrentMaterial(QString::fromStdString(name));
    });
    const auto followPick = [&shell, panel] { panel->setPiece(shell.toolbox.context().pickedPiece()); };
    QObject::connect(&shell.toolbox, &Toolbox::stateChanged, panel, followPick);
    QObject::connect(&shell.document, &Document::selectionChanged, panel, followPick);
    QObject::connect(panel, &PropertyPanel::finished, &shell.canvas, qOverload<>(&QWidget::setFocus));
    QObject::connect(&shell.files, &SceneFiles::aboutToReadDocument, panel, &PropertyPanel::enterTyping);
}

}  // namespace carom
