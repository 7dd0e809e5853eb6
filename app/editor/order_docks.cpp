#include "app/editor/order_docks.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QSplitter>
#include <QUndoView>

#include "app/canvas/canvas_view.h"
#include "app/canvas/theme.h"
#include "app/document/document.h"
#include "app/editor/actions.h"
#include "app/editor/editor_parts.h"
#include "app/panels/layers_panel.h"
#include "app/panels/objects_panel.h"
#include "app/tools/toolbox.h"

namespace carom {
namespace {

QDockWidget* dockBehindMaterials(const EditorParts& parts, QWidget* panel, const QString& name, const QString& title) {
    auto* dock = new QDockWidget(title, &parts.window);
    dock->setObjectName(name);
    dock->setWidget(panel);
    auto* materials = parts.window.findChild<QDockWidget*>("materials");
    parts.window.tabifyDockWidget(materials, dock);
    materials->raise();
    parts.viewMenu.addAction(dock->toggleViewAction());
    return dock;
}

}  // namespace

OrderDocks::OrderDocks(const EditorParts& parts, QObject* parent) : QObject(parent) {
    auto* objects = new ObjectsPanel(parts.document);
    auto* layers = new LayersPanel(parts.document);
    auto* both = new QSplitter(Qt::Vertical);
    both->addWidget(objects);
    both->addWidget(layers);
    both->setChildrenCollapsible(false);
    both->setSizes({600, 400});
    QDockWidget* dock = dockBehindMaterials(parts, both, "objects", tr("Objects"));
    connect(dock, &QDockWidget::visibilityChanged, objects, &ObjectsPanel::setActive);
    connect(objects, &ObjectsPanel::finished, &parts.canvas, qOverload<>(&QWidget::setFocus));
    connect(layers, &LayersPanel::layerForNewObjectsChanged, &parts.toolbox, &Toolbox::setCurrentLayer);
    addCommand(parts.editMenu, "find-object", tr("&Find Object"), {Qt::CTRL | Qt::Key_F}, objects, [dock, objects] {
        dock->show();
        dock->raise();
        objects->startSearch();
    });

    auto* history = new QUndoView(parts.document.undoStack());
    history->setObjectName("history.list");
    history->setAccessibleName(tr("Undo history"));
    history->setEmptyLabel(tr("Start"));
    history->setCleanIcon(themedIcon("file-save"));
    history->setUniformItemSizes(true);
    history->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    dockBehindMaterials(parts, history, "history", tr("History"));
}

}  // namespace carom
