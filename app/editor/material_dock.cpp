#include "app/editor/material_dock.h"

#include <QDockWidget>
#include <QMainWindow>

#include "app/canvas/canvas_view.h"
#include "app/document/document.h"
#include "app/editor/actions.h"
#include "app/editor/editor_parts.h"
#include "app/editor/scene_files.h"
#include "app/panels/materials_panel.h"
#include "app/panels/text_field.h"
#include "app/tools/tool_context.h"
#include "app/tools/toolbox.h"
#include "core/scene/materials.h"

namespace carom {

MaterialDock::MaterialDock(const EditorParts& parts, QObject* parent) : QObject(parent) {
    auto* panel = new MaterialsPanel(parts.document);
    auto* dock = new QDockWidget(tr("Materials"), &parts.window);
    dock->setObjectName("materials");
    dock->setWidget(panel);
    parts.window.addDockWidget(Qt::LeftDockWidgetArea, dock);
    parts.viewMenu.addAction(dock->toggleViewAction());

    Toolbox* toolbox = &parts.toolbox;
    connect(panel, &MaterialsPanel::currentChanged, toolbox,
            [toolbox](const std::string& name) { toolbox->setCurrentMaterial(QString::fromStdString(name)); });
    connect(toolbox, &Toolbox::currentMaterialChanged, panel,
            [toolbox, panel] { panel->setCurrent(toolbox->currentMaterial().toStdString()); });
    connect(panel, &MaterialsPanel::picked, this, [toolbox, document = &parts.document](const std::string& name) {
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
        document->apply(tr("Set Material"), scene);
    });
    connect(panel, &MaterialsPanel::finished, &parts.canvas, qOverload<>(&QWidget::setFocus));
    connect(&parts.files, &SceneFiles::aboutToReadDocument, panel, [panel] {
        for (TextField* field : panel->findChildren<TextField*>()) {
            field->commit();
        }
    });
}

}  // namespace carom
