#include "app/editor/sweep_actions.h"

#include <QMainWindow>

#include "app/analysis/sweep_layer.h"
#include "app/analysis/sweep_panel.h"
#include "app/analysis/sweeper.h"
#include "app/canvas/canvas_view.h"
#include "app/document/document.h"
#include "app/editor/actions.h"
#include "app/editor/editor_parts.h"
#include "app/editor/panel_dock.h"
#include "app/editor/shot_card.h"

namespace carom {

SweepActions::SweepActions(const EditorParts& parts, ShotCard& card, QObject* parent) : QObject(parent) {
    auto* sweeper = new Sweeper(parts.document, this);
    auto* panel = new SweepPanel(parts.document, parts.playback, *sweeper);
    QMenu& menu = parts.checkMenu;
    QAction* toggle = addCommand(menu, "view-sweep", tr("S&weep"), {Qt::CTRL | Qt::SHIFT | Qt::Key_W});
    QDockWidget* dock = dockPanel(panel, "sweep", tr("Sweep"), toggle);
    auto* materials = parts.window.findChild<QDockWidget*>("materials");
    parts.window.tabifyDockWidget(materials, dock);
    dock->hide();
    materials->raise();

    addCommand(menu, "sweep-run", tr("&Start or Stop Sweep"), {Qt::Key_F7}, panel, [dock, panel] {
        bringForward(*dock);
        panel->startOrStop();
    });
    addCommand(menu, "sweep-find", tr("Find a S&hot"), {Qt::SHIFT | Qt::Key_F7}, panel, [dock, panel] {
        bringForward(*dock);
        panel->findShot();
    });
    addCommand(menu, "sweep-clear", tr("&Clear Sweep"), {}, sweeper, &Sweeper::clear);
    menu.addSeparator();

    auto layer = std::make_unique<SweepLayer>(*sweeper);
    layer->hide();
    connect(toggle, &QAction::toggled, this, [shown = layer.get()](bool on) { shown->setVisible(on); });
    parts.canvas.addLayer(std::move(layer));
    connect(sweeper, &Sweeper::changed, parts.canvas.viewport(), qOverload<>(&QWidget::update));
    connect(panel, &SweepPanel::shotChosen, &card, &ShotCard::load);
    connect(panel, &SweepPanel::wallsChosen, &parts.document, &Document::select);
}

}  // namespace carom
