#include <QPainter>

#include "app/canvas/study_marks.h"
#include "app/features/sweep/sweep_panel.h"
#include "app/features/sweep/sweeper.h"
#include "app/shell/shell.h"

namespace carom {

namespace {

/// A sweep over the level: its heat map, a glow round each wall that was never hit, and where balls get stuck.
void drawSweep(QPainter& painter, const CanvasState& state, const Sweeper& sweeper) {
    const SweepResult* result = sweeper.result();
    if (!result) {
        return;
    }
    painter.setOpacity(sweeper.isOutdated() ? 0.35 : 1);
    painter.save();
    painter.translate(state.camera.offset.x, state.camera.offset.y);
    painter.scale(state.camera.zoom, state.camera.zoom);
    sweeper.heat().paint(painter);
    painter.restore();
    drawUnreachedWalls(painter, state, result->wallsNeverHit);
    drawPlaces(painter, state, result->stuckPlaces);
    painter.setOpacity(1);
    sweeper.heat().addLegend(painter, state);
}

}  // namespace

/// The Sweep dock, its commands, and its picture over the level.
void addSweepFeature(Shell& shell) {
    auto* sweeper = new Sweeper(shell.document, &shell);
    auto* panel = new SweepPanel(shell.document, shell.playback, *sweeper);
    const Section menu = shell.menu(Menu::Check, 200);
    QAction* toggle = addCommand(menu, "view-sweep", SweepPanel::tr("S&weep"), {Qt::CTRL | Qt::SHIFT | Qt::Key_W});
    QDockWidget* dock = shell.addDock(panel, {"sweep", SweepPanel::tr("Sweep"), Dock::Place::Main, 480}, toggle);

    addCommand(menu, "sweep-run", SweepPanel::tr("&Start or Stop Sweep"), {Qt::Key_F7}, panel, [dock, panel] {
        bringForward(*dock);
        panel->startOrStop();
    });
    addCommand(menu, "sweep-find", SweepPanel::tr("Find a S&hot"), {Qt::SHIFT | Qt::Key_F7}, panel, [dock, panel] {
        bringForward(*dock);
        panel->findShot();
    });
    addCommand(menu, "sweep-clear", SweepPanel::tr("&Clear Sweep"), {}, sweeper, &Sweeper::clear);
    menu.addSeparator();

    CanvasLayer* layer = shell.canvas.addLayer(
        CanvasLayer::Depth::BelowWalls,
        [sweeper](QPainter& painter, const CanvasState& state) { drawSweep(painter, state, *sweeper); });
    layer->hide();
    QObject::connect(toggle, &QAction::toggled, &shell, [layer](bool on) { layer->setVisible(on); });
    QObject::connect(sweeper, &Sweeper::changed, shell.canvas.viewport(), qOverload<>(&QWidget::update));
    QObject::connect(panel, &SweepPanel::shotChosen, &shell.playback, &Playback::loadShot);
    QObject::connect(panel, &SweepPanel::wallsChosen, &shell.document, &Document::select);
}

}  // namespace carom
