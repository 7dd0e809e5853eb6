#include <QDockWidget>
#include <QSplitter>
#include <QUndoView>

#include "app/canvas/canvas_view.h"
#include "app/canvas/theme.h"
#include "app/document/document.h"
#include "app/features/objects/layers_panel.h"
#include "app/features/objects/objects_panel.h"
#include "app/shell/commands.h"
#include "app/shell/shell.h"
#include "app/tools/toolbox.h"

namespace carom {

/// The Objects dock with its layers, and the History dock.
void addObjectsFeature(Shell& shell) {
    auto* objects = new ObjectsPanel(shell.document);
    auto* layers = new LayersPanel(shell.document);
    auto* both = new QSplitter(Qt::Vertical);
    both->addWidget(objects);
    both->addWidget(layers);
    both->setChildrenCollapsible(false);
    both->setSizes({600, 400});
    QDockWidget* dock = shell.addDock(both, {"objects", ObjectsPanel::tr("Objects"), Dock::Place::Left, 430});
    QObject::connect(dock, &QDockWidget::visibilityChanged, objects, &ObjectsPanel::setActive);
    QObject::connect(objects, &ObjectsPanel::finished, &shell.canvas, qOverload<>(&QWidget::setFocus));
    QObject::connect(layers, &LayersPanel::layerForNewObjectsChanged, &shell.toolbox, &Toolbox::setCurrentLayer);
    addCommand(shell.menu(Menu::Edit, 600), "find-object", ObjectsPanel::tr("&Find Object"), {Qt::CTRL | Qt::Key_F},
               objects, [dock, objects] {
                   bringForward(*dock);
                   objects->startSearch();
               });

    auto* history = new QUndoView(shell.document.undoStack());
    history->setObjectName("history.list");
    history->setAccessibleName(ObjectsPanel::tr("Undo history"));
    history->setEmptyLabel(ObjectsPanel::tr("Start"));
    history->setCleanIcon(themedIcon("file-save"));
    history->setUniformItemSizes(true);
    history->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    shell.addDock(history, {"history", ObjectsPanel::tr("History"), Dock::Place::Left, 440});
}

}  // namespace carom
